"""Tells web processes that some event has changed, so that they need not wait for their next look.

A ring carries nothing: the database says what changed. One that is lost, as when Redis is down, only delays.
"""

import contextlib
import threading
import time
from collections.abc import Callable, Iterator
from functools import cache

from django.conf import settings
from redis import Redis, RedisError

CHANNEL = "floorjudge.news"
_SECONDS_BETWEEN_RINGS = 0.05
_SECONDS_BETWEEN_TRIES = 2
_QUIET_SECONDS = 20

_listeners: list[Callable[[], object]] = []


def ring() -> None:
    _ring_here()
    if settings.REDIS_URL:
        _outgoing().set()


@contextlib.contextmanager
def listening(listener: Callable[[], object]) -> Iterator[None]:
    """`listener` may be called from any thread."""
    if settings.REDIS_URL:
        _listen_to_other_processes()
    _listeners.append(listener)
    try:
        yield
    finally:
        _listeners.remove(listener)


def _ring_here() -> None:
    for listener in tuple(_listeners):
        listener()


@cache
def _outgoing() -> threading.Event:
    """A thread does the sending, so that no write waits for Redis."""
    is_due, redis = threading.Event(), _redis()

    def send() -> None:
        while is_due.wait():
            is_due.clear()
            with contextlib.suppress(RedisError):
                redis.publish(CHANNEL, "")
            time.sleep(_SECONDS_BETWEEN_RINGS)

    threading.Thread(target=send, daemon=True).start()
    return is_due


@cache
def _listen_to_other_processes() -> None:
    def listen() -> None:
        while True:
            with contextlib.suppress(RedisError), _redis().pubsub() as rings:
                rings.subscribe(CHANNEL)
                while True:
                    if rings.get_message(timeout=_QUIET_SECONDS):
                        _ring_here()
            time.sleep(_SECONDS_BETWEEN_TRIES)

    threading.Thread(target=listen, daemon=True).start()


def _redis() -> Redis:
    return Redis.from_url(
        settings.REDIS_URL, socket_connect_timeout=2, socket_timeout=5, health_check_interval=_QUIET_SECONDS
    )
