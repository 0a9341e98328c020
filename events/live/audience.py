"""Works out what one event's open streams have to be told."""

from collections.abc import Collection, Iterator
from typing import Any

from events.live.alerts import Timekeeper, announcements_for, call_buttons_for, calls_for
from events.live.news import News, news_between, public_version_of
from events.live.panel import seat_in_brief
from events.live.stream import Audience, Letter, Stream, in_own_language
from events.models import Event
from events.queries.seat import seatings_of
from events.services.versions import version_of

# Each page that hears news asks for itself again, so a crowd spreads its asking.
_MILLISECONDS_FOR_A_PAGE = 8


def letters_for(
    event_id: int, seen: int, version: int, streams: Collection[Stream], new: Collection[Stream]
) -> Iterator[Letter]:
    """The `new` streams have been told nothing yet, and the others know of version `seen`."""
    event = Event.objects.filter(id=event_id).first()
    if event is None:
        yield from (Letter(stream, None) for stream in streams)
        return
    news = news_between(event_id, seen, version) if version != seen else News()
    timekeeper, pages = Timekeeper(event), [each for each in streams if each.is_page]
    if players := [each for each in streams if each.player_id and (each in new or _concerns(news, each))]:
        yield from _seats(event, players, timekeeper)
        # Only these can be new or touched by the setting, so a result costs no pass over the hall.
        own_pages = [each for each in players if each.is_page and each.audience is Audience.PLAYER]
        if told := [each for each in own_pages if news.is_for_every_seat or each in new]:
            yield from call_buttons_for(event, told)
    public = [each for each in pages if each.audience is Audience.PUBLIC]
    if told := [each for each in public if news.is_public or each in new]:
        message = {"version": public_version_of(event_id), "spread": len(public) * _MILLISECONDS_FOR_A_PAGE}
        yield from (Letter(each, message) for each in told)
    if staff := [each for each in pages if each.user_id and (version != seen or each in new)]:
        yield from (Letter(each, {"version": version}) for each in staff if each.audience is Audience.STAFF)
        yield from calls_for(event, staff)
    for stream in pages:
        if not stream.player_id and (news.is_public or stream in new):
            yield timekeeper.for_the_hall(stream)
    if told := [each for each in pages if news.has_announcement or each in new]:
        yield from announcements_for(event, told)


def all_at_once(stream: Stream) -> dict[str, Any]:
    """What a new stream would be told, for a client that cannot hold one open."""
    version = version_of(Event(id=stream.event_id))
    letters = letters_for(stream.event_id, version, version, [stream], [stream])
    return {key: value for letter in letters for key, value in (letter.message or {}).items()}


def _concerns(news: News, stream: Stream) -> bool:
    return (
        news.is_for_every_seat
        or stream.player_id in news.players
        or not news.matches.isdisjoint(stream.match_ids)
        or (news.is_public and stream.is_queued)  # someone ahead of them may have left
    )


def _seats(event: Event, streams: list[Stream], timekeeper: Timekeeper) -> list[Letter]:
    seatings, letters = seatings_of(event, {each.player_id for each in streams}), []
    for stream in in_own_language(streams):
        seating = seatings.get(stream.player_id)
        if seating and seating.own.secret == stream.secret:
            brief = seat_in_brief(seating)
            letters.append(Letter(stream, brief, seating, gist=brief))
            if stream.is_page:
                letters.append(timekeeper.for_a_seat(stream, seating))
        else:  # they have been deleted, or their link replaced
            letters.append(Letter(stream, None))
    return letters
