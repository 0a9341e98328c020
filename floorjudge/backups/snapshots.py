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
        with contextlib.closing(SqliteSnapshot()) as database:
            yield database
        return
    is_held_still = connection.in_atomic_block  # by a restore's locks
    with transaction.atomic():
        if not is_held_still:
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY; SELECT 1")
        yield _save_postgresql


class SqliteSnapshot:
    """On a connection of its own, so it holds nothing of a transaction that the caller has open.

    SQLite's log cannot be emptied until it is closed, which happens by itself if it is dropped unsaved.
    """

    def __init__(self) -> None:
        self._source = sqlite3.connect(
            connection.settings_dict["NAME"], timeout=30, isolation_level=None, check_same_thread=False
        )
        self.close = weakref.finalize(self, self._source.close)
        self._source.execute("BEGIN")
        self._source.execute("SELECT count(*) FROM sqlite_master").fetchall()  # this fixes the moment

    def __call__(self, file: NamelessFile) -> None:
        with contextlib.closing(self), contextlib.closing(sqlite3.connect(file.path)) as copy:
            _leave_no_trace(copy, file)
            self._source.backup(copy)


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
