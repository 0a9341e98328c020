"""A worker with no broker: the job table is its queue, and it runs the same Celery tasks."""

import time
from collections.abc import Callable

from celery import current_app
from django.utils.module_loading import autodiscover_modules

from foundation.jobs.models import Job

_POLL_SECONDS = 0.15


def work(queue: str, while_true: Callable[[], bool]) -> None:
    while while_true():
        if not run_next(queue):
            time.sleep(_POLL_SECONDS)


def run_next(queue: str) -> bool:
    """Says whether there was a job to run."""
    job = Job.objects.filter(queue=queue, state=Job.State.QUEUED).order_by("created_at").first()
    if job is None:
        return False
    autodiscover_modules("tasks")
    if job.task in current_app.tasks:
        current_app.tasks[job.task].apply(args=(str(job.id),))
    else:
        message = f"This release has no task named {job.task}."
        Job.objects.filter(id=job.id).update(state=Job.State.FAILED, message=message)
    return True
