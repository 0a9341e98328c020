"""Copies a site's tables between SQLite and PostgreSQL, as they stand at any point in the migrations."""

import contextlib
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, cast
from uuid import uuid4

from django.db import DataError, connections
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, JSONField, Max, Model
from django.db.utils import ConnectionHandler

from floorjudge.backups.archive import BackupError

MIGRATIONS = cast("type[Model]", MigrationRecorder.Migration)

_ROWS_AT_A_TIME = 500


@contextlib.contextmanager
def opened(sqlite_file: Path) -> Iterator[Database]:
    options = {"init_command": "PRAGMA synchronous=OFF; PRAGMA foreign_keys=OFF"}
    settings = {"ENGINE": "django.db.backends.sqlite3", "NAME": sqlite_file, "OPTIONS": options}
    database = ConnectionHandler({"default": settings})["default"]
    database.alias = uuid4().hex
    connections[database.alias] = database
    try:
        yield database
    finally:
        database.close()
        del connections[database.alias]


def applied_migrations(database: Database) -> set[tuple[str, str]]:
    loader = MigrationLoader(database)
    if unknown := sorted(loader.applied_migrations.keys() - loader.disk_migrations.keys()):
        raise BackupError(
            f"the data is from a later release, with migration {'.'.join(unknown[0])}. Upgrade first"
        )
    return {key for key in loader.applied_migrations if key in loader.graph.nodes}


def stored_models(database: Database) -> list[type[Model]]:
    """The models as that database has them, which may be older than this release's."""
    applied = sorted(applied_migrations(database))
    state = MigrationLoader(None).project_state(applied)
    return [model for model in state.apps.get_models(include_auto_created=True) if not model._meta.proxy]


def copy_rows(model: type[Model], source: Database, target: Database) -> None:
    """In plain SQL, since the ORM would stamp each row with the present time."""
    fields, quote = model._meta.local_concrete_fields, target.ops.quote_name
    table, columns = quote(model._meta.db_table), ", ".join(quote(str(field.column)) for field in fields)
    insert = f"INSERT INTO {table} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
    stored = model._base_manager.using(source.alias).order_by("pk")
    rows = stored.values_list(*(field.attname for field in fields)).iterator(_ROWS_AT_A_TIME)
    with target.cursor() as cursor:
        cursor.execute(f"DELETE FROM {table}")  # whatever a migration put there
        while batch := list(islice(rows, _ROWS_AT_A_TIME)):
            values = [[_prepared(*cell, target) for cell in zip(fields, row, strict=True)] for row in batch]
            try:
                cursor.executemany(insert, values)
            except DataError as error:
                raise BackupError(f"a row of {table} does not fit {target.display_name}: {error}") from None
    if model._meta.auto_field:
        highest = stored.aggregate(id=Max("pk"))["id"] or 0
        _set_last_id(model, target, max(highest, _last_id(model, source)))


def _prepared(field: "Field[Any, Any]", value: Any, target: Database) -> Any:
    if target.vendor == "postgresql":
        value = _without_nulls(value)
    if value is None and isinstance(field, JSONField) and not field.null:
        return field.get_db_prep_value(None, target)  # JSON's null, not SQL's
    return field.get_db_prep_save(value, target)


def _without_nulls(value: Any) -> Any:
    """SQLite stores a null character in text, and PostgreSQL refuses it."""
    if isinstance(value, str):
        return value.replace("\0", "\N{REPLACEMENT CHARACTER}")
    if isinstance(value, list):
        return [_without_nulls(each) for each in value]
    if isinstance(value, dict):
        return {_without_nulls(key): _without_nulls(each) for key, each in value.items()}
    return value


def _last_id(model: type[Model], database: Database) -> int:
    """Above the highest row's, if later rows were deleted. A phone may still hold a form that names one."""
    table = model._meta.db_table
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        else:
            query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))"
            cursor.execute(query, [table, model._meta.pk.column])
        return int(cursor.fetchone()[0] or 0)


def _set_last_id(model: type[Model], database: Database, last_id: int) -> None:
    table = model._meta.db_table
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last_id])
        elif last_id:
            query = "SELECT setval(pg_get_serial_sequence(%s, %s), %s)"
            cursor.execute(query, [table, model._meta.pk.column, last_id])
