"""One process's counts for `limits`.

The library's own memory storage is not safe among threads (as of 5.8), and sweeps every key after each hit.
"""

from threading import Lock
from time import time
from typing import NamedTuple

from limits.storage import Storage

_SECONDS_BETWEEN_SWEEPS = 60


class Tally(NamedTuple):
    tries: int
    ends_at: float


class Tallies(Storage):
    STORAGE_SCHEME = None

    def __init__(self) -> None:
        super().__init__()
        self._tallies: dict[str, Tally] = {}
        self._lock = Lock()
        self._swept_at = time()

    def __len__(self) -> int:
        return len(self._tallies)

    @property
    def base_exceptions(self) -> tuple[type[Exception], ...]:
        return ()

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        with self._lock:
            now = time()
            if now - self._swept_at > _SECONDS_BETWEEN_SWEEPS:
                self._tallies = {name: each for name, each in self._tallies.items() if each.ends_at > now}
                self._swept_at = now
            tries, ends_at = self._running(key, or_for=expiry)
            self._tallies[key] = Tally(tries + amount, ends_at)
            return tries + amount

    def get(self, key: str) -> int:
        return self._running(key).tries

    def get_expiry(self, key: str) -> float:
        return self._running(key).ends_at

    def check(self) -> bool:
        return True

    def reset(self) -> None:
        with self._lock:
            self._tallies.clear()

    def clear(self, key: str) -> None:
        with self._lock:
            self._tallies.pop(key, None)

    def _running(self, key: str, or_for: int = 0) -> Tally:
        """The key's tally, or a new one that lasts `or_for` seconds."""
        now, tally = time(), self._tallies.get(key)
        return tally if tally and tally.ends_at > now else Tally(0, now + or_for)
