"""A round as the desk lists it: a row for each table."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from django.db.models import Count, Prefetch, Q, QuerySet
from django.utils.translation import gettext_lazy as _

from events.live.caching import until_there_is_news
from events.models import Event, Match, Player, Round
from events.queries.named import ids_named
from events.queries.records import Record, records_before
from events.signals import matches_awaiting_penalty
from events.swiss.game_scores import Games, scores_for
from events.swiss.records import Outcome

FILTERS = {
    "open": (_("Outstanding"), Q(outcome="")),
    "disputed": (_("Disputed"), Q(is_disputed=True)),
    "extended": (_("Extra time"), Q(outcome="", extra_minutes__gt=0)),
}


class Side(NamedTuple):
    player: Player
    record: Record | None
    win: str


class Row(NamedTuple):
    match: Match
    sides: list[Side]
    scores: list[Games]
    """Those that can be added to its result."""
    awaits_penalty: bool


def counts_in(round_: Round) -> dict[str, int]:
    """How many tables there are, and how many of them each filter leaves."""
    filtered = {name: Count("id", filter=wanted) for name, (_label, wanted) in FILTERS.items()}
    return round_.matches.aggregate(all=Count("table"), **filtered)


def matches_in(round_: Round, only: str = "", search: str = "") -> QuerySet[Match]:
    """`search` is a table's number or part of a name."""
    # Read through the event, players come with it attached, which their labels need.
    seats = [Prefetch(seat, round_.event.players.all()) for seat in ("first", "second")]
    matches = round_.matches.prefetch_related(*seats, "reports")
    if only:
        matches = matches.filter(FILTERS[only][1])
    if search.isdecimal() and len(search) < 10:
        return matches.filter(table=int(search))
    if search:
        named = ids_named(round_.event.players.all(), search)
        return matches.filter(Q(first__in=named) | Q(second__in=named))
    return matches


def rows_of(round_: Round, matches: Iterable[Match]) -> list[Row]:
    records = until_there_is_news(round_.event, _records, round_.id) if round_.number > 1 else {}
    waiting = set(matches_awaiting_penalty(round_.event))
    return [Row(each, _sides(each, records), _scores(round_, each), each.id in waiting) for each in matches]


def _records(event: Event, round_id: int) -> Mapping[int, Record]:
    return records_before(event, list(event.rounds.filter(id=round_id)))


def _sides(match: Match, records: Mapping[int, Record]) -> list[Side]:
    seats = ((match.first, Outcome.FIRST_WINS), (match.second, Outcome.SECOND_WINS))
    return [Side(player, records.get(player.id), win.value) for player, win in seats if player]


def _scores(round_: Round, match: Match) -> list[Games]:
    was_played = not (match.first_forfeits or match.second_forfeits)
    return scores_for(match.outcome, match.awarded_games) if round_.best_of > 1 and was_played else []
