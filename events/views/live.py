"""Pages that keep themselves up to date. Their stream tells them of a new version, and they ask again."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.views.decorators.http import require_safe

from events.live.audience import all_at_once
from events.live.news import public_version_of
from events.live.stream import Audience, Stream, respond_with
from events.models import Event
from events.permissions import role_of
from events.services.versions import version_of
from events.views.support import EventView, player_here, public_view, staff_view
from foundation.accounts.requests import signed_in_user
from foundation.languages.choosing import language_of


def public_news(event: Event) -> int:
    return public_version_of(event.id)


def any_news(event: Event) -> int:
    return version_of(event)


def live(news: Callable[[Event], object]) -> Callable[[EventView], EventView]:
    """The page puts `events/live.html` on the element to refresh."""

    def decorate(view: EventView) -> EventView:
        @wraps(view)
        def refreshing(request: HttpRequest, /, event: Event, **parts: Any) -> HttpResponse:
            request.META["NEWS_STAMP"] = stamp = str(news(event))
            request.META["NEWS_IS_PUBLIC"] = news is public_news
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


@require_safe
@public_view
def public_stream(request: HttpRequest, event: Event) -> Any:
    """It also carries the seat of the player whom the phone remembers, or a judge's calls."""
    stream = Stream(event.id, Audience.PUBLIC, language=language_of(request))
    if role_of(request.user, event):
        stream.user_id = signed_in_user(request).pk
    elif player := player_here(request, event):
        stream.player_id, stream.secret = player.id, player.secret
    return respond_with(request, stream, all_at_once)


@staff_view()
@require_safe
def staff_stream(request: HttpRequest, event: Event) -> Any:
    stream = Stream(event.id, Audience.STAFF, user_id=signed_in_user(request).pk)
    return respond_with(request, stream, all_at_once)
