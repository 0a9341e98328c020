"""One transaction around a whole view, which takes no lock until the view has something to write.

On SQLite a plain `atomic` takes the only write lock at once, so a list preview or a password's hash
would keep the whole hall's results waiting.
"""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

from django.db import connection, transaction


class Statements:
    """Watches a connection's SQL: holds back its BEGIN, and knows whether any write still stands."""

    def __init__(self) -> None:
        self.has_written = False
        self._held_back = ""
        self._had_written_at: dict[str, bool] = {}

    def __call__(self, execute: Callable[..., Any], sql: str, params: Any, many: bool, context: Any) -> Any:
        verb, *words = str(sql).lstrip("( \n").split(maxsplit=3)
        if verb == "BEGIN":
            self._held_back = sql
            return None
        if verb != "SELECT" and self._held_back:
            with connection.wrap_database_errors:
                connection.connection.execute(self._held_back)
            self._held_back = ""
        if verb == "SAVEPOINT":
            self._had_written_at[words[-1]] = self.has_written
        elif verb == "ROLLBACK":
            self.has_written = self._had_written_at[words[-1]]
        elif verb not in ("SELECT", "RELEASE"):
            self.has_written = True
        return execute(sql, params, many, context)


@contextlib.contextmanager
def atomic_from_first_write() -> Iterator[Statements]:
    statements = Statements()
    # The watcher leaves first: what runs on commit begins transactions of its own.
    with contextlib.ExitStack() as until_commit, connection.execute_wrapper(statements):
        until_commit.enter_context(transaction.atomic())
        yield statements
