"""The players to be paired, as small integers, with all that pairing needs to know of their past."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from events.swiss.records import RESULTS, WINS, Entrant, PlayedMatch, invalid_match, positions
from events.swiss.ruleset import SwissRules

# The opponent of the player who has the bye.
BYE = -1

Pair = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Field:
    ids: list[str]
    points: list[int]
    byes: Counter[int]
    # The players to pair on each score, the highest score first.
    brackets: dict[int, list[int]]
    # One integer for each pair who have met, which is far cheaper to build than a set for each player.
    meetings: set[int]
    # The bye may go only to a player who has had no more than this many.
    byes_allowed: int

    @property
    def needs_bye(self) -> bool:
        return sum(map(len, self.brackets.values())) % 2 == 1

    def have_met(self, one: int, other: int) -> bool:
        size = len(self.ids)
        return (one * size + other if one < other else other * size + one) in self.meetings

    def may_have_bye(self, player: int) -> bool:
        return self.byes[player] <= self.byes_allowed


def read_field(
    rules: SwissRules,
    entrants: Sequence[Entrant],
    matches: Sequence[PlayedMatch],
    *,
    sitting_out: Collection[str],
    allow_second_bye: bool,
) -> Field:
    # Sorted, so that the order in which a database returns its rows cannot change a round.
    entrants = sorted(entrants, key=lambda entrant: entrant.id)
    points, byes, meetings = _tally(rules, positions(entrants), matches)
    playing = [i for i, entrant in enumerate(entrants) if entrant.active and entrant.id not in sitting_out]
    brackets: dict[int, list[int]] = {score: [] for score in sorted({points[i] for i in playing})[::-1]}
    for player in playing:
        brackets[points[player]].append(player)
    byes_allowed = min((byes[player] for player in playing), default=0) if allow_second_bye else 0
    return Field([entrant.id for entrant in entrants], points, byes, brackets, meetings, byes_allowed)


def _tally(
    rules: SwissRules, position: dict[str, int], matches: Sequence[PlayedMatch]
) -> tuple[list[int], Counter[int], set[int]]:
    size = len(position)
    points = [0] * size
    byes: Counter[int] = Counter()
    meetings: set[int] = set()
    alone = {outcome: first for outcome, (first, second) in RESULTS.items() if second is None}
    gains = {
        outcome: (rules.points_for(first), rules.points_for(second))
        for outcome, (first, second) in RESULTS.items()
        if second is not None
    }
    for match in matches:
        try:
            first = position[match.first]
            if match.second is None:
                result = alone[match.outcome]
                points[first] += rules.points_for(result)
                byes[first] += result in WINS
                continue
            second = position[match.second]
            first_gain, second_gain = gains[match.outcome]
        except KeyError:
            raise invalid_match(match, position) from None
        if first == second:
            raise invalid_match(match, position)
        points[first] += first_gain
        points[second] += second_gain
        meetings.add(first * size + second if first < second else second * size + first)
    return points, byes, meetings
