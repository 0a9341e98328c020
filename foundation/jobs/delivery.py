"""Gets a job to a worker. When none can be reached, this process stands in for one."""

import logging
import threading
from collections import defaultdict

from celery import current_app
from django.conf import settings
from django.db import DatabaseError, connection
from django.utils.module_loading import autodiscover_modules
from django.utils.translation import gettext as _
from kombu.exceptions import OperationalError
from redis import RedisError

from foundation.jobs.models import Job

logger = logging.getLogger(__name__)

_standing_in: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)


def dispatch(job: Job) -> None:
    if not settings.REDIS_URL:
        return  # a local worker finds the row
    try:
        current_app.send_task(job.task, args=[str(job.id)], queue=job.queue, retry=False, ignore_result=True)
    except (OperationalError, RedisError) as error:
        logger.error("Redis cannot be reached, so job %s runs in this process: %s", job.id, error)
        stand_in(job)


def stand_in(job: Job) -> None:
    """Runs the job on a thread, one at a time for each queue. A worker that gets to it first keeps it."""

    def work() -> None:
        try:
            with _standing_in[job.queue]:
                run_here(job)
        except DatabaseError as error:
            logger.error("Job %s is left waiting: %s", job.id, error)
        finally:
            connection.close()

    threading.Thread(target=work, daemon=True).start()


def run_here(job: Job) -> None:
    autodiscover_modules("tasks")
    if job.task in current_app.tasks:
        current_app.tasks[job.task](str(job.id))
    else:
        message = _("This release has no task named %s.") % job.task
        Job.objects.filter(id=job.id).update(state=Job.State.FAILED, message=message)
