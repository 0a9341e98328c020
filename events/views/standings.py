"""Standings, a player's path and the arithmetic behind their place, and the bracket."""

from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from events.live.caching import arithmetic_of, held_until_there_is_news
from events.models import Event, Player, Round
from events.queries.drawn_cuts import drawings_of
from events.queries.open_lists import with_lists
from events.queries.ranking import Ranked, ranked_players
from events.queries.records import Record
from events.queries.seat import Pairing, Seating, seating_of
from events.swiss.arithmetic import Arithmetic
from events.views.listing import listing, name_sought
from events.views.live import live, public_news
from events.views.support import event_page, player_here, player_or_404, public_view

_PLACES_ON_A_PAGE = 200


class Step(NamedTuple):
    """One round of a player's path."""

    round: Round
    match: Pairing
    is_first: bool
    opponent: Player | None
    record: Record | None
    """After it, in the Swiss."""


@never_cache
@public_view
@live(public_news)
def standings(request: HttpRequest, event: Event) -> HttpResponse:
    """It opens on the reader's own division. A search covers them all."""
    divisions, me = held_until_there_is_news(event, ranked_players), player_here(request, event)
    choices = (request.GET.get("division"), me and me.division, *divisions)
    division = next((each for each in choices if each in divisions), None)
    if division is None:
        return event_page(request, event, "events/standings.html", me=me)
    stage, rows = divisions[division]
    if is_search := bool(name_sought(request)):
        rows = [row for each in divisions.values() for row in each.rows]
    context = {
        "divisions": list(divisions),
        "division": division,
        "stage": stage,
        "cut_below": 0 if is_search else stage.cut_below,
        "has_cut": any(each.stage.is_cut_published for each in divisions.values()),
        **listing(request, rows, me, _PLACES_ON_A_PAGE),
    }
    return event_page(request, event, "events/standings.html", **context)


@never_cache
@public_view
def place(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    shown = player_or_404(event, player_id)
    seating, working = seating_of(shown), arithmetic_of(shown, request.user)
    if not (seating.matches or working):
        raise Http404
    ids = {id_ for match, _name in seating.matches for id_ in (match.first_id, match.second_id)}
    neighbours = [each for each in (working.above, working.below) if each] if working else []
    players = event.players.in_bulk([*filter(None, ids), *(each.standing.id for each in neighbours)])
    context: dict[str, Any] = {
        "shown": shown,
        "path": _path(seating, players),
        "has_list": event.lists_public and with_lists(event).filter(id=shown.id).exists(),
    }
    for stage, rows in held_until_there_is_news(event, ranked_players).values():
        if ranked := _row_of(shown, rows):
            context |= {"ranked": ranked, "stage": stage}
    if working:
        context |= _sums(working, players)
        context["neighbours"] = [
            (each, players[int(each.standing.id)], each is working.above) for each in neighbours
        ]
    return event_page(request, event, "events/place.html", **context)


def _row_of(player: Player, rows: list[Ranked]) -> Ranked | None:
    return next((row for row in rows if row.player == player.id), None)


def _path(seating: Seating, players: dict[int, Player]) -> list[Step]:
    steps = []
    for match, _name in reversed(seating.matches):
        round_, is_first = seating.hall.rounds[match.round_id], match.first_id == seating.own.id
        opponent = players.get((match.second_id if is_first else match.first_id) or 0)
        record = seating.record_after(round_) if match.outcome and not round_.is_cut else None
        steps.append(Step(round_, match, is_first, opponent, record))
    return steps


def _sums(working: Arithmetic, players: dict[int, Player]) -> dict[str, Any]:
    return {
        "working": working,
        "lines": [(line, players.get(int(line.opponent or 0))) for line in working.lines],
        "win_percentages": [line.win_percentage for line in working.lines if line.win_percentage is not None],
        "owps": [line.owp for line in working.lines if line.owp is not None],
    }


@never_cache
@public_view
@live(public_news)
def bracket(request: HttpRequest, event: Event) -> HttpResponse:
    return event_page(
        request, event, "events/bracket.html", cuts=held_until_there_is_news(event, drawings_of)
    )
