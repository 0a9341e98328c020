"""Writing a backup."""

import contextlib
import shutil
import zipfile
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from floorjudge.backups import archive
from floorjudge.backups.scratch import nameless_file
from floorjudge.backups.snapshots import Snapshot, snapshot
from floorjudge.runtime import paths
from foundation.jobs.models import GENERATED_FOLDER

_BYTES_AT_A_TIME = 4 * 2**20  # between pieces this thread takes Python's lock from whatever is pairing


def back_up(path: Path) -> None:
    with snapshot() as database:
        write_backup(path, database)


def write_backup(path: Path, database: Snapshot, *, with_generated_files: bool = True) -> None:
    with archive.writing(path) as written:
        # Files first: a job that is waiting in the snapshot deletes its upload when it has run.
        for file in stored_files(settings.MEDIA_ROOT):
            if with_generated_files or file.parts[0] != GENERATED_FOLDER:
                with contextlib.suppress(FileNotFoundError):
                    written.write(settings.MEDIA_ROOT / file, archive.FILES / file, zipfile.ZIP_STORED)
        with (
            nameless_file(path.parent) as copy,
            written.open(archive.DATABASE, "w", force_zip64=True) as part,
        ):
            database(copy)
            shutil.copyfileobj(copy.content, part, _BYTES_AT_A_TIME)
        if paths.secret_key_file().exists():
            written.write(paths.secret_key_file(), archive.SECRET_KEY)


def stored_files(folder: Path) -> list[Path]:
    return sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())


def own_folder() -> Path:
    """Where the site keeps the backups that it makes by itself."""
    folder = paths.backups_folder()
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def own_backup_path(occasion: str) -> Path:
    return own_folder() / f"{occasion}-{timezone.now():%Y-%m-%dT%H%M%S.%fZ}.zip"
