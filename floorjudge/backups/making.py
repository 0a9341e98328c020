"""Writing a backup."""

import contextlib
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from floorjudge import environment
from floorjudge.backups import archive
from floorjudge.backups.snapshots import Snapshot, snapshot
from foundation.jobs.models import GENERATED_FOLDER

SCRATCH_PREFIX = ".floorjudge-unfinished-"


def back_up(path: Path) -> None:
    with snapshot() as database:
        write_backup(path, database)


def write_backup(path: Path, database: Snapshot, *, with_generated_files: bool = True) -> None:
    with scratch_in(path.parent) as scratch, archive.writing(path, scratch) as written:
        # Files first: a job that is waiting in the snapshot deletes its upload when it has run.
        for file in stored_files(settings.MEDIA_ROOT):
            if with_generated_files or file.parts[0] != GENERATED_FOLDER:
                with contextlib.suppress(FileNotFoundError):
                    written.write(settings.MEDIA_ROOT / file, archive.FILES / file, zipfile.ZIP_STORED)
        database(scratch / archive.DATABASE)
        written.write(scratch / archive.DATABASE, archive.DATABASE)
        if environment.secret_key_file().exists():
            written.write(environment.secret_key_file(), archive.SECRET_KEY)


def stored_files(folder: Path) -> list[Path]:
    return sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())


def own_folder() -> Path:
    """Where the site keeps the backups that it makes by itself."""
    folder = environment.data_folder() / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def own_backup_path(occasion: str) -> Path:
    return own_folder() / f"before-{occasion}-{timezone.now():%Y-%m-%dT%H%M%S.%fZ}.zip"


@contextlib.contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX, dir=folder) as scratch:
        yield Path(scratch)
