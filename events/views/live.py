"""Pages that refresh themselves. A poll that would change nothing costs a few small queries."""

import hashlib
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from django.db.models import Q, Sum
from django.http import HttpRequest, HttpResponse

from events.models import Event, Match, Round
from events.services.mirror import check_watch
from events.views.support import EventView
from foundation.audit.models import AuditEntry

_SHOWN_IN_PUBLIC = r"^(round|clock|time|player|roster|tom|event|pod|swiss)\."

T = TypeVar("T")
Stamp = Callable[[Event], object]


def public_news(event: Event) -> object:
    """A result changes no public page until its round is finished, unless it is in the cut."""
    counted = Q(round__state=Round.State.FINISHED) | Q(round__is_cut=True)
    return (
        _last_entry(event, action__regex=_SHOWN_IN_PUBLIC),
        event.players.filter(tardy=True).count(),
        list(event.rounds.values_list("id", "state")),
        Match.objects.filter(counted, round__event=event).aggregate(Sum("version")),
    )


def any_news(event: Event) -> object:
    return _last_entry(event), event.tom_files.values_list("id", "problem").last()


def live(news: Stamp) -> Callable[[EventView], EventView]:
    """The page puts `events/live.html` on the element to refresh. Its polls get 204 until there is news."""

    def decorate(view: EventView) -> EventView:
        @wraps(view)
        def refreshing(request: HttpRequest, /, event: Event, **parts: Any) -> HttpResponse:
            check_watch(event)
            stamp = hashlib.sha256(repr(news(event)).encode()).hexdigest()[:16]
            if request.headers.get("X-Seen") == stamp:
                return HttpResponse(status=204)
            request.META["NEWS_STAMP"] = stamp
            return view(request, event, **parts)

        return refreshing

    return decorate


def until_there_is_news(request: HttpRequest, event: Event, work: Callable[[Event], T]) -> T:
    """For a `live` page that a whole hall opens at once: the work is done once, not for every phone."""
    return cast("T", remembered(work, event, event.code, request.META["NEWS_STAMP"]))


@lru_cache(maxsize=8)
def remembered(work: Callable[[Event], object], event: Event, code: str, stamp: str) -> object:
    """The code is in the key because a restored database may give another event the same id."""
    return work(event)


def _last_entry(event: Event, **filters: str) -> int | None:
    return AuditEntry.objects.filter(scope=event.scope, **filters).values_list("id", flat=True).first()
