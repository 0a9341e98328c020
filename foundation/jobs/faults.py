"""Names the faults of a machine, as opposed to those of the program."""

import errno

from django.db import InterfaceError, OperationalError
from django.utils.translation import gettext as _

_NO_ROOM_NUMBERS = (errno.ENOSPC, errno.EFBIG)
# SQLite's and PostgreSQL's. SQLite says "disk I/O error" when there is no room for its shared memory.
_NO_ROOM_WORDS = ("disk is full", "disk i/o error", "no space left")


def machine_fault(error: BaseException | None) -> str:
    """What happened and what to do about it, or nothing if the error is of another kind."""
    is_database = isinstance(error, OperationalError | InterfaceError)
    has_no_room = isinstance(error, OSError) and error.errno in _NO_ROOM_NUMBERS
    if has_no_room or (is_database and any(words in str(error).lower() for words in _NO_ROOM_WORDS)):
        return _("The server's disk is full, or cannot be written. Free some space, then try again.")
    if is_database:
        return _("The database did not answer. Try again in a moment.")
    return ""
