"""What a whole hall asks for at once is worked out once for each public version of its event."""

import threading
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, cast

from django.core.cache import cache

from events.live.news import public_version_of
from events.models import Event, Player
from events.permissions import Visitor, role_of
from events.queries.swiss_input import explainers_of
from events.swiss.arithmetic import Arithmetic, Explainer

T = TypeVar("T")

_KEPT_SECONDS = 3600

# Everyone asks as soon as they hear the news, and only the first should do the work.
_one_at_a_time = threading.RLock()


def until_there_is_news(event: Event, work: Callable[..., T], *parts: str | int) -> T:
    """Gives `work(event, *parts)`."""
    key = ":".join(
        map(str, (work.__module__, work.__name__, event.code, public_version_of(event.id), *parts))
    )
    with _one_at_a_time:
        # The event is read again, so that nothing is older than the version that it is kept under.
        return cast(
            "T", cache.get_or_set(key, lambda: work(Event.objects.get(id=event.id), *parts), _KEPT_SECONDS)
        )


def held_until_there_is_news(event: Event, work: Callable[..., T], *parts: str | int) -> T:
    """The same for a whole hall's rows, which Django's cache would unpickle for each reader.

    Every reader gets the one value, in whatever language, so it holds no translated words and is not changed.
    """
    version = public_version_of(event.id)
    with _one_at_a_time:
        return cast("T", _held(event.code, version, work, parts))


@lru_cache(maxsize=48)
def _held(code: str, _version: int, work: Callable[..., object], parts: tuple[str | int, ...]) -> object:
    return work(Event.objects.get(code=code), *parts)


def arithmetic_of(player: Player, visitor: Visitor) -> Arithmetic | None:
    """The working behind their place in the Swiss. None if they have no place."""
    version = public_version_of(player.event_id)
    with _one_at_a_time:
        explainer = _explainers(player.event.code, version).get(player.pod_id)
    is_staff = role_of(visitor, player.event) is not None
    return explainer.explain(str(player.id), for_staff=is_staff) if explainer else None


@lru_cache(maxsize=8)
def _explainers(code: str, _version: int) -> dict[int | None, Explainer]:
    """Not in Django's cache, which would unpickle every match of the event for each reader."""
    return explainers_of(Event.objects.get(code=code))
