import logging
from functools import partial
from uuid import UUID

from celery import current_app
from django.conf import settings
from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _
from kombu.exceptions import OperationalError

from foundation.accounts.models import User
from foundation.jobs.models import Job
from foundation.jobs.running import JobTask

logger = logging.getLogger(__name__)


def start_job(task: JobTask, actor: User | None, title: str, back_url: str = "", **arguments: object) -> Job:
    """The caller has checked permission. Arguments are ids and other plain values."""
    job = Job.objects.create(
        title=title[:200],
        task=task.name,
        queue=task.queue,
        arguments=arguments,
        started_by=actor,
        back_url=back_url,
    )
    transaction.on_commit(partial(_dispatch, job))
    return job


def own_job(actor: User, job_id: UUID) -> Job:
    """A job may hold players' lists, so only whoever started it sees it. A dead worker is noticed here."""
    job = get_object_or_404(Job, id=job_id, started_by=actor)
    if job.state == Job.State.RUNNING and job.is_silent:
        Job.objects.filter(id=job.id, state=job.state, heartbeat_at=job.heartbeat_at).update(
            state=Job.State.FAILED,
            message=_("The worker stopped before it finished. It is safe to try again."),
        )
        job.refresh_from_db()
    return job


def retry_job(actor: User, job_id: UUID) -> Job:
    job = own_job(actor, job_id)
    if job.state == Job.State.FAILED or job.is_silent:
        Job.objects.filter(id=job.id, state=job.state).update(
            state=Job.State.QUEUED, message="", done=0, heartbeat_at=timezone.now()
        )
        transaction.on_commit(partial(_dispatch, job))
        job.refresh_from_db()
    return job


def _dispatch(job: Job) -> None:
    if not settings.REDIS_URL:
        return  # a local worker finds the row
    try:
        current_app.send_task(job.task, args=[str(job.id)], queue=job.queue, retry=False)
    except OperationalError as error:
        logger.error("Job %s could not be sent to the broker: %s", job.id, error)
        message = _("Redis cannot be reached, so no worker got this. Start Redis and try again.")
        Job.objects.filter(id=job.id, state=Job.State.QUEUED).update(state=Job.State.FAILED, message=message)
