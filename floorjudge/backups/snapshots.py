"""The database as it was at one moment, read while writers carry on."""

import contextlib
import sqlite3
import weakref
from collections.abc import Callable, Iterator

from django.db import connection, transaction

from floorjudge.backups import tables
from floorjudge.backups.scratch import NamelessFile

Snapshot = Callable[[NamelessFile], None]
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

    def save(file: NamelessFile) -> None:
        with contextlib.closing(source), contextlib.closing(sqlite3.connect(file.path)) as copy:
            _leave_no_trace(copy, file)
            source.backup(copy)

    weakref.finalize(save, source.close)  # one that is never saved must not keep SQLite's log from emptying
    return save


def _leave_no_trace(copy: sqlite3.Connection, file: NamelessFile) -> None:
    copy.executescript("PRAGMA synchronous=OFF; PRAGMA journal_mode=OFF")
    file.drop_name()


def _save_postgresql(file: NamelessFile) -> None:
    models = tables.stored_models(connection)
    with tables.opened(file.path) as copy:
        copy.ensure_connection()
        _leave_no_trace(copy.connection, file)
        with copy.schema_editor() as editor:
            for model in models:
                if not model._meta.auto_created:
                    editor.create_model(model)
            editor.create_model(tables.MIGRATIONS)
        with copy.constraint_checks_disabled(), transaction.atomic(copy.alias):
            for model in [*models, tables.MIGRATIONS]:
                tables.copy_rows(model, connection, copy)
