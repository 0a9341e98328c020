"""Celery tasks. Each takes ids, and calls the service that does the work."""

from django.utils.text import slugify
from django.utils.translation import gettext as _

from events.models import Event
from foundation.jobs.running import Done, Run, job_task
from judge.privacy import export


@job_task(export.EXPORT_EVENT)
def export_event(run: Run, event_id: int) -> Done:
    event = Event.objects.get(id=event_id)
    return Done(
        _("It holds names, IDs, lists and penalties, so keep it private."),
        file_name=f"{slugify(event.name)[:60] or event.code}.zip",
        file=export.event_archive(event, run.progress),
    )
