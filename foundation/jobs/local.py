"""A worker with no broker: the job table is its queue, and it runs the same Celery tasks."""

import logging
import time
from collections.abc import Callable

from django.db import DatabaseError, InterfaceError, connection

from foundation.jobs.delivery import run_here
from foundation.jobs.models import Job
from foundation.jobs.recovery import give_up_on

logger = logging.getLogger(__name__)

_POLL_SECONDS = 0.15
_SECONDS_AFTER_A_FAULT = 1


def work(queue: str, while_true: Callable[[], bool]) -> None:
    """The caller is the queue's only worker, so a job found running was left by one that died."""
    is_first_turn, last_fault = True, ""
    while while_true():
        try:
            if is_first_turn:
                for orphan in Job.objects.filter(queue=queue, state=Job.State.RUNNING):
                    give_up_on(orphan)
                is_first_turn = False
            if not run_next(queue):
                time.sleep(_POLL_SECONDS)
            last_fault = ""
        except (DatabaseError, InterfaceError) as error:
            if str(error) != last_fault:
                logger.error("The %s worker is waiting for the database: %s", queue, error)
            last_fault = str(error)
            connection.close()
            time.sleep(_SECONDS_AFTER_A_FAULT)


def run_next(queue: str) -> bool:
    """Says whether there was a job to run."""
    job = Job.objects.filter(queue=queue, state=Job.State.QUEUED).order_by("created_at").first()
    if job:
        run_here(job)
    return job is not None
