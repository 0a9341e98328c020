from typing import Any

from django import template

from events.models import Event
from events.queries.claims import as_requests
from events.services import team

register = template.Library()

_SHOWN_AT_THE_DESK = 3


@register.simple_tag
def waiting_at_desk(event: Event, may_organise: bool) -> dict[str, Any]:
    """Only the oldest few, so that no number of requests can crowd the round off the desk."""
    claims = list(event.claims.waiting().select_related("player__event"))
    staff = list(team.waiting_in(event)) if may_organise else []
    return {
        "claims": as_requests(event, claims)[:_SHOWN_AT_THE_DESK],
        "more_claims": len(claims[_SHOWN_AT_THE_DESK:]),
        "staff": staff[:_SHOWN_AT_THE_DESK],
        "more_staff": len(staff[_SHOWN_AT_THE_DESK:]),
    }
