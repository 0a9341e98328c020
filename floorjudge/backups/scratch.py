"""Working copies of the site. Each holds everything, so none may outlive a process that is killed."""

import contextlib
import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO
from uuid import uuid4

_PREFIX = ".floorjudge-unfinished-"
_IN_USE_SECONDS = 60


class NamelessFile:
    """For SQLite, which needs a name only to open a file. The system frees it however the process ends."""

    def __init__(self, path: Path, content: IO[bytes]) -> None:
        self.path, self.content = path, content

    def drop_name(self) -> None:
        with contextlib.suppress(PermissionError):  # Windows keeps an open file's name, for `sweep` to find
            self.path.unlink(missing_ok=True)


@contextlib.contextmanager
def nameless_file(folder: Path) -> Iterator[NamelessFile]:
    path = folder / f"{_PREFIX}{uuid4().hex}"
    path.touch(mode=0o600)
    try:
        with path.open("rb", buffering=0) as content:
            yield NamelessFile(path, content)
    finally:
        path.unlink(missing_ok=True)


@contextlib.contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix=_PREFIX, dir=folder) as scratch:
        yield Path(scratch)


def sweep(folder: Path) -> None:
    """Removes what killed processes left. No restore may be using the folder."""
    for left in [*folder.glob(f"{_PREFIX}*"), *folder.glob("*Z.zip.unfinished")]:
        with contextlib.suppress(OSError):
            if time.time() - left.stat().st_mtime > _IN_USE_SECONDS:
                remove(left)


def remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
