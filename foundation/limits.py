"""Rate limits.

Counts are kept in each process's memory, so that they cost no write and hold with Redis down. A server
with several processes lets through that many times a limit at most.
"""

import hashlib
import ipaddress
from contextlib import suppress
from math import ceil
from time import time

from django.conf import settings
from django.core.cache.backends.locmem import LocMemCache
from django.http import HttpRequest
from django.utils.translation import gettext as _

_MOST_COUNTS = 20_000


class TooManyRequestsError(Exception):
    def __init__(self, wait_seconds: int) -> None:
        super().__init__(_("That was tried too often. Try again in %d seconds.") % wait_seconds)
        self.wait_seconds = wait_seconds


class Limit:
    """At most so many tries for one key in each period of the clock."""

    def __init__(self, name: str, tries: int, seconds: int) -> None:
        self.tries = tries
        self.seconds = seconds
        self._counts = LocMemCache(f"limit-{name}", {"OPTIONS": {"MAX_ENTRIES": _MOST_COUNTS}})

    def spend(self, *key: str) -> None:
        name = self._name(key)
        self._counts.add(name, 0, self.seconds)
        if self._counts.incr(name) > self.tries:
            self._counts.decr(name)
            raise TooManyRequestsError(ceil(self.seconds - time() % self.seconds))

    def refund(self, *key: str) -> None:
        with suppress(ValueError):  # a new period has begun
            self._counts.decr(self._name(key))

    def _name(self, key: tuple[str, ...]) -> str:
        return hashlib.sha256(repr((key, time() // self.seconds)).encode()).hexdigest()[:32]


def address_of(request: HttpRequest) -> str:
    """Behind a proxy, the address that the proxy saw: whatever comes before it, the visitor wrote."""
    found = str(request.META.get("REMOTE_ADDR", ""))
    if settings.PROXY_COUNT and (forwarded := request.META.get("HTTP_X_FORWARDED_FOR")):
        found = forwarded.split(",")[-settings.PROXY_COUNT :][0].strip()
    try:
        address = ipaddress.IPv6Address(found)
    except ValueError:
        return found
    # One line has a whole /64 to choose from.
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
