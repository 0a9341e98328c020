"""Makes a function into a Celery task that keeps its job's row up to date."""

import contextlib
import logging
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Concatenate

from celery import shared_task
from django.core.exceptions import PermissionDenied, ValidationError
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import DatabaseError, InterfaceError, connection
from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from foundation.jobs.faults import machine_fault
from foundation.jobs.files import delete_generated
from foundation.jobs.models import HEARTBEAT, PRESUMED_DEAD_AFTER, Job, Queue

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Done:
    """What a job leaves behind: something to say, a page to go on to, or a file."""

    message: str = ""
    next_url: str = ""
    file_name: str = ""
    file: bytes = b""
    is_refusal: bool = False
    """Nothing was done, and the next page offers a way on."""


@dataclass(frozen=True)
class JobTask:
    """Stored jobs refer to a task by this name, so it stays the same when the function moves."""

    name: str
    queue: Queue


class Run:
    """One worker's attempt at a job."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.uploads_read: list[str] = []

    def read_upload(self, name: str) -> bytes:
        """An upload may hold children's details, so it is kept only until it is loaded or refused."""
        try:
            with default_storage.open(name) as file:
                self.uploads_read.append(name)
                return bytes(file.read())
        except FileNotFoundError:
            raise ValidationError(_("The file is no longer kept. Go back and upload it again.")) from None

    def progress(self, done: int, total: int) -> None:
        self.own_row.update(done=done, total=total, heartbeat_at=timezone.now())

    @property
    def own_row(self) -> QuerySet[Job]:
        return Job.objects.filter(id=self.job.id, attempt=self.job.attempt)


Work = Callable[Concatenate[Run, ...], Done]


def job_task(declared: JobTask) -> Callable[[Work], Work]:
    """The work takes a `Run` and the job's arguments, and refuses by raising ValidationError."""

    def register(work: Work) -> Work:
        @shared_task(name=declared.name)
        def task(job_id: str) -> None:
            if run := _claim(job_id):
                with _beating(run):
                    outcome = _outcome(run, work)
                if _store(run, outcome):
                    for name in run.uploads_read:
                        default_storage.delete(name)

        return work

    return register


def _claim(job_id: str) -> Run | None:
    """Only one delivery of a task gets the job, unless the worker that had it has gone silent."""
    job = Job.objects.filter(id=job_id).first()
    if job is None:
        return None
    abandoned = Q(state=Job.State.RUNNING, heartbeat_at__lt=timezone.now() - PRESUMED_DEAD_AFTER)
    claimed = Job.objects.filter(
        Q(state=Job.State.QUEUED) | abandoned, id=job_id, attempt=job.attempt
    ).update(state=Job.State.RUNNING, attempt=F("attempt") + 1, heartbeat_at=timezone.now())
    job.attempt += 1
    return Run(job) if claimed else None


def _outcome(run: Run, work: Work) -> dict[str, Any]:
    try:
        done = work(run, **run.job.arguments)
        if done.file_name:
            _save_file(run.job, done)
    except ValidationError as refusal:
        return {"state": Job.State.FAILED, "message": " ".join(refusal.messages)}
    except PermissionDenied as refusal:
        return {"state": Job.State.FAILED, "message": str(refusal)}
    except Exception as error:
        logger.exception("Job %s (%s) failed", run.job.id, run.job.task)
        run.uploads_read.clear()  # another try needs them
        cause = error.strerror if isinstance(error, OSError) and error.strerror else type(error).__name__
        message = _("The work stopped on an error (%s). The server's log has the details.") % cause
        return {"state": Job.State.FAILED, "message": machine_fault(error) or message}
    return {
        "state": Job.State.FAILED if done.is_refusal else Job.State.DONE,
        "message": done.message,
        "next_url": done.next_url,
        "file": run.job.file.name or "",
    }


def _save_file(job: Job, done: Done) -> None:
    name = job.file.field.generate_filename(job, f"{job.id}/{done.file_name}")
    default_storage.delete(name)  # an earlier attempt's
    try:
        job.file.name = default_storage.save(name, ContentFile(done.file), job.file.field.max_length)
    except OSError:
        delete_generated(name)  # half a file would keep the disk full
        raise


def _store(run: Run, outcome: dict[str, Any]) -> bool:
    """Waits for a database that is restarting. If it stays away, the job's silence gets it noticed."""
    deadline = time.monotonic() + PRESUMED_DEAD_AFTER.total_seconds()
    while True:
        try:
            return bool(run.own_row.update(**outcome))
        except (DatabaseError, InterfaceError):
            if time.monotonic() > deadline:
                raise
            connection.close()
            time.sleep(0.5)


@contextlib.contextmanager
def _beating(run: Run) -> Iterator[None]:
    finished = threading.Event()

    def beat() -> None:
        while not finished.wait(HEARTBEAT.total_seconds()):
            with contextlib.suppress(DatabaseError):  # a missed beat is made up by the next
                run.own_row.update(heartbeat_at=timezone.now())
            connection.close()

    threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        finished.set()
