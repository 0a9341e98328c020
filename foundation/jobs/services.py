from datetime import timedelta
from functools import partial
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone

from foundation.accounts.models import User
from foundation.jobs.delivery import dispatch
from foundation.jobs.models import Job, Queue
from foundation.jobs.recovery import look_after
from foundation.jobs.running import JobTask

_FAILURES_SHOWN_FOR = timedelta(hours=1)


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
    transaction.on_commit(partial(dispatch, job))
    return job


def own_job(actor: User, job_id: UUID) -> Job:
    """A job may hold players' lists, so only whoever started it sees it. A dead worker is noticed here."""
    job = get_object_or_404(Job, id=job_id, started_by=actor)
    look_after(job)
    return job


def retry_job(actor: User, job_id: UUID) -> Job:
    job = own_job(actor, job_id)
    if job.can_run_again:
        Job.objects.filter(id=job.id, attempt=job.attempt).update(
            state=Job.State.QUEUED, message="", done=0, file="", heartbeat_at=timezone.now()
        )
        transaction.on_commit(partial(dispatch, job))
        job.refresh_from_db()
    return job


def recent_failures(actor: User, under_url: str) -> QuerySet[Job]:
    """The actor's jobs from these pages that failed, and that nobody has started afresh."""
    afresh = Job.objects.filter(
        task=OuterRef("task"), back_url=OuterRef("back_url"), created_at__gt=OuterRef("created_at")
    )
    return Job.objects.filter(
        ~Exists(afresh),
        queue__in=Queue.values,  # so that the index is used, and old jobs are not read
        started_by=actor,
        state=Job.State.FAILED,
        back_url__startswith=under_url,
        heartbeat_at__gt=timezone.now() - _FAILURES_SHOWN_FOR,
    ).order_by("created_at")
