"""What a whole hall asks for at once is worked out once, and kept until there is public news."""

import threading
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar, cast

from events.bulletin import bulletin_of
from events.models import Event, Player
from events.permissions import Visitor, role_of
from events.records import explainers_of
from events.swiss.arithmetic import Arithmetic

T = TypeVar("T")

_one_at_a_time = threading.RLock()


def until_there_is_news(event: Event, work: Callable[[Event], T]) -> T:
    stamp = bulletin_of(event).public_stamp
    with _one_at_a_time:
        return cast("T", remembered(work, event.code, stamp))


@lru_cache(maxsize=8)
def remembered(work: Callable[[Event], object], code: str, _stamp: str) -> object:
    return work(Event.objects.get(code=code))


def arithmetic_of(player: Player, visitor: Visitor) -> Arithmetic | None:
    """The working behind their place in the Swiss. None if they have no place."""
    explainer = until_there_is_news(player.event, explainers_of).get(player.pod_id)
    is_staff = role_of(visitor, player.event) is not None
    return explainer.explain(str(player.id), for_staff=is_staff) if explainer else None
