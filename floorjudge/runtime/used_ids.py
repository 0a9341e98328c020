"""Keeps a migration from handing out again the id of a deleted row, which a log entry or a page may name.

Django alters a SQLite table by copying its rows to a new one, which counts on from the last row that is left.
"""

from django.db.backends.base.base import BaseDatabaseWrapper


def last_ids(database: BaseDatabaseWrapper) -> dict[str, int]:
    if database.vendor != "sqlite" or not database.introspection.table_names():
        return {}
    with database.cursor() as cursor:
        cursor.execute("SELECT name, seq FROM sqlite_sequence")
        return dict(cursor.fetchall())


def count_on_from(database: BaseDatabaseWrapper, ids: dict[str, int]) -> None:
    with database.cursor() as cursor:
        for table, last in ids.items():
            cursor.execute("UPDATE sqlite_sequence SET seq = MAX(seq, %s) WHERE name = %s", [last, table])
