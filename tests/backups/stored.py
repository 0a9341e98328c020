"""The stored sites, and a reading of a SQLite file that owes nothing to the code under test."""

import contextlib
import json
import sqlite3
import zipfile
from pathlib import Path

from django.db.migrations.loader import MigrationLoader

FOLDER = Path(__file__).parent / "schemas"
STORED = sorted(FOLDER.glob("[0-9][0-9][0-9]"))


def todays_migrations():
    return set(MigrationLoader(None).graph.nodes)


def migrations_in(database):
    return {(row["app"], row["name"]) for row in rows_in(database)["django_migrations"]}


def rows_in(database):
    """By table. PostgreSQL keeps JSON's keys in its own order, so JSON is parsed."""
    with contextlib.closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as opened:
        opened.row_factory = lambda cursor, row: {
            column[0]: _parsed(value) for column, value in zip(cursor.description, row, strict=True)
        }
        names = [
            each["name"] for each in opened.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]
        return {name: opened.execute(f'SELECT * FROM "{name}"').fetchall() for name in names}


def database_in(backup, folder):
    with zipfile.ZipFile(backup) as archive:
        return Path(archive.extract("floorjudge.sqlite3", folder / f"inside-{backup.name}"))


def files_in(backup):
    with zipfile.ZipFile(backup) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.startswith("files/")}


def lost_between(earlier, later):
    """The rows and used ids of one database that the other lacks. It may have more rows and columns."""
    before, after = rows_in(earlier), rows_in(later)
    del before["django_migrations"]
    last_ids = {each["name"]: each["seq"] for each in after["sqlite_sequence"]}
    return [
        *(each for each in before.pop("sqlite_sequence") if last_ids.get(each["name"], 0) < each["seq"]),
        *(
            (table, row)
            for table, rows in before.items()
            for row in rows
            if not any(row.items() <= other.items() for other in after.get(table, []))
        ),
    ]


def _parsed(value):
    with contextlib.suppress(ValueError):
        return json.loads(value) if isinstance(value, str) and value.startswith(("{", "[")) else value
    return value
