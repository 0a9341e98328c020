"""The backups that a site on SQLite makes by itself."""

import errno
import logging
import shutil
import sqlite3
import threading
import time
import weakref
from pathlib import Path

from django.conf import settings
from django.db import connection, transaction

from floorjudge.backups.archive import BackupError
from floorjudge.backups.making import SCRATCH_PREFIX, own_backup_path, own_folder, write_backup
from floorjudge.backups.snapshots import Snapshot, sqlite_snapshot

logger = logging.getLogger(__name__)

_ABANDONED_AFTER_SECONDS = 3600

# By thread. An entry lasts as long as its transaction holds it, so one TOM file of many rounds makes one.
_awaiting_commit: "weakref.WeakValueDictionary[int, Snapshot]" = weakref.WeakValueDictionary()


def before_migrating() -> None:
    if _is_wanted():
        try:
            _keep("migration", sqlite_snapshot())
        except (OSError, sqlite3.Error) as error:
            raise BackupError(f"cannot back up before the upgrade, so nothing was changed: {error}") from None


def before_round() -> None:
    """Fixes the moment now, and writes the file once the round's transaction has let other writers in."""
    if not _is_wanted() or threading.get_ident() in _awaiting_commit:
        return
    database = _awaiting_commit[threading.get_ident()] = sqlite_snapshot()

    def keep() -> None:
        try:
            _keep("round", database)
        except (OSError, sqlite3.Error) as error:
            logger.error("The round was made, but no backup was taken before it: %s", error)

    transaction.on_commit(keep)


def _is_wanted() -> bool:
    return connection.vendor == "sqlite" and settings.BACKUPS_KEPT > 0


def _keep(occasion: str, database: Snapshot) -> None:
    folder = own_folder()
    for scratch in folder.glob(f"{SCRATCH_PREFIX}*"):
        if time.time() - scratch.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
            shutil.rmtree(scratch, ignore_errors=True)
    # Room for the copy and its zip, with some to spare: a backup must not be what fills the disk.
    if shutil.disk_usage(folder).free < 3 * Path(connection.settings_dict["NAME"]).stat().st_size:
        raise OSError(errno.ENOSPC, "The disk is nearly full")
    path = own_backup_path(occasion)
    write_backup(path, database, with_generated_files=False)
    # A laptop's clock may have been set back, so the new one is kept whatever its name.
    older = sorted(set(folder.glob(f"before-{occasion}-*.zip")) - {path}, reverse=True)
    for surplus in older[settings.BACKUPS_KEPT - 1 :]:
        surplus.unlink(missing_ok=True)
