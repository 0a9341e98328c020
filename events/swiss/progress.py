"""Who goes on to phase two, and when an event that runs until one player is undefeated is over."""

from collections.abc import Sequence
from dataclasses import replace

from events.swiss.history import read_history
from events.swiss.records import WINS, Entrant, PlayedMatch
from events.swiss.ruleset import SwissRules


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
    history = read_history(entrants, [match for match in matches if match.round <= phase_one_rounds])
    advanced = []
    for entrant, results, last_round in zip(entrants, history.results, history.last_rounds, strict=True):
        short = sum(map(rules.points_for, results)) < points_to_advance
        # Whoever played all of phase one finished their event, even if they also signed a drop slip.
        finished = last_round == phase_one_rounds or entrant.active
        advanced.append(replace(entrant, eliminated=True, dropped=False) if short and finished else entrant)
    return advanced


def undefeated(entrants: Sequence[Entrant], matches: Sequence[PlayedMatch]) -> list[str]:
    """The players still in who have won every round. A draw, or a round not played, ends the run."""
    history = read_history(entrants, matches)
    return [
        entrant.id
        for entrant, results in zip(entrants, history.results, strict=True)
        if entrant.active and WINS.issuperset(results)
    ]


def undefeated_is_decided(entrants: Sequence[Entrant], matches: Sequence[PlayedMatch]) -> bool:
    """Ask once a round is complete. If nobody is left undefeated, the standings name the winner."""
    return bool(matches) and len(undefeated(entrants, matches)) <= 1
