"""Who makes the top cut, and everyone's place once it has been played."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import NamedTuple

from events.swiss.divisions import Division
from events.swiss.records import MAX_ROUNDS, RESULTS, WINS, PlayedMatch, Result
from events.swiss.ruleset import SwissRules
from events.swiss.standings import Standing, Step
from events.swiss.wording import counted


class CutError(ValueError):
    """The message is written for the organiser."""


class Note(NamedTuple):
    text: str
    source: str


@dataclass(frozen=True, slots=True)
class Cut:
    # First seed first. None is a vacancy, whose opponent goes through.
    seeds: tuple[str | None, ...]
    notes: tuple[Note, ...]


def select_cut(
    rules: SwissRules,
    standings: Sequence[Standing],
    size: int,
    *,
    asymmetrical: bool = False,
    withdrawn: Collection[str] = (),
) -> Cut:
    """Seed a cut from one division's standings, as they stood when the Swiss ended.

    Players who had dropped by then are passed over. `withdrawn` are those who left, or were disqualified,
    after that and before the cut's first match: the games differ on whether they are replaced.
    """
    if len({row.division for row in standings}) > 1:
        raise CutError("Each division has its own top cut: pass the standings of one.")
    candidates = [row for row in standings if not row.dropped]
    notes = []
    if any(row.id in withdrawn for row in candidates[:size]):
        filled = "the next in the standings moves up" if rules.cut.fills_vacancies else "nobody moves up"
        notes.append(Note(f"A qualifier has left, and {filled}.", rules.cut.seeding_source))
    if rules.cut.fills_vacancies:
        candidates = [row for row in candidates if row.id not in withdrawn]
    if size < 2 or len(candidates) < 2:
        raise CutError("A top cut needs at least two places, and two players who are still in the event.")

    size = min(size, len(candidates))
    if asymmetrical:
        line = candidates[size - 1].points
        level = sum(row.points >= line for row in candidates)
        size = max(size, min(level, rules.cut.asymmetrical_limit))
        limit = "" if size == level else f", and the cut takes the best {size}"
        text = f"{level} players have {counted(line, 'point')} or more{limit}."
        notes.append(Note(text, rules.cut.seeding_source))
    if size < len(candidates) and candidates[size - 1].ahead_of(candidates[size]) is Step.CHANCE:
        text = "The last place was drawn at random among players who are level on every tiebreak."
        notes.append(Note(text, rules.cut.cut_line_source))
    return Cut(tuple(None if row.id in withdrawn else row.id for row in candidates[:size]), tuple(notes))


def final_standings(
    swiss: Sequence[Standing], cut_matches: Sequence[PlayedMatch], qualifiers: Collection[str | None]
) -> list[Standing]:
    """Qualifiers first, by how far they have gone and then by Swiss order; everyone else as they were.

    A match played after a loss is the third-place match. With no Swiss rounds at all, those who went out
    together rank as the players who beat them do.
    """
    out_in: dict[str, int] = {}
    beaten_by: dict[str, str | None] = {}
    won_playoff = set()
    for match in sorted(cut_matches, key=attrgetter("round")):
        sides = ((match.first, match.second), (match.second, match.first))
        for (player, opponent), result in zip(sides, RESULTS[match.outcome], strict=True):
            if player in out_in and result in WINS:
                won_playoff.add(player)
            elif player is not None and player not in out_in and result in (Result.LOSS, Result.MISSED):
                out_in[player], beaten_by[player] = match.round, opponent

    had_swiss = any(row.wins or row.losses or row.ties for row in swiss)
    in_cut = set(qualifiers)

    def progress(player: str) -> tuple[int, ...]:
        if player not in in_cut:
            return (0,)
        reached = out_in.get(player, MAX_ROUNDS + 1)
        victor = None if had_swiss else beaten_by.get(player)
        went_further = victor is not None and out_in.get(victor, MAX_ROUNDS + 1) > reached
        return (reached, player in won_playoff, *(progress(victor) if victor and went_further else ()))

    return renumbered(sorted(swiss, key=lambda row: progress(row.id), reverse=True))


def with_knockout_records(
    rules: SwissRules, rows: Sequence[Standing], matches: Sequence[PlayedMatch]
) -> list[Standing]:
    """With no Swiss rounds, a player's record is that of the bracket. The order stays."""
    results = defaultdict(list)
    for match in matches:
        for player, result in zip((match.first, match.second), RESULTS[match.outcome], strict=True):
            results[player].append(result)

    def recorded(row: Standing) -> Standing:
        own = results[row.id]
        wins, ties = sum(result in WINS for result in own), own.count(Result.TIE)
        points = sum(map(rules.points_for, own))
        return replace(row, points=points, wins=wins, ties=ties, losses=len(own) - wins - ties)

    return list(map(recorded, rows))


def merged_by_division(by_pod: Sequence[Sequence[Standing]]) -> list[Standing]:
    """Masters, then Seniors, then Juniors, each best first."""
    rows: list[Standing] = []
    for division in ("", *reversed(Division)):
        # A division is in one pod, unless the birth years or the date were changed after the start.
        shares = ([row for row in pod_rows if row.division == division] for pod_rows in by_pod)
        rows += heapq.merge(*shares, key=lambda row: (row.points, row.owp, row.oowp), reverse=True)
    return renumbered(rows)


def renumbered(rows: Sequence[Standing]) -> list[Standing]:
    """The rows with places that count down each division in this order."""
    places: Counter[str] = Counter()
    placed = []
    for row in rows:
        places[row.division] += 1
        placed.append(row if row.place == places[row.division] else replace(row, place=places[row.division]))
    return placed
