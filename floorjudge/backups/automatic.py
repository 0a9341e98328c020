"""The backups that a site makes by itself."""

import errno
import logging
import shutil
import sqlite3
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import DatabaseError, connection, transaction
from django.utils.translation import gettext as _

from floorjudge.backups.archive import BackupError
from floorjudge.backups.making import own_backup_path, own_folder, write_backup
from floorjudge.backups.scratch import remove, sweep
from floorjudge.backups.snapshots import Snapshot, snapshot, sqlite_snapshot

logger = logging.getLogger(__name__)

_FAULTS = (OSError, sqlite3.Error, DatabaseError)

# By thread. An entry lasts as long as its transaction holds it, so one TOM file of many rounds makes one.
_awaiting_commit: "weakref.WeakValueDictionary[int, Snapshot]" = weakref.WeakValueDictionary()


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
    older = [*own_folder().glob("before-*Z.*"), *own_folder().glob("after-erasure-*")]
    try:
        _keep_what_is_committed("after-erasure")
    except _FAULTS as error:
        logger.error("A player was erased, but no new backup could be taken: %s", error)
    for each in older:
        remove(each)
    sweep(own_folder())


def before_round() -> None:
    """Fixes the moment now, and writes the file once the round's transaction has let other writers in."""
    if connection.vendor != "sqlite" or not _is_wanted() or threading.get_ident() in _awaiting_commit:
        return
    database = _awaiting_commit[threading.get_ident()] = sqlite_snapshot()

    def keep() -> None:
        try:
            _keep("before-round", database)
        except _FAULTS as error:
            logger.error("The round was made, but no backup was taken before it: %s", error)

    transaction.on_commit(keep)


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
