"""Who goes on to phase two, and when an event that runs until one player is undefeated is over."""

from collections.abc import Sequence
from dataclasses import replace

from events.swiss.records import WINS, Entrant, PlayedMatch
from events.swiss.ruleset import SwissRules
from events.swiss.tiebreaks import read_histories


def enter_phase_two(
    rules: SwissRules,
    entrants: Sequence[Entrant],
    matches: Sequence[PlayedMatch],
    *,
    phase_one_rounds: int,
    points_to_advance: int,
) -> list[Entrant]:
    """The same entrants, with those short of the points marked as eliminated.

    Later rounds are ignored, so the answer is the same whenever it is asked for and need not be stored.
    """
    phase_one = [match for match in matches if match.round <= phase_one_rounds]
    advanced = []
    for entrant, history in zip(entrants, read_histories(entrants, phase_one), strict=True):
        short = sum(map(rules.points_for, history.results)) < points_to_advance
        # Whoever played all of phase one finished their event, even if they also signed a drop slip.
        finished = history.last_round == phase_one_rounds or entrant.active
        advanced.append(replace(entrant, eliminated=True, dropped=False) if short and finished else entrant)
    return advanced


def undefeated(entrants: Sequence[Entrant], matches: Sequence[PlayedMatch]) -> list[str]:
    """The players still in who have won every round. A draw, or a round not played, ends the run."""
    rounds = max((match.round for match in matches), default=0)
    return [
        entrant.id
        for entrant, history in zip(entrants, read_histories(entrants, matches), strict=True)
        if entrant.active and sum(result in WINS for result in history.results) == rounds
    ]


def undefeated_is_decided(entrants: Sequence[Entrant], matches: Sequence[PlayedMatch]) -> bool:
    """Ask once a round is complete. If nobody is left undefeated, the standings name the winner."""
    return bool(matches) and len(undefeated(entrants, matches)) <= 1
