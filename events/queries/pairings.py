"""Pairings as the rows that pages, printouts and exports list."""

from collections.abc import Iterable
from typing import NamedTuple

from events.models import Event, Match, Player, Round
from events.models.round import standing_score
from events.policy.finding import Findable
from events.queries.records import Record, records_before
from events.queries.tables import current_rounds
from events.swiss.game_scores import Games
from events.swiss.records import Outcome


class TableRow(NamedTuple):
    round: Round
    table: int | None
    first: Player
    second: Player | None
    outcome: str
    note: str
    games: Games | None


class NameRow(NamedTuple):
    """One player's line, as the public sees it."""

    findable: Findable
    player: int
    name: str
    record: Record
    pod: int
    table: int | None
    opponent: str
    """Empty for a bye."""
    opponent_record: Record | None
    outcome: str
    """Empty until results are public: when a Swiss round has finished, and at once in a cut."""
    games: Games | None
    is_first: bool


def by_table(event: Event, rounds: Iterable[Round]) -> list[TableRow]:
    """Byes last."""
    by_id = {round_.id: round_ for round_ in rounds}
    players = event.players.filter(pod__isnull=False).only(
        "event", "name", "official_id", "birth_year", "division", "namesake", "shares_full_name"
    )
    found = {player.id: player for player in players}
    matches = Match.objects.filter(round__in=by_id).exclude(outcome=Outcome.MISSED)
    facts = (
        "round",
        "table",
        "first",
        "second",
        "outcome",
        "note",
        "games",
        "first_awarded",
        "second_awarded",
    )
    rows = []
    for round_, table, first, second, outcome, note, games, *awarded in matches.values_list(*facts):
        score = standing_score(games, outcome, Games(*awarded)) if games else None
        rows.append(TableRow(by_id[round_], table, found[first], found.get(second), outcome, note, score))
    return rows


def published_rounds(event: Event) -> list[Round]:
    return list(event.rounds.exclude(state=Round.State.DRAFT).select_related("pod"))


def by_name(event: Event, number: int = 0) -> list[NameRow]:
    """Every pod's round of that number, or with 0 the one that it is in."""
    numbered = (each for each in published_rounds(event) if each.number == number)
    rounds = list(numbered) if number else current_rounds(event)
    records, rows = records_before(event, rounds), []
    for row in by_table(event, rounds):
        is_public = row.round.is_finished or row.round.is_cut
        names = {each.id: each.public_name for each in (row.first, row.second) if each}
        rows += [
            NameRow(
                findable=Findable.of(names[one.id]),
                player=one.id,
                name=names[one.id],
                record=records[one.id],
                pod=row.round.pod.number,
                table=row.table,
                opponent=names[other.id] if other else "",
                opponent_record=records[other.id] if other else None,
                outcome=row.outcome if is_public else "",
                games=row.games if is_public else None,
                is_first=one is row.first,
            )
            for one, other in ((row.first, row.second), (row.second, row.first))
            if one
        ]
    return sorted(rows)


def shown_name(player: Player | None, full: bool) -> str:
    return "" if player is None else player.label if full else player.public_name
