"""Bounds the files that jobs read and make. All of them can be uploaded or printed again."""

import contextlib
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import accumulate

from django.core.files.storage import default_storage
from django.utils import timezone

from foundation.jobs.models import GENERATED_FOLDER

UPLOAD_FOLDERS = ("rosters", "uploads")
UPLOADS_KEPT_FOR = timedelta(days=1)
GENERATED_KEPT_FOR = timedelta(days=7)
MOST_GENERATED_BYTES = 2**30


def clear_old_files() -> None:
    """Goes by the files, not the rows, so it also finds those of a job that was killed or rolled back."""
    now = timezone.now()
    for folder in UPLOAD_FOLDERS:
        for age, _size, name in _files_in(folder, now):
            if age > UPLOADS_KEPT_FOR:
                default_storage.delete(name)
    newest_first = sorted(_files_in(GENERATED_FOLDER, now))
    newer_bytes = accumulate((size for _age, size, _name in newest_first), initial=0)
    for (age, _size, name), newer in zip(newest_first, newer_bytes, strict=False):
        if age > GENERATED_KEPT_FOR or newer >= MOST_GENERATED_BYTES:
            delete_generated(name)


def delete_generated(name: str) -> None:
    """With the folders of its job and its day, once they are empty."""
    with contextlib.suppress(OSError):
        while name != GENERATED_FOLDER and name:
            default_storage.delete(name)
            name = name.rpartition("/")[0]


def _files_in(folder: str, now: datetime) -> Iterator[tuple[timedelta, int, str]]:
    folders, files = default_storage.listdir(folder) if default_storage.exists(folder) else ([], [])
    for name in (f"{folder}/{each}" for each in files):
        with contextlib.suppress(FileNotFoundError):  # its job has just finished with it
            yield now - default_storage.get_modified_time(name), default_storage.size(name), name
    for each in folders:
        yield from _files_in(f"{folder}/{each}", now)
