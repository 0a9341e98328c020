"""All of a web process's open streams, and the one thread that reads the database for them."""

import asyncio
import contextlib
import logging
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from time import monotonic
from typing import TypeVar

from django.db import connections

from events.live import bell
from events.live.audience import letters_for
from events.live.news import newest
from events.live.panel import seat_panel
from events.live.stream import Letter, Stream, in_own_language
from events.queries.seat import Seating

logger = logging.getLogger(__name__)

T = TypeVar("T")

HEARTBEAT_SECONDS = 20  # live.js gives up on a stream after two have been missed

_SECONDS_BETWEEN_LOOKS = 0.5  # for changes that ring no bell here: a laptop's workers, or any with Redis down
_SECONDS_OF_REST = 0.1  # so that a rush of writes is read in batches
_PANELS_AT_ONCE = 100


class Hub:
    """Its methods belong to the event loop."""

    def __init__(self) -> None:
        self._streams: dict[int, set[Stream]] = defaultdict(set)
        self._new: set[Stream] = set()
        self._versions: dict[int, int] = {}
        self._undrawn: dict[Stream, Seating] = {}
        self._is_rung = asyncio.Event()
        self._is_closed = False
        self._thread = ThreadPoolExecutor(1, "hub")

    @contextlib.contextmanager
    def following(self, stream: Stream) -> Iterator[None]:
        self._streams[stream.event_id].add(stream)
        self._new.add(stream)
        self._is_rung.set()
        if self._is_closed:
            stream.end()
        try:
            yield
        finally:
            self._new.discard(stream)
            self._streams[stream.event_id].discard(stream)
            if not self._streams[stream.event_id]:
                del self._streams[stream.event_id]

    async def run(self) -> None:
        """Until it is cancelled, which ends every stream."""
        loop = asyncio.get_running_loop()
        try:
            with bell.listening(lambda: loop.call_soon_threadsafe(self._is_rung.set)):
                await self._take_turns()
        finally:
            self._is_closed = True
            for stream in self._all():
                stream.end()
            self._thread.submit(connections.close_all)
            self._thread.shutdown(wait=False)

    async def _take_turns(self) -> None:
        beat_at, last_fault = monotonic(), ""
        while True:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(0 if self._undrawn else _SECONDS_BETWEEN_LOOKS):
                    await self._is_rung.wait()
            self._is_rung.clear()
            try:
                await self._look()
                await self._draw_panels()
            except Exception as error:  # no heartbeat either, so pages learn that they are not kept up
                if repr(error) != last_fault:
                    logger.error("Open pages cannot be kept up to date: %r", error)
                last_fault = repr(error)
                await self._in_thread(connections.close_all)
                await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
                continue
            last_fault = ""
            if monotonic() - beat_at > HEARTBEAT_SECONDS:
                beat_at = monotonic()
                for stream in self._all():
                    stream.tell({})
            if not self._undrawn:
                await asyncio.sleep(_SECONDS_OF_REST)

    async def _look(self) -> None:
        if not self._streams:
            self._versions = {}
            return
        streams, new = {id_: list(each) for id_, each in self._streams.items()}, set(self._new)
        self._versions, letters = await self._in_thread(lambda: _read(streams, new, self._versions))
        self._new -= new
        for letter in letters:
            self._deliver(letter)
        if letters:
            await asyncio.sleep(0.01)  # they go out before the thread gets busy with panels

    def _deliver(self, letter: Letter) -> None:
        stream, message, seating, gist = letter
        if message is None:
            stream.end()
        else:
            stream.tell(message, gist)
        if seating:
            stream.match_ids = tuple(match.id for match, _opponent in seating.matches)
            stream.is_queued = bool(seating.place_in_queue)
            if stream.panel_stamp is not None:
                self._undrawn[stream] = seating

    async def _draw_panels(self) -> None:
        """A few at a time, since a hall's take seconds, and newer news should not wait for them."""
        if not (batch := dict(islice(self._undrawn.items(), _PANELS_AT_ONCE))):
            return
        panels = await self._in_thread(lambda: _changed_panels(batch))
        for stream, seating in batch.items():
            del self._undrawn[stream]
            if stream in panels:
                stream.panel_stamp = seating.stamp
                stream.tell({"panel": panels[stream], "stamp": seating.stamp})

    def _all(self) -> list[Stream]:
        return [stream for streams in self._streams.values() for stream in streams]

    async def _in_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)


def _read(
    streams: dict[int, list[Stream]], new: set[Stream], seen: dict[int, int]
) -> tuple[dict[int, int], list[Letter]]:
    versions, letters = newest(streams), list[Letter]()
    with_new_streams = {stream.event_id for stream in new}
    for event_id, own in streams.items():
        version = versions.get(event_id)
        if version is None:
            letters += [Letter(stream, None) for stream in own]
        elif version != seen.get(event_id) or event_id in with_new_streams:
            letters += letters_for(event_id, seen.get(event_id, version), version, own, new)
    return versions, letters


def _changed_panels(seatings: dict[Stream, Seating]) -> dict[Stream, str]:
    changed = [each for each in seatings if seatings[each].stamp != each.panel_stamp and not each.is_over]
    return {stream: seat_panel(seatings[stream]) for stream in in_own_language(changed)}
