"""For the queries that every phone makes: Django takes longer to build one than the database to run it."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from django.db import InterfaceError, OperationalError, connection
from django.db.models import QuerySet

_BLANK = "the value to look for"


class Prepared:
    """A `values_list` query of one text parameter, compiled once.

    Its rows come straight from the driver, so it should select only text, numbers and truth values.
    """

    def __init__(self, build: Callable[[str], QuerySet[Any, Any]]) -> None:
        self._build = build

    @cached_property
    def _compiled(self) -> tuple[str, tuple[Any, ...]]:
        return self._build(_BLANK).query.sql_with_params()

    def __call__(self, value: str) -> list[tuple[Any, ...]]:
        sql, parameters = self._compiled
        parameters = tuple(value if each == _BLANK else each for each in parameters)
        if connection.vendor != "postgresql":
            with connection.cursor() as cursor:
                return list(cursor.execute(sql, parameters).fetchall())
        try:
            return _with_a_kept_plan(sql, parameters)
        except (OperationalError, InterfaceError):
            if connection.in_atomic_block:
                raise
            connection.close()  # the server may have restarted: asking it first would double the wait
            return _with_a_kept_plan(sql, parameters)


def _with_a_kept_plan(sql: str, parameters: tuple[Any, ...]) -> list[tuple[Any, ...]]:
    """PostgreSQL takes longer to plan these joins than to run them, and Django's cursors keep no plan."""
    connection.ensure_connection()
    with connection.wrap_database_errors:
        connection.connection.prepare_threshold = 0
        driver = connection.Database  # type: ignore[attr-defined]  # a laptop has none to import
        return list(driver.Cursor(connection.connection).execute(sql, parameters).fetchall())
