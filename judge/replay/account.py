"""A line of play as it is read: its actions, with the steps that change nothing folded away."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from judge.engine.kernel.dispute import Action
from judge.engine.kernel.notation import write_key
from judge.engine.kernel.run import Decision
from judge.engine.kernel.steps import Step
from judge.engine.kernel.trace import Played, Trace
from judge.replay.faults import is_taken_back
from judge.replay.names import spoken
from judge.replay.presenting import Moment
from judge.replay.replaying import Replayed

_NEARBY_ACTIONS = 5
_NEARBY_STEPS = 30
_MOST_ACTIONS_UNFOLDED = 4


class Stretch(NamedTuple):
    matters: bool
    steps: list[tuple[int, Step[Any]]]


class Told(NamedTuple):
    """One action. It has no `played` if the replay stops short of it."""

    position: int
    action: Action
    words: str
    played: Played | None
    stretches: Sequence[Stretch]
    answers: Sequence[tuple[str, Decision]]
    is_taken_back: bool


def account_of(current: Replayed, line: int, moment: Moment) -> list[Told]:
    """Only around this moment, so that the work is the same at any depth in a game."""
    actions, trace = current.dispute.branches[line].actions, moment.trace
    first = max(0, moment.position - _NEARBY_ACTIONS)
    told = []
    for position, action in enumerate(actions[first : moment.position + _NEARBY_ACTIONS + 1], first):
        words = spoken(current.rules, action.text, current.board_before(line, position))
        if position >= len(trace.played):
            told.append(Told(position, action, words, None, (), (), False))
            continue
        played = trace.played[position]
        around = moment.number if position == moment.position else played.first_step
        is_unfolded = (
            len(actions) <= _MOST_ACTIONS_UNFOLDED
            or position == moment.position
            or any(step.kind == "fault" for step in played.resolution.steps)
        )
        steps = stretches(trace, played, around) if is_unfolded else []
        told.append(
            Told(
                position, action, words, played, steps, list(_answers(played, around)), is_taken_back(played)
            )
        )
    return told


def stretches(trace: Trace, played: Played, around: int) -> list[Stretch]:
    numbered = enumerate(played.resolution.steps, played.first_step)
    near = [(number, step) for number, step in numbered if abs(number - around) <= _NEARBY_STEPS]
    causes = {name for name, _card in played.resolution.applied if name}

    def matters(numbered_step: tuple[int, Step[Any]]) -> bool:
        """A step that changes nothing still matters if it tells what a card's text did."""
        number, step = numbered_step
        has_changed = step.board != trace.steps[number - 1].board
        return (
            has_changed or step.kind != "rule" or bool(step.seen) or any(name in step.text for name in causes)
        )

    return [Stretch(key, list(steps)) for key, steps in groupby(near, matters)]


def _answers(played: Played, around: int) -> Iterator[tuple[str, Decision]]:
    for each in played.resolution.decisions:
        if abs(played.first_step + each.steps_before - around) <= _NEARBY_STEPS:
            yield write_key(each.question.key, each.occurrence), each
