"""The backups that a site makes by itself."""

import errno
import logging
import shutil
import sqlite3
import threading
import weakref
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import DatabaseError, connection, transaction
from django.utils.translation import gettext as _
from filelock import FileLock

from floorjudge.backups.archive import BackupError
from floorjudge.backups.making import own_backup_path, own_folder, write_backup
from floorjudge.backups.scratch import remove, sweep
from floorjudge.backups.snapshots import Snapshot, SqliteSnapshot, snapshot
from floorjudge.runtime import paths
from foundation.audit.models import AuditEntry

logger = logging.getLogger(__name__)

_FAULTS = (OSError, sqlite3.Error, DatabaseError)

# By thread. An entry lasts as long as its transaction holds it, so one TOM file of many rounds makes one.
_awaiting_commit: "weakref.WeakValueDictionary[int, Snapshot]" = weakref.WeakValueDictionary()
_writer = ThreadPoolExecutor(1, "backups")
# A moment that still waits gives way to a later one, which holds its rounds and results too.
_waiting: deque[tuple[SqliteSnapshot, int]] = deque(maxlen=1)


def before_migrating() -> None:
    try:
        _keep_what_is_committed("before-migration")
    except _FAULTS as error:
        raise BackupError(f"cannot back up before the upgrade, so nothing was changed: {error}") from None


def before_deleting() -> None:
    try:
        _keep_what_is_committed("before-deletion")
    except _FAULTS as error:
        raise ValidationError(
            _("No backup could be made first, so nothing was deleted: %s") % error
        ) from None


def after_erasure() -> None:
    """Every backup that the site made by itself may hold the player, so a new one takes their place."""
    with _turn_to_write():
        older = [*own_folder().glob("before-*Z.*"), *own_folder().glob("after-erasure-*")]
        try:
            _keep_what_is_committed("after-erasure")
        except _FAULTS as error:
            logger.error("A player was erased, but no new backup could be taken: %s", error)
        for each in older:
            remove(each)
        sweep(own_folder())


def before_round() -> None:
    """Fixes the moment now, which costs the same on any site. Nothing waits for the file to be written."""
    if connection.vendor != "sqlite" or not _is_wanted() or threading.get_ident() in _awaiting_commit:
        return
    database = _awaiting_commit[threading.get_ident()] = SqliteSnapshot()
    newest_entry = AuditEntry.objects.values_list("id", flat=True).first() or 0

    def hand_over() -> None:
        _awaiting_commit.pop(threading.get_ident(), None)
        _waiting.append((database, newest_entry))
        _writer.submit(_keep_what_waits)

    transaction.on_commit(hand_over)


def wait_for_backups() -> None:
    """Until those from before this process's rounds are written."""
    _writer.submit(bool).result()


def _keep_what_waits() -> None:
    """Unless there has been an erasure since, for it would hold whoever was erased."""
    if not _waiting:
        return
    database, newest_entry = _waiting.pop()
    try:
        with closing(database), closing(connection), _turn_to_write():
            if not AuditEntry.objects.filter(id__gt=newest_entry, action__endswith=".erased").exists():
                _keep("before-round", database)
    except Exception as error:  # nothing else would hear of it in this thread
        logger.error("The round was made, but no backup was taken before it: %s", error)


def _turn_to_write() -> FileLock:
    """Keeps an erasure from passing over a backup that another process is still writing."""
    return FileLock(paths.data_folder() / "backups.lock")


def _is_wanted() -> bool:
    return bool(settings.BACKUPS_KEPT > 0)


def _keep_what_is_committed(occasion: str) -> None:
    """In a thread, for a connection that is outside the caller's transaction."""

    def keep() -> None:
        with closing(connection), snapshot() as database:
            _keep(occasion, database)

    if _is_wanted():
        with ThreadPoolExecutor(1) as apart:
            apart.submit(keep).result()


def _keep(occasion: str, database: Snapshot) -> None:
    folder = own_folder()
    sweep(folder)
    # Room for the copy and its zip, with some to spare: a backup must not be what fills the disk.
    if connection.vendor == "sqlite":
        size = Path(connection.settings_dict["NAME"]).stat().st_size
        if shutil.disk_usage(folder).free < 3 * size:
            raise OSError(errno.ENOSPC, "The disk is nearly full")
    path = own_backup_path(occasion)
    write_backup(path, database, with_generated_files=False)
    # A laptop's clock may have been set back, so the new one is kept whatever its name.
    older = sorted(set(folder.glob(f"{occasion}-*.zip")) - {path}, reverse=True)
    for surplus in older[settings.BACKUPS_KEPT - 1 :]:
        surplus.unlink(missing_ok=True)
