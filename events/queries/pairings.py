"""Pairings as the rows that pages, printouts and exports list."""

import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from events.models import Event, Match, Player, Round
from events.queries.tables import current_rounds
from events.swiss.records import Outcome


class TableRow(NamedTuple):
    round: Round
    table: int | None
    first: Player
    second: Player | None
    outcome: str
    note: str
    chooser: Player | None = None
    """On a slip, the player who chooses who starts game 1."""


class NameRow(NamedTuple):
    name: str
    table: int | None
    opponent: str
    """Empty for a bye."""


def by_table(event: Event, rounds: Iterable[Round]) -> list[TableRow]:
    """Byes last."""
    by_id = {round_.id: round_ for round_ in rounds}
    players = event.players.filter(pod__isnull=False).only(
        "event", "name", "official_id", "birth_year", "division", "namesake", "shares_full_name"
    )
    found = {player.id: player for player in players}
    matches = Match.objects.filter(round__in=by_id).exclude(outcome=Outcome.MISSED)
    return [
        TableRow(by_id[round_], table, found[first], found.get(second), outcome, note)
        for round_, table, first, second, outcome, note in matches.values_list(
            "round", "table", "first", "second", "outcome", "note"
        )
    ]


def by_name(event: Event, rounds: Iterable[Round], *, full_names: bool = False) -> list[NameRow]:
    rows = []
    for row in by_table(event, rounds):
        first, second = (shown_name(player, full_names) for player in (row.first, row.second))
        rows.append(NameRow(first, row.table, second))
        if second:
            rows.append(NameRow(second, row.table, first))
    return sorted(rows, key=lambda row: folded(row.name))


def current_by_name(event: Event) -> list[NameRow]:
    return by_name(event, current_rounds(event))


def shown_name(player: Player | None, full: bool) -> str:
    return "" if player is None else player.label if full else player.public_name


def folded(name: str) -> str:
    """For sorting and searching: Émile comes among the Es."""
    if name.isascii():
        return name.lower()
    return "".join(
        each for each in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(each)
    )
