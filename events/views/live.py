"""Pages that refresh themselves. A poll that would change nothing is a 304, after a few small queries."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseNotModified

from events.bulletin import Bulletin, bulletin_of, digest
from events.models import Event
from events.services.mirror import check_watch
from events.views.support import EventView


def public_news(bulletin: Bulletin) -> str:
    return bulletin.public_stamp


def any_news(bulletin: Bulletin) -> str:
    return digest(bulletin.last_entry, bulletin.event.tom_files.values_list("id", "problem").last())


def live(news: Callable[[Bulletin], str]) -> Callable[[EventView], EventView]:
    """The page puts `events/live.html` on the element to refresh."""

    def decorate(view: EventView) -> EventView:
        @wraps(view)
        def refreshing(request: HttpRequest, /, event: Event, **parts: Any) -> HttpResponse:
            bulletin = bulletin_of(event)
            if bulletin.watches_a_file:
                check_watch(event)
            request.META["NEWS_STAMP"] = stamp = news(bulletin)
            # Read again, so that the page is never older than its stamp.
            return unless_seen(request, stamp, lambda: view(request, Event.objects.get(id=event.id), **parts))

        return refreshing

    return decorate


def unless_seen(request: HttpRequest, stamp: str, respond: Callable[[], HttpResponse]) -> HttpResponse:
    """The page sends the tag back itself: a copy from the browser's cache would set its clock back."""
    tag = f'"{stamp}"'
    is_seen = request.method == "GET" and request.META.get("HTTP_IF_NONE_MATCH") == tag
    response = HttpResponseNotModified() if is_seen else respond()
    response["ETag"] = tag
    return response


def is_poll(request: HttpRequest) -> bool:
    return "If-None-Match" in request.headers
