"""One open page's stream of server-sent events.

A stream starts as an ordinary request, so the usual middleware and permissions apply. Its view names what it
follows and returns. `floorjudge serve` then keeps the response open, with no thread and no connection.
"""

import asyncio
import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest, StreamingHttpResponse
from django.utils import translation

from events.queries.seat import Seating

CONTENT_TYPE = "text/event-stream"
KEEP_OPEN = "floorjudge.keep_open"
"""In the ASGI scope: what a view calls with its stream."""

_RETRY = b"retry: 3000\n\n"
_SLOW_RETRY = b"retry: 10000\n\n"


class Audience(Enum):
    PLAYER = auto()
    PUBLIC = auto()
    STAFF = auto()


@dataclass(eq=False, slots=True)
class Stream:
    event_id: int
    audience: Audience
    player_id: int = 0
    """Whose seat it carries. A public page has one too, on a phone that remembers a player."""
    secret: str = ""
    panel_stamp: str | None = None
    """That of the panel which the page shows. None for a program, which is sent no panel."""
    user_id: int = 0
    """The member of staff whose calls it carries."""
    language: str = settings.LANGUAGE_CODE
    match_ids: tuple[int, ...] = ()
    is_queued: bool = False
    is_over: bool = False
    _gists: dict[str, object] = field(default_factory=dict)
    _unsent: dict[str, Mapping[str, Any]] = field(default_factory=dict)
    _has_more: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def is_page(self) -> bool:
        """A program is sent nothing but the seat."""
        return self.audience is not Audience.PLAYER or self.panel_stamp is not None

    def tell(self, message: Mapping[str, Any], gist: object = None) -> None:
        """It replaces an unsent message of its kind, so nothing piles up for a stalled phone.

        Its first key names its kind. It is left out if the last of that kind had the same `gist`.
        """
        kind = next(iter(message), "heartbeat")
        if gist is not None and self._gists.get(kind) == gist:
            return
        self._gists[kind] = gist
        self._unsent.pop(kind, None)
        self._unsent[kind] = message
        self._has_more.set()

    def end(self) -> None:
        self.is_over = True
        self._has_more.set()

    async def next_chunk(self) -> bytes:
        await self._has_more.wait()
        self._has_more.clear()
        messages, self._unsent = self._unsent, {}
        return _encoded(messages.values())


class Letter(NamedTuple):
    stream: Stream
    message: Mapping[str, Any] | None
    """None ends the stream."""
    seating: Seating | None = None
    gist: object = None


def in_own_language(streams: Iterable[Stream]) -> Iterator[Stream]:
    """Each is given while its language is the active one."""
    language_of = attrgetter("language")
    for language, speakers in groupby(sorted(streams, key=language_of), language_of):
        with translation.override(language):
            yield from speakers


def respond_with(
    request: HttpRequest, stream: Stream, for_now: Callable[[Stream], Mapping[str, Any]]
) -> StreamingHttpResponse:
    """A plain WSGI server cannot keep it open. It sends one message, and the client asks again.

    `?once` asks for the same, for a page behind a proxy that holds streams back.
    """
    wants_more = request.method == "GET" and "once" not in request.GET
    keep_open = request.META.get("asgi.scope", {}).get(KEEP_OPEN) if wants_more else None
    if keep_open:
        keep_open(stream)
    start = _RETRY if keep_open else _SLOW_RETRY + _encoded([{**for_now(stream), "is_pushed": False}])
    headers = {"Cache-Control": "no-store, private", "X-Accel-Buffering": "no"}  # the second is for nginx
    return StreamingHttpResponse([start], content_type=CONTENT_TYPE, headers=headers)


def _encoded(messages: Iterable[Mapping[str, Any]]) -> bytes:
    return "".join(f"data: {json.dumps(message)}\n\n" for message in messages).encode()
