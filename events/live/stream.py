"""One open page's stream of server-sent events.

A stream starts as an ordinary request, so the usual middleware and permissions apply. Its view names what it
follows and returns. `floorjudge serve` then keeps the response open, with no thread and no connection.
"""

import asyncio
import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from django.http import HttpRequest, StreamingHttpResponse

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
    secret: str = ""
    panel_stamp: str | None = None
    """That of the panel which the page shows. None for a program, which is sent no panel."""
    brief: Mapping[str, Any] | None = None
    """The seat that was last sent."""
    match_ids: tuple[int, ...] = ()
    is_queued: bool = False
    is_over: bool = False
    _unsent: dict[str, Mapping[str, Any]] = field(default_factory=dict)
    _has_more: asyncio.Event = field(default_factory=asyncio.Event)

    def tell(self, kind: str, message: Mapping[str, Any]) -> None:
        """It replaces an unsent message of its kind, so nothing piles up for a stalled phone."""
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


def respond_with(
    request: HttpRequest, stream: Stream, for_now: Callable[[], Mapping[str, Any]]
) -> StreamingHttpResponse:
    """A plain WSGI server cannot keep it open. It sends one message, and the client asks again."""
    keep_open = request.META.get("asgi.scope", {}).get(KEEP_OPEN) if request.method == "GET" else None
    if keep_open:
        keep_open(stream)
    start = _RETRY if keep_open else _SLOW_RETRY + _encoded([{**for_now(), "is_pushed": False}])
    headers = {"Cache-Control": "no-store, private", "X-Accel-Buffering": "no"}  # the second is for nginx
    return StreamingHttpResponse([start], content_type=CONTENT_TYPE, headers=headers)


def _encoded(messages: Iterable[Mapping[str, Any]]) -> bytes:
    return "".join(f"data: {json.dumps(message)}\n\n" for message in messages).encode()
