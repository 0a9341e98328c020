"""Rate limits.

With Redis, every process shares the counts. Without it, or while it is down, each keeps its own in memory.
"""

import hashlib
import ipaddress
from functools import cache
from math import ceil
from time import monotonic, time

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _
from limits import RateLimitItemPerSecond
from limits.errors import StorageError
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter

from foundation.tallies import Tallies

_REDIS_PATIENCE_SECONDS = 0.5
_SECONDS_WITHOUT_REDIS = 10  # or every request would wait to learn that it is still down


class TooManyRequestsError(Exception):
    def __init__(self, wait_seconds: int) -> None:
        super().__init__(_("That was tried too often. Try again in %d seconds.") % wait_seconds)
        self.wait_seconds = wait_seconds


class Counts:
    def __init__(self, redis_url: str) -> None:
        self.own = self.shared = FixedWindowRateLimiter(Tallies())
        self._redis_failed_at = -float("inf")
        if redis_url:
            patience = dict.fromkeys(("socket_connect_timeout", "socket_timeout"), _REDIS_PATIENCE_SECONDS)
            storage = RedisStorage(redis_url, wrap_exceptions=True, **patience)  # type: ignore[arg-type]
            self.shared = FixedWindowRateLimiter(storage)

    def add(self, rate: RateLimitItemPerSecond, key: str, tries: int) -> int:
        """Gives the seconds to wait, which is 0 within the rate."""
        if monotonic() - self._redis_failed_at > _SECONDS_WITHOUT_REDIS:
            try:
                return _add(self.shared, rate, key, tries)
            except StorageError:
                self._redis_failed_at = monotonic()
        return _add(self.own, rate, key, tries)


def _add(limiter: FixedWindowRateLimiter, rate: RateLimitItemPerSecond, key: str, tries: int) -> int:
    if limiter.hit(rate, key, cost=tries):
        return 0
    limiter.hit(rate, key, cost=-tries)  # a try that is refused does not count
    return max(1, ceil(limiter.get_window_stats(rate, key).reset_time - time()))


@cache
def counts() -> Counts:
    return Counts(settings.REDIS_URL)


class Limit:
    """At most so many tries for one key, in a period that starts with the first."""

    def __init__(self, name: str, tries: int, seconds: int) -> None:
        self.name, self.tries, self.seconds = name, tries, seconds

    def spend(self, *key: str) -> None:
        if wait_seconds := self._count(key, 1):
            raise TooManyRequestsError(wait_seconds)

    def refund(self, *key: str) -> None:
        self._count(key, -1)

    def _count(self, key: tuple[str, ...], tries: int) -> int:
        # A key may be a player's secret, and sites may share a Redis.
        hidden = hashlib.sha256(ascii((settings.SECRET_KEY, key)).encode()).hexdigest()[:32]
        return counts().add(RateLimitItemPerSecond(self.tries, self.seconds, self.name), hidden, tries)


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
