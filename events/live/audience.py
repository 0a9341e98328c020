"""Works out what one event's open streams have to be told."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

from events.live.news import News, news_between, public_version_of
from events.live.panel import seat_in_brief
from events.live.stream import Audience, Stream
from events.models import Event
from events.queries.seat import Seating, seatings_of

_NO_NEWS = News(is_public=False, is_for_every_seat=False, players=set(), matches=set())
# Each page that hears news asks for itself again, so a crowd spreads its asking.
_MILLISECONDS_FOR_A_PAGE = 8


class Letter(NamedTuple):
    stream: Stream
    message: Mapping[str, Any] | None
    """None ends the stream."""
    seating: Seating | None = None


def letters_for(
    event_id: int, seen: int, version: int, streams: Collection[Stream], new: Collection[Stream]
) -> Iterator[Letter]:
    """The `new` streams have been told nothing yet, and the others know of version `seen`."""
    news = news_between(event_id, seen, version) if version != seen else _NO_NEWS
    players = [
        each
        for each in streams
        if each.audience is Audience.PLAYER and (each in new or _concerns(news, each))
    ]
    if players:
        yield from _seats(event_id, players)
    public = [each for each in streams if each.audience is Audience.PUBLIC]
    if told := [each for each in public if news.is_public or each in new]:
        message = {"version": public_version_of(event_id), "spread": len(public) * _MILLISECONDS_FOR_A_PAGE}
        yield from (Letter(each, message) for each in told)
    for stream in streams:
        if stream.audience is Audience.STAFF and (version != seen or stream in new):
            yield Letter(stream, {"version": version})


def _concerns(news: News, stream: Stream) -> bool:
    return (
        news.is_for_every_seat
        or stream.player_id in news.players
        or not news.matches.isdisjoint(stream.match_ids)
        or (news.is_public and stream.is_queued)  # someone ahead of them may have left
    )


def _seats(event_id: int, streams: list[Stream]) -> Iterator[Letter]:
    event = Event.objects.filter(id=event_id).first()
    seatings = seatings_of(event, {each.player_id for each in streams}) if event else {}
    for stream in streams:
        seating = seatings.get(stream.player_id)
        if seating and seating.own.secret == stream.secret:
            yield Letter(stream, seat_in_brief(seating), seating)
        else:  # they have been deleted, or their link replaced
            yield Letter(stream, None)
