"""Whoever has a secret link can act as its owner, so no log may hold one."""

import logging
import re

_SLASH = "(?:/|%2F|%252F)"  # an address is quoted where it is the `next` of a sign-in
_SECRET_LINK = re.compile(
    rf"({_SLASH}(?:p|join|team|claim|api{_SLASH}players|account{_SLASH}(?:setup|reset{_SLASH}\w+)){_SLASH})[\w-]+"
    r"|(\(secret\)=\()[\w-]+"  # as PostgreSQL names a duplicate
)


class SecretHidingFormatter(logging.Formatter):
    """It works on the finished entry, so that a traceback's text is covered too."""

    def format(self, record: logging.LogRecord) -> str:
        return _SECRET_LINK.sub(r"\1\2[secret]", super().format(record))
