"""Swiss standings: points, the two percentages, head-to-head, then the order of the entrants."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache
from itertools import groupby
from typing import NamedTuple

from events.swiss.history import read_history
from events.swiss.records import WINS, Entrant, PlayedMatch, Result
from events.swiss.ruleset import SwissRules
from events.swiss.tiebreaks import Tiebreaks


class Step(StrEnum):
    """The steps that can separate two players, in the order they are tried."""

    POINTS = "points"
    TARDINESS = "tardiness"
    OWP = "owp"
    OOWP = "oowp"
    HEAD_TO_HEAD = "head-to-head"
    CHANCE = "chance"
    OTHER = "other"
    """Never tried: it stands in public for a step that would tell of a penalty."""


@dataclass(frozen=True, slots=True)
class Standing:
    # Within the division.
    place: int
    id: str
    points: int
    wins: int
    losses: int
    ties: int
    owp: Fraction
    oowp: Fraction
    dropped: bool
    division: str = ""
    # The one player who is level on every figure and ranks lower for having lost to this one.
    beat: str | None = None
    tardy: bool = False

    def ahead_of(self, other: "Standing") -> Step:
        """The step that puts this player above one who ranks lower in the Swiss."""
        differences = (
            (Step.POINTS, self.points != other.points),
            (Step.TARDINESS, self.tardy != other.tardy),
            (Step.OWP, self.owp != other.owp),
            (Step.OOWP, self.oowp != other.oowp),
            (Step.HEAD_TO_HEAD, self.beat == other.id),
        )
        return next((step for step, differs in differences if differs), Step.CHANCE)


class Merit(NamedTuple):
    """What players are sorted by, in order; more is better."""

    points: int
    punctual: bool
    owp: int
    oowp: int


class Ranking:
    """The working behind the standings. Players are indexes into `entrants`."""

    def __init__(
        self,
        rules: SwissRules,
        entrants: Sequence[Entrant],
        matches: Sequence[PlayedMatch],
        *,
        total_rounds: int | None = None,
        restart_after: int | None = None,
    ) -> None:
        self.rules = rules
        self.entrants = entrants
        self.history = read_history(entrants, matches)
        self.tiebreaks = Tiebreaks(
            rules.tiebreaks, entrants, self.history, total_rounds=total_rounds, restart_after=restart_after
        )
        self._points = {result: rules.points_for(result) for result in (*Result, None)}
        self.merits = {i: self._merit(i) for i, entrant in enumerate(entrants) if not entrant.disqualified}
        self._beat: dict[int, str] = {}
        self.order = self._order()

    def standings(self) -> list[Standing]:
        as_fraction = cache(lambda figure: Fraction(figure, self.tiebreaks.unit))
        places: Counter[str] = Counter()
        rows = []
        for player in self.order:
            entrant, merit = self.entrants[player], self.merits[player]
            results = self.history.results[player]
            wins, ties = sum(map(WINS.__contains__, results)), results.count(Result.TIE)
            places[entrant.division] += 1
            rows.append(
                Standing(
                    place=places[entrant.division],
                    id=entrant.id,
                    points=merit.points,
                    wins=wins,
                    losses=len(results) - results.count(None) - wins - ties,
                    ties=ties,
                    owp=as_fraction(merit.owp),
                    oowp=as_fraction(merit.oowp),
                    dropped=entrant.dropped,
                    division=entrant.division,
                    beat=self._beat.get(player),
                    tardy=not merit.punctual,
                )
            )
        return rows

    def _merit(self, player: int) -> Merit:
        return Merit(
            points=sum(map(self._points.__getitem__, self.history.results[player])),
            punctual=not (self.rules.tiebreaks.tardy_ranks_last and self.entrants[player].tardy),
            owp=self.tiebreaks.owp(player, self.history.latest_round),
            oowp=self.tiebreaks.oowp(player),
        )

    def _order(self) -> list[int]:
        order = []
        merit = self.merits.__getitem__
        # The sort is stable even in reverse, so equals stay in the order of the entrants.
        for _, group in groupby(sorted(self.merits, key=merit, reverse=True), key=merit):
            level = list(group)
            if len(level) == 2 and (lead := self._wins_over(*level) - self._wins_over(*reversed(level))):
                if lead < 0:
                    level.reverse()
                self._beat[level[0]] = self.entrants[level[1]].id
            order += level
        return order

    def _wins_over(self, player: int, opponent: int) -> int:
        rounds = zip(self.history.opponents[player], self.history.results[player], strict=True)
        return list(rounds).count((opponent, Result.WIN))


def standings(
    rules: SwissRules,
    entrants: Sequence[Entrant],
    matches: Sequence[PlayedMatch],
    *,
    total_rounds: int | None = None,
    restart_after: int | None = None,
) -> list[Standing]:
    """Everyone but the disqualified, best first. Pass Swiss matches only, and leave out open ones.

    `total_rounds` is the number of Swiss rounds planned: it tells a player who has just dropped from one who
    finished. With `restart_after`, percentages start again after that round, as at two-day events until 2024.
    """
    ranking = Ranking(rules, entrants, matches, total_rounds=total_rounds, restart_after=restart_after)
    return ranking.standings()
