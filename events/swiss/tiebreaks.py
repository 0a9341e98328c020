"""Win percentages and their averages, as they stand after any round.

Every figure is an integer count of one tiny unit, chosen so that each division comes out whole. That is as
exact as `Fraction` and many times faster.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from math import lcm
from operator import add
from typing import NamedTuple

from events.swiss.history import NOBODY, History
from events.swiss.records import WINS, Entrant, Result
from events.swiss.ruleset import TiebreakRules


class _Tally(NamedTuple):
    """What every player's win percentage is worked out from, after one round."""

    wins: list[int]
    ties: list[int]
    rounds: list[int]
    capped: list[bool]


class Tiebreaks:
    """Players are indexes into `entrants`, and `after` is the last round that a figure takes in."""

    def __init__(
        self,
        rules: TiebreakRules,
        entrants: Sequence[Entrant],
        history: History,
        *,
        total_rounds: int | None,
        restart_after: int | None,
    ) -> None:
        self.rules = rules
        self.history = history
        self._restart_after = restart_after
        # A win percentage, its average and the average of that each divide by a number of rounds.
        self.unit = 10_000 * lcm(*range(1, history.latest_round + 1)) ** 3
        self._step = None if rules.average_step is None else int(rules.average_step * self.unit)
        # The round after which each player's tiebreaks are taken.
        self.final_rounds = [
            last if rules.freeze_on_leaving and not entrant.active else history.latest_round
            for entrant, last in zip(entrants, history.last_rounds, strict=True)
        ]
        self.tallies = list(self._tallies(entrants, max(total_rounds or 0, history.latest_round)))
        bounded = cache(self._bounded)
        # By round, then player. The closing zero is NOBODY's, so a round with no opponent adds nothing.
        self.win_percentages = {
            after: [*map(bounded, *self.tallies[after]), 0] for after in set(self.final_rounds)
        }
        self._owps: dict[int, dict[int, int]] = {after: {} for after in self.win_percentages}

    def rounds_counted(self, after: int) -> slice:
        restarted = self._restart_after is not None and after > self._restart_after
        return slice(self._restart_after if restarted else 0, after)

    def unbounded(self, wins: int, ties: int, rounds: int) -> Fraction:
        """A win percentage before its floor and cap."""
        share = (wins + ties * self.rules.tie_share) / rounds if rounds else Fraction(0)
        step = self.rules.win_step
        return share if step is None else share // step * step

    def owp(self, player: int, after: int) -> int:
        after = min(after, self.final_rounds[player])
        known = self._owps[after]
        if player not in known:
            counted = self.rounds_counted(after)
            opponents = self.history.opponents[player][counted]
            total = sum(map(self.win_percentages[after].__getitem__, opponents))
            perfect = 0
            if self.rules.awarded_bye_is_perfect_opponent:
                perfect = self.history.results[player][counted].count(Result.AWARDED_BYE)
            faced = len(opponents) - opponents.count(NOBODY)
            known[player] = self._average(total + perfect * self.unit, faced + perfect)
        return known[player]

    def oowp(self, player: int) -> int:
        after = self.final_rounds[player]
        opponents = self.history.opponents[player][self.rounds_counted(after)]
        figures = [self.owp(opponent, after) for opponent in opponents if opponent != NOBODY]
        return self._average(sum(figures), len(figures))

    def _tallies(self, entrants: Sequence[Entrant], total_rounds: int) -> Iterator[_Tally]:
        """One for each round, starting with round 0."""
        left_out = {None} if self.rules.over_all_rounds else {None, Result.BYE}
        is_win = (WINS - left_out).__contains__
        is_tie = {Result.TIE}.__contains__
        is_round = (set(Result) - left_out).__contains__
        last_rounds = self.history.last_rounds
        active = [entrant.active for entrant in entrants]
        # The cap starts with the last round of a player who left early.
        capped_from = [
            last if (entrant.dropped or entrant.disqualified) and last < total_rounds else total_rounds + 1
            for entrant, last in zip(entrants, last_rounds, strict=True)
        ]
        wins = ties = rounds = zeros = [0] * len(entrants)
        yield _Tally(wins, ties, rounds, [False] * len(entrants))
        for after, results in enumerate(zip(*self.history.results, strict=True), start=1):
            start = self.rounds_counted(after).start
            if after == start + 1:
                wins = ties = rounds = zeros
            wins = list(map(add, wins, map(is_win, results)))
            ties = list(map(add, ties, map(is_tie, results)))
            if self.rules.over_all_rounds:
                # A match that is still being played does not count against anyone yet.
                playing = (each and last < after for each, last in zip(active, last_rounds, strict=True))
                rounds = [after - start - each for each in playing]
            else:
                rounds = list(map(add, rounds, map(is_round, results)))
            yield _Tally(wins, ties, rounds, [first <= after for first in capped_from])

    def _bounded(self, wins: int, ties: int, rounds: int, capped: bool) -> int:
        cap = self.rules.dropped_cap if capped else Fraction(1)
        return int(min(max(self.unbounded(wins, ties, rounds), self.rules.floor), cap) * self.unit)

    def _average(self, total: int, count: int) -> int:
        mean = total // count if count else 0
        if self._step is None:
            return mean
        steps, remainder = divmod(mean, self._step)
        rounds_up = 2 * remainder > self._step or (2 * remainder == self._step and steps % 2 == 1)
        return (steps + rounds_up) * self._step
