"""The arithmetic behind one player's place, as data for a page to show."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from events.swiss.history import NOBODY
from events.swiss.records import Entrant, PlayedMatch, Result
from events.swiss.ruleset import SwissRules
from events.swiss.standings import Ranking, Standing, Step
from events.swiss.tiebreaks import Tiebreaks
from events.swiss.wording import percent
from foundation.languages.marking import say, say_n


@dataclass(frozen=True, slots=True)
class RoundLine:
    round: int
    opponent: str | None
    result: Result
    points: int
    # What the round adds to each of the two averages; None where it is left out.
    win_percentage: Fraction | None
    owp: Fraction | None
    # How the win percentage comes about, or why the round is left out.
    working: str


@dataclass(frozen=True, slots=True)
class Neighbour:
    standing: Standing
    step: Step
    reason: str


@dataclass(frozen=True, slots=True)
class Arithmetic:
    standing: Standing
    lines: tuple[RoundLine, ...]
    # Set where the player has left and keeps the tiebreaks of this round.
    frozen_after: int | None
    # The next player each way in the same division.
    above: Neighbour | None
    below: Neighbour | None
    source: str


def explain_place(
    rules: SwissRules,
    entrants: Sequence[Entrant],
    matches: Sequence[PlayedMatch],
    player_id: str,
    *,
    total_rounds: int | None = None,
    restart_after: int | None = None,
) -> Arithmetic | None:
    """Takes the arguments of `standings`. None if the player has no place, as when disqualified."""
    ranking = Ranking(rules, entrants, matches, total_rounds=total_rounds, restart_after=restart_after)
    return Explainer(ranking).explain(player_id)


class Explainer:
    """Explains any number of places from one ranking."""

    def __init__(self, ranking: Ranking) -> None:
        self._ranking, rows = ranking, ranking.standings()
        self._by_id = {row.id: (player, row) for player, row in zip(ranking.order, rows, strict=True)}
        self._by_place = {(row.division, row.place): row for row in rows}

    def explain(self, player_id: str, *, for_staff: bool = False) -> Arithmetic | None:
        """Only the staff are told where a penalty decides a place."""
        if player_id not in self._by_id:
            return None
        ranking, rules, (player, own) = self._ranking, self._ranking.rules, self._by_id[player_id]
        above, below = (self._by_place.get((own.division, own.place + step)) for step in (-1, 1))
        final_round = ranking.tiebreaks.final_rounds[player]

        def neighbour(other: Standing, higher: Standing, lower: Standing) -> Neighbour:
            step = higher.ahead_of(lower) if for_staff else _public_step(higher, lower)
            return Neighbour(other, step, _reason(rules, step, higher, lower))

        return Arithmetic(
            standing=own,
            lines=_lines(ranking, player),
            frozen_after=final_round if 0 < final_round < ranking.history.latest_round else None,
            above=neighbour(above, above, own) if above else None,
            below=neighbour(below, own, below) if below else None,
            source=rules.tiebreak_source,
        )


def _lines(ranking: Ranking, player: int) -> tuple[RoundLine, ...]:
    tiebreaks, history = ranking.tiebreaks, ranking.history
    after = tiebreaks.final_rounds[player]
    rounds = zip(history.opponents[player], history.results[player], strict=True)
    lines = []
    for number, (opponent, result) in enumerate(rounds, start=1):
        if result is None:
            continue
        win_percentage = owp = None
        if number <= tiebreaks.rounds_counted(after).start:
            working: str = say("Left out: the percentages started again after phase one.")
        elif opponent != NOBODY:
            win_percentage = Fraction(tiebreaks.win_percentages[after][opponent], tiebreaks.unit)
            owp = Fraction(tiebreaks.owp(opponent, after), tiebreaks.unit)
            working = _working(ranking.rules, tiebreaks, opponent, after)
        elif result is Result.AWARDED_BYE and tiebreaks.rules.awarded_bye_is_perfect_opponent:
            win_percentage, working = Fraction(1), say("An awarded bye counts as an opponent on 100%.")
        else:
            working = say("Left out: there was no opponent.")
        opponent_id = None if opponent == NOBODY else ranking.entrants[opponent].id
        points = ranking.rules.points_for(result)
        lines.append(RoundLine(number, opponent_id, result, points, win_percentage, owp, working))
    return tuple(lines)


def _working(rules: SwissRules, tiebreaks: Tiebreaks, player: int, after: int) -> str:
    tally = tiebreaks.tallies[after]
    wins, ties, rounds = tally.wins[player], tally.ties[player], tally.rounds[player]
    plain = tiebreaks.unbounded(wins, ties, rounds)
    used = Fraction(tiebreaks.win_percentages[after][player], tiebreaks.unit)
    record = say_n("{count} win", "{count} wins", wins)
    if ties and (share := rules.tiebreaks.tie_share):
        tied = say_n("{count} tie", "{count} ties", ties)
        record = say("{wins} and {ties} (worth {share} a win)", wins=record, ties=tied, share=share)
    figure = percent(plain)
    if rules.tiebreaks.win_step and rounds and plain != Fraction(wins, rounds):
        figure = say("{figure} rounded down", figure=figure)
    if used > plain:
        figure = say("{figure}, raised to the minimum of {used}", figure=figure, used=percent(used))
    elif used < plain:
        figure = say("{figure}, held to {used} for leaving early", figure=figure, used=percent(used))
    places = {"record": record, "rounds": say_n("{count} round", "{count} rounds", rounds), "figure": figure}
    results = tiebreaks.history.results[player][tiebreaks.rounds_counted(after)]
    if Result.BYE in results and not rules.tiebreaks.over_all_rounds:
        return say("{record} in {rounds}, leaving out a bye, is {figure}.", **places)
    return say("{record} in {rounds} is {figure}.", **places)


def _public_step(higher: Standing, lower: Standing) -> Step:
    """In place of tardiness, the next step if it gives the same order, so that nothing stands out."""
    step = higher.ahead_of(lower)
    if step is not Step.TARDINESS:
        return step
    if (higher.owp, higher.oowp) > (lower.owp, lower.oowp):
        return higher.ahead_of(replace(lower, tardy=higher.tardy))
    return Step.OTHER


def _reason(rules: SwissRules, step: Step, higher: Standing, lower: Standing) -> str:
    first, second = rules.tiebreak_names
    match step:
        case Step.POINTS:
            return say_n(
                "{count} point against {lower}.",
                "{count} points against {lower}.",
                higher.points,
                lower=lower.points,
            )
        case Step.TARDINESS:
            return say("Level on points; a player with a loss for tardiness ranks lower.")
        case Step.OWP:
            return say(
                "Level on points; {first} is {figures}.",
                first=first,
                figures=_contrast(higher.owp, lower.owp),
            )
        case Step.OOWP:
            return say(
                "Level on points and {first}; {second} is {figures}.",
                first=first,
                second=second,
                figures=_contrast(higher.oowp, lower.oowp),
            )
        case Step.HEAD_TO_HEAD:
            return say("Level on points and both percentages; the winner of their match ranks higher.")
        case Step.CHANCE:
            return say(
                "Level on points and both percentages, and head-to-head does not apply; drawn at random."
            )
        case Step.OTHER:
            return say(
                "Level on points; the game's other tiebreak rules give this order. The staff can explain."
            )


def _contrast(higher: Fraction, lower: Fraction) -> str:
    """Two percentages, with as many decimals as it takes to show that they differ."""
    decimals = next((n for n in range(2, 10) if percent(higher, n) != percent(lower, n)), 10)
    return say("{higher} against {lower}", higher=percent(higher, decimals), lower=percent(lower, decimals))
