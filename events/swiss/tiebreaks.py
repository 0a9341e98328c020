"""Win percentages and their averages, as they stand after any round.

Every figure is an integer count of one tiny unit, chosen so that each division comes out whole. That is as
exact as `Fraction` and many times faster.
"""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import lcm
from operator import attrgetter
from typing import NamedTuple

from events.swiss.records import (
    MAX_ROUNDS,
    RESULTS,
    WINS,
    Entrant,
    InvalidRecordsError,
    PlayedMatch,
    Result,
    invalid_match,
    positions,
)
from events.swiss.ruleset import TiebreakRules


class History:
    """One player's rounds in order, as parallel lists."""

    __slots__ = ("opponents", "results", "rounds")

    def __init__(self) -> None:
        self.rounds: list[int] = []
        self.opponents: list[int | None] = []
        self.results: list[Result] = []

    @property
    def last_round(self) -> int:
        return self.rounds[-1] if self.rounds else 0


def read_histories(entrants: Sequence[Entrant], matches: Sequence[PlayedMatch]) -> list[History]:
    position = positions(entrants)
    histories = [History() for _ in entrants]

    def record(player: int, number: int, opponent: int | None, result: Result) -> None:
        history = histories[player]
        if history.rounds and history.rounds[-1] == number:
            raise InvalidRecordsError(f"Player {entrants[player].id} has two matches in round {number}.")
        history.rounds.append(number)
        history.opponents.append(opponent)
        history.results.append(result)

    for match in sorted(matches, key=attrgetter("round")):
        if not 1 <= match.round <= MAX_ROUNDS:
            raise InvalidRecordsError(f"Rounds are numbered from 1 to {MAX_ROUNDS}, not {match.round}.")
        try:
            first = position[match.first]
            second = None if match.second is None else position[match.second]
        except KeyError:
            raise invalid_match(match, position) from None
        first_result, second_result = RESULTS[match.outcome]
        if first == second or (second is None) != (second_result is None):
            raise invalid_match(match, position)
        record(first, match.round, second, first_result)
        if second is not None and second_result is not None:
            record(second, match.round, first, second_result)
    return histories


class WinRate(NamedTuple):
    wins: int
    ties: int
    rounds: int
    capped: bool


class Tiebreaks:
    """Players are indexes into `entrants`, and `after` is the last round that a figure takes in."""

    def __init__(
        self,
        rules: TiebreakRules,
        entrants: Sequence[Entrant],
        histories: list[History],
        *,
        total_rounds: int | None,
        restart_after: int | None,
    ) -> None:
        self.rules = rules
        self.entrants = entrants
        self.histories = histories
        self.latest_round = max((history.last_round for history in histories), default=0)
        self.total_rounds = max(total_rounds or 0, self.latest_round)
        self.restart_after = restart_after
        # A win percentage, its average and the average of that each divide by a number of rounds.
        self.unit = 10_000 * lcm(*range(1, self.latest_round + 1)) ** 3
        self._final_rounds = [
            history.last_round if rules.freeze_on_leaving and not entrant.active else self.latest_round
            for entrant, history in zip(entrants, histories, strict=True)
        ]
        self._step = None if rules.average_step is None else int(rules.average_step * self.unit)
        self._by_rate: dict[WinRate, int] = {}
        self._win_percentages: dict[int, list[int | None]] = {}
        self._owps: dict[int, list[int | None]] = {}

    def final_round(self, player: int) -> int:
        """The round after which this player's tiebreaks are taken."""
        return self._final_rounds[player]

    def counted(self, player: int, after: int) -> slice:
        """The part of a player's history that counts."""
        rounds = self.histories[player].rounds
        return slice(bisect_right(rounds, self._rounds_forgotten(after)), bisect_right(rounds, after))

    def win_rate(self, player: int, after: int) -> WinRate:
        entrant, history = self.entrants[player], self.histories[player]
        results = history.results[self.counted(player, after)]
        wins, rounds = sum(map(WINS.__contains__, results)), len(results)
        if self.rules.over_all_rounds:
            still_playing = entrant.active and history.last_round < after
            rounds = after - self._rounds_forgotten(after) - still_playing
        else:
            byes = results.count(Result.BYE)
            wins, rounds = wins - byes, rounds - byes
        left_early = (entrant.dropped or entrant.disqualified) and history.last_round < self.total_rounds
        return WinRate(wins, results.count(Result.TIE), rounds, left_early and history.last_round <= after)

    def unbounded(self, rate: WinRate) -> Fraction:
        """A win percentage before its floor and cap."""
        share = (rate.wins + rate.ties * self.rules.tie_share) / rate.rounds if rate.rounds else Fraction(0)
        step = self.rules.win_step
        return share if step is None else share // step * step

    def win_percentage(self, player: int, after: int) -> int:
        rate = self.win_rate(player, after)
        if rate not in self._by_rate:
            cap = self.rules.dropped_cap if rate.capped else Fraction(1)
            self._by_rate[rate] = int(min(max(self.unbounded(rate), self.rules.floor), cap) * self.unit)
        return self._by_rate[rate]

    def owp(self, player: int, after: int) -> int:
        after = min(after, self._final_rounds[player])
        history, counted = self.histories[player], self.counted(player, after)
        figures = self._opponents_figures(player, after, self._win_percentages, self.win_percentage)
        if self.rules.awarded_bye_is_perfect_opponent:
            figures += [self.unit] * history.results[counted].count(Result.AWARDED_BYE)
        return self._average(figures)

    def oowp(self, player: int) -> int:
        return self._average(self._opponents_figures(player, self.final_round(player), self._owps, self.owp))

    def _opponents_figures(
        self, player: int, after: int, cache: dict[int, list[int | None]], work_out: Callable[[int, int], int]
    ) -> list[int]:
        if after not in cache:
            cache[after] = [None] * len(self.entrants)
        known = cache[after]
        figures = []
        for opponent in self.histories[player].opponents[self.counted(player, after)]:
            if opponent is not None:
                figure = known[opponent]
                if figure is None:
                    figure = known[opponent] = work_out(opponent, after)
                figures.append(figure)
        return figures

    def _rounds_forgotten(self, after: int) -> int:
        return self.restart_after if self.restart_after is not None and after > self.restart_after else 0

    def _average(self, figures: list[int]) -> int:
        if not figures:
            return 0
        mean = sum(figures) // len(figures)
        if self._step is None:
            return mean
        steps, remainder = divmod(mean, self._step)
        rounds_up = 2 * remainder > self._step or (2 * remainder == self._step and steps % 2 == 1)
        return (steps + rounds_up) * self._step
