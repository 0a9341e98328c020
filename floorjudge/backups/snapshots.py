"""The database as it was at one moment, read while writers carry on."""

import contextlib
import sqlite3
import weakref
from collections.abc import Callable, Iterator
from pathlib import Path

from django.db import connection, transaction

from floorjudge.backups import tables

Snapshot = Callable[[Path], None]
"""Saves itself as a SQLite file."""


@contextlib.contextmanager
def snapshot() -> Iterator[Snapshot]:
    if connection.vendor == "sqlite":
        yield sqlite_snapshot()
        return
    is_held_still = connection.in_atomic_block  # by a restore's locks
    with transaction.atomic():
        if not is_held_still:
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY; SELECT 1")
        yield _save_postgresql


def sqlite_snapshot() -> Snapshot:
    """On a connection of its own, so it holds nothing of a transaction that the caller has open."""
    source = sqlite3.connect(
        connection.settings_dict["NAME"], timeout=30, isolation_level=None, check_same_thread=False
    )
    source.execute("BEGIN")
    source.execute("SELECT count(*) FROM sqlite_master").fetchall()  # the first read fixes the moment

    def save(path: Path) -> None:
        with contextlib.closing(source), contextlib.closing(sqlite3.connect(path)) as copy:
            copy.execute("PRAGMA synchronous=OFF")
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")

    weakref.finalize(save, source.close)  # one that is never saved must not keep SQLite's log from emptying
    return save


def _save_postgresql(path: Path) -> None:
    models = tables.stored_models(connection)
    with tables.opened(path) as copy:
        with copy.schema_editor() as editor:
            for model in models:
                if not model._meta.auto_created:
                    editor.create_model(model)
            editor.create_model(tables.MIGRATIONS)
        with copy.constraint_checks_disabled(), transaction.atomic(copy.alias):
            for model in [*models, tables.MIGRATIONS]:
                tables.copy_rows(model, connection, copy)
