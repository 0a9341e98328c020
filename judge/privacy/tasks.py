"""Celery tasks. Each takes ids, and calls the service that does the work."""

from django.utils.text import slugify
from django.utils.translation import gettext as _

from events.models import Event, Store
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


@job_task(export.EXPORT_STORE)
def export_store(run: Run, store_id: int) -> Done:
    store = Store.objects.get(id=store_id)
    return Done(
        _("It holds your regulars' names and years of birth, so keep it private."),
        file_name=f"{slugify(store.name)[:60] or 'store'}.zip",
        file=export.store_archive(store, run.progress),
    )
