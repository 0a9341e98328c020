"""Keeps a restore apart from every process that serves or writes. The system frees a dead process's lock."""

import contextlib
import functools
from collections.abc import Iterator

from filelock import ReadWriteLock, Timeout

from floorjudge.runtime import paths
from floorjudge.runtime.usage import UsageError

IN_USE = "the site is running. Stop `floorjudge serve` and any workers, restore, and start them again"


@functools.cache
def hold_site_open() -> ReadWriteLock:
    """Until this process ends."""
    lock = _lock()
    try:
        lock.acquire_read(timeout=1)
    except Timeout:
        raise UsageError("the site is being restored. Try again when that has finished") from None
    return lock


@contextlib.contextmanager
def site_closed() -> Iterator[None]:
    lock = _lock()
    try:
        lock.acquire_write(timeout=3)  # a stopped server's workers take a moment to follow it
    except Timeout:
        raise UsageError(IN_USE) from None
    try:
        yield
    finally:
        lock.release()


def _lock() -> ReadWriteLock:
    return ReadWriteLock(paths.data_folder() / "site.lock", is_singleton=False)
