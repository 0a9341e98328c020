"""One transaction around a whole view, which takes no lock until the view has something to write.

On SQLite a plain `atomic` takes the only write lock at once, so a list preview or a password's hash
would keep the whole hall's results waiting. Here the lock is taken when the view calls a service, which opens
an atomic block of its own, or saves a model.
"""

import contextlib
from collections.abc import Callable, Iterator
from contextvars import ContextVar
from typing import Any

from django.db import connection, transaction
from django.db.models.signals import post_save, pre_save
from django.dispatch import receiver


class LateTransaction:
    def __init__(self) -> None:
        self._beginning = ""
        self._blocks_at_start = (0, 0)

    @property
    def has_written(self) -> bool:
        """Whether a saved model still stands. Django drops the callbacks of a block that it rolls back."""
        return any(callback == self._mark for _savepoints, callback, *_ in connection.run_on_commit)

    def note_save(self) -> None:
        transaction.on_commit(self._mark)

    def begin(self) -> None:
        if beginning := self._beginning:
            with connection.wrap_database_errors:
                connection.connection.execute(beginning)
            self._beginning = ""

    @contextlib.contextmanager
    def put_off(self) -> Iterator[None]:
        with contextlib.ExitStack() as until_commit:
            with connection.execute_wrapper(self._hold_back):
                until_commit.enter_context(transaction.atomic())
            self._blocks_at_start = _blocks_opened()
            # The wrapper leaves first: what runs on commit begins transactions of its own.
            with connection.execute_wrapper(self._begin_in_a_service):
                yield

    def _hold_back(self, _execute: object, sql: str, *_statement: Any) -> None:
        self._beginning = sql

    def _begin_in_a_service(self, execute: Callable[..., Any], *statement: Any) -> Any:
        if _blocks_opened() != self._blocks_at_start:
            self.begin()
        return execute(*statement)

    def _mark(self) -> None:
        pass


_current: ContextVar[LateTransaction | None] = ContextVar("late_transaction", default=None)


@contextlib.contextmanager
def atomic_from_first_write() -> Iterator[LateTransaction]:
    late = LateTransaction()
    would_lock = connection.vendor == "sqlite" and not connection.in_atomic_block
    with late.put_off() if would_lock else transaction.atomic():
        token = _current.set(late)
        try:
            yield late
        finally:
            _current.reset(token)


def _blocks_opened() -> tuple[int, int]:
    return connection.savepoint_state, len(connection.savepoint_ids)


@receiver(pre_save)
def _begin_before_a_save(**kwargs: Any) -> None:
    if late := _current.get():
        late.begin()


@receiver(post_save)
def _note_a_save(**kwargs: Any) -> None:
    if late := _current.get():
        late.note_save()
