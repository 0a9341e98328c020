from django import template

from foundation.accounts.models import User
from foundation.jobs.services import recent_failures

register = template.Library()


@register.inclusion_tag("jobs/failures.html")
def failed_jobs(user: User, under_url: str) -> dict[str, object]:
    """For someone who left a job's page before it failed."""
    return {"jobs": recent_failures(user, under_url)}
