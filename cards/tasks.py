"""Celery tasks that load the catalogue."""

from collections.abc import Iterator

from django.core.exceptions import ValidationError

from cards import services
from foundation.jobs.running import Done, Run, job_task


@job_task(services.SYNC)
def sync(run: Run, source_keys: list[str]) -> Done:
    return _done(services.sync(run.job.started_by, source_keys, run.progress))


@job_task(services.IMPORT_FILES)
def import_files(run: Run, files: list[list[str]]) -> Done:
    def contents() -> Iterator[tuple[str, bytes]]:
        for done, (name, stored_as) in enumerate(files):
            run.progress(done, len(files))
            yield name, run.read_upload(stored_as)

    return _done(services.import_files(run.job.started_by, contents()))


def _done(account: services.Account) -> Done:
    if account.failed:
        raise ValidationError(str(account))
    return Done(str(account))
