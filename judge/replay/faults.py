"""A trace's faults with what a penalty turns on: who offended, and whether the game can be put back."""

from bisect import bisect_right
from typing import Any

from judge.engine.kernel.run import ILLEGAL
from judge.engine.kernel.steps import PLAYERS
from judge.engine.kernel.trace import Fault, Played, Trace
from judge.replay.names import PIECE_NAMED, PLAYER_NAMED


def faults_of(trace: Trace) -> list[dict[str, Any]]:
    """As plain data, since a ruling keeps them."""
    return [
        fault._asdict() | {"seen_since": list(fault.seen_since)} | _bearing(trace, fault)
        for fault in trace.faults
    ]


def is_taken_back(played: Played) -> bool:
    return any(
        each.question.key == ILLEGAL and not each.chosen.meaning for each in played.resolution.decisions
    )


def _bearing(trace: Trace, fault: Fault) -> dict[str, str]:
    if not fault.step:
        return {"offender": _named_in(fault.message), "rewind": ""}
    played = trace.played[bisect_right(trace.played, fault.step, key=lambda each: each.first_step) - 1]
    if fault.seen_since:
        rewind = "seen"
    elif trace.stop:
        rewind = "open"
    else:
        rewind = "stopped" if is_taken_back(played) else "clean"
    return {"offender": _offender(played, fault), "rewind": rewind}


def _offender(played: Played, fault: Fault) -> str:
    """Whoever made the choice that broke the rule, and else whoever took the action."""
    letter = played.action.text.split()[0].upper()
    actor = letter if letter in PLAYERS else ""
    for decision in played.resolution.decisions:
        is_at_fault = decision.chosen.barred and played.first_step + decision.steps_before == fault.step
        if is_at_fault and "turn player" not in fault.message:
            return _named_in(decision.question.prompt) or actor
    return actor


def _named_in(text: str) -> str:
    found = PLAYER_NAMED.search(text) or PIECE_NAMED.search(text)
    return found[1][0].upper() if found else ""
