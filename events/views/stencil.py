"""A page that thousands of phones ask for at once is rendered once, with blanks for what differs."""

import re
import secrets
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from django.utils.html import conditional_escape
from django.utils.safestring import SafeString

# Digits, to pass through any address pattern; unguessable, so that no name or note can imitate a blank.
_MARK = str(10**24 + secrets.randbelow(10**24))
_BLANK = re.compile(rf"{_MARK}(\d\d)")


class Stencil:
    def __init__(self, names: Iterable[str], render: Callable[[dict[str, str]], str]) -> None:
        """`render` gets a stand-in for each name. It may print one, or put it in an address, and no more."""
        names = list(names)
        self._parts = _BLANK.split(render({name: f"{_MARK}{at:02}" for at, name in enumerate(names)}))
        self._blanks = [names[int(number)] for number in self._parts[1::2]]

    def fill(self, values: Mapping[str, Any]) -> SafeString:
        """Escapes each value as a template would."""
        parts = self._parts.copy()
        parts[1::2] = [conditional_escape(values[name]) for name in self._blanks]
        return SafeString("".join(parts))
