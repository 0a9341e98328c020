"""What an open page sounds for, besides a new table: announcements, time and calls for a judge."""

from collections.abc import Collection, Iterator

from django.utils import translation

from events.live.stream import Letter, Stream
from events.models import Event, Round
from events.queries.clock import round_clock
from events.queries.seat import Seating
from events.queries.tables import current_rounds
from events.signals import calls_waiting, takes_calls_from_phones

Table = tuple[Round, int]
"""A round, and the minutes that have been added to it."""


def announcements_for(event: Event, streams: Collection[Stream]) -> Iterator[Letter]:
    standing = [
        {"id": each.id, "text": each.text, "time": each.time, "seconds_left": each.seconds_left}
        for each in event.announcements.standing()
    ]
    message, gist = {"announcements": standing}, [each["id"] for each in standing]
    return (Letter(stream, message, gist=gist) for stream in streams)


def calls_for(event: Event, streams: Collection[Stream]) -> Iterator[Letter]:
    waiting = calls_waiting(event)
    for stream in streams:
        own = [
            {"id": call.id, "title": call.title, "url": call.url}
            for call in waiting
            if stream.user_id in call.judge_ids
        ]
        yield Letter(stream, {"calls": own}, gist=own)


def call_buttons_for(event: Event, streams: Collection[Stream]) -> Iterator[Letter]:
    may_call = takes_calls_from_phones(event)
    return (Letter(stream, {"may_call": may_call}, gist=may_call) for stream in streams)


class Timekeeper:
    """Says when time will be called. The page counts down by itself, so a cut network cannot silence it."""

    def __init__(self, event: Event) -> None:
        self._event = event
        self._rounds: list[Round] | None = None
        self._written: dict[object, tuple[dict[str, object], object]] = {}

    def for_the_hall(self, stream: Stream) -> Letter:
        if self._rounds is None:
            self._rounds = current_rounds(self._event)
        return self._letter(stream, tuple((round_, 0) for round_ in self._rounds))

    def for_a_seat(self, stream: Stream, seating: Seating) -> Letter:
        match, _opponent = seating.current
        if match is None or match.outcome:
            return self._letter(stream, ())
        return self._letter(stream, ((seating.hall.rounds[match.round_id], match.extra_minutes),))

    def _letter(self, stream: Stream, tables: tuple[Table, ...]) -> Letter:
        key = (stream.language, tables)
        if key not in self._written:
            with translation.override(stream.language):
                self._written[key] = _clocks(tables)
        message, gist = self._written[key]
        return Letter(stream, message, gist=gist)


def _clocks(tables: tuple[Table, ...]) -> tuple[dict[str, object], object]:
    clocks, gist = [], []
    for round_, extra_minutes in tables:
        clock = round_clock(round_).extended(extra_minutes)
        if clock.is_ticking:
            id_ = f"{round_.id}-{clock.length.total_seconds():.0f}"  # more time is called again
            clocks.append({"id": id_, "title": round_.title, "seconds_left": clock.seconds_left})
            gist.append((id_, round_.started_at, round_.paused_for))
    return {"clocks": clocks}, gist
