"""Celery tasks that load the catalogue."""

from collections.abc import Iterator

from django.core.exceptions import ValidationError
from django.core.files.storage import default_storage

from cards import services
from cards.importing.recognise import MAX_FILE_BYTES
from foundation.jobs.running import Done, Run, job_task


@job_task(services.SYNC)
def sync(run: Run, source_keys: list[str]) -> Done:
    return _done(services.sync(run.job.started_by, source_keys, run.progress))


@job_task(services.IMPORT_FILES)
def import_files(run: Run, files: list[list[str]]) -> Done:
    def contents() -> Iterator[tuple[str, bytes]]:
        for done, (name, stored_as) in enumerate(files):
            run.progress(done, len(files))
            with default_storage.open(stored_as) as file:
                yield name, file.read(MAX_FILE_BYTES + 1)

    done = _done(services.import_files(run.job.started_by, contents()))
    for _name, stored_as in files:
        default_storage.delete(stored_as)
    return done


def _done(account: services.Account) -> Done:
    if account.failed:
        raise ValidationError(str(account))
    return Done(str(account))
