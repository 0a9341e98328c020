"""Sees that no job is left working or waiting for ever."""

from django.db import DatabaseError
from django.utils import timezone
from django.utils.translation import gettext as _

from foundation.jobs.delivery import dispatch, stand_in
from foundation.jobs.models import OVERDUE_AFTER, PRESUMED_DEAD_AFTER, Job, Queue

_MOST_UNASKED_ATTEMPTS = 3


def look_after_jobs() -> None:
    unfinished = Job.objects.filter(queue__in=Queue.values, state__in=[Job.State.QUEUED, Job.State.RUNNING])
    for job in unfinished.order_by("created_at"):
        look_after(job)


def look_after(job: Job) -> None:
    now = timezone.now()
    if job.state == Job.State.RUNNING and job.is_silent:
        give_up_on(job)
    elif job.state == Job.State.QUEUED and now - job.heartbeat_at > OVERDUE_AFTER:
        # With nothing ahead of it, its message was lost or its queue has no worker.
        ahead = Job.objects.filter(
            queue=job.queue, state=Job.State.RUNNING, heartbeat_at__gt=now - PRESUMED_DEAD_AFTER
        )
        if not ahead.exists() and _change(job, heartbeat_at=now):
            stand_in(job)


def give_up_on(job: Job) -> None:
    """Its worker is dead. Whoever started it decides what happens next; the site's own jobs start again."""
    if job.started_by_id is None and job.attempt < _MOST_UNASKED_ATTEMPTS:
        if _change(job, state=Job.State.QUEUED, heartbeat_at=timezone.now()):
            dispatch(job)
    else:
        message = _("The worker stopped before it finished. It is safe to try again.")
        _change(job, state=Job.State.FAILED, message=message)


def _change(job: Job, **fields: object) -> bool:
    """Says whether it was stored, which it is not if someone else has changed the job first."""
    unchanged = Job.objects.filter(id=job.id, state=job.state, heartbeat_at=job.heartbeat_at)
    vars(job).update(fields)
    try:
        is_stored = bool(unchanged.update(**fields))
    except DatabaseError:
        return False  # on a full disk the row stays as it was, and the page shows the truth all the same
    job.refresh_from_db()
    return is_stored
