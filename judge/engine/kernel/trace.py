"""A line of play, resolved from the entered board to wherever it stops."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from cards.catalogue.names import fold
from foundation.languages.marking import say
from judge.engine.kernel.dispute import REMARKS, UNCHECKED, Action, Answer, Dispute, Entry
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.rules import AnyRules, Resolution
from judge.engine.kernel.run import ILLEGAL, Outcome, Stop
from judge.engine.kernel.steps import Step

MAX_STEPS = 20_000
_MOST_SIGHTINGS = 20


class Fault(NamedTuple):
    line: int | None
    message: str
    source: str
    step: int
    seen_since: tuple[str, ...] = ()
    """The first hidden cards shown after this fault. With none, the game can be put back exactly."""


class Unchecked(NamedTuple):
    line: int | None
    reason: str


class Played(NamedTuple):
    action: Action
    resolution: Resolution[Any]
    first_step: int

    @property
    def unused(self) -> list[Answer]:
        """Answers that nothing asked for, such as those left behind by an edit."""
        if self.resolution.stop:
            return []
        asked = {(fold(decision.question.key), decision.occurrence) for decision in self.resolution.decisions}
        return [
            answer for answer in self.action.answers if answer.slot not in asked and answer.key not in REMARKS
        ]


@dataclass(frozen=True)
class Trace:
    rules: AnyRules
    steps: Sequence[Step[Any]]
    """The first is the board as entered."""
    played: Sequence[Played]
    board_faults: Sequence[Fault]

    @property
    def board(self) -> Any:
        return self.played[-1].resolution.board if self.played else self.steps[0].board

    @property
    def stop(self) -> Stop | None:
        return self.played[-1].resolution.stop if self.played else None

    @property
    def outcome(self) -> Outcome:
        return self.stop.outcome if self.stop else "done"

    @cached_property
    def faults(self) -> list[Fault]:
        sightings = [(number, step.seen) for number, step in enumerate(self.steps) if step.seen]
        faults = list(self.board_faults)
        for played in self.played:
            for offset, step in enumerate(played.resolution.steps):
                if step.kind == "fault":
                    number = played.first_step + offset
                    later = sightings[bisect_right(sightings, (number + 1, "")) :][:_MOST_SIGHTINGS]
                    since = tuple(dict.fromkeys(seen for _, seen in later))
                    faults.append(
                        Fault(_line_at_fault(played, offset), step.text, step.source, number, since)
                    )
        return faults

    @cached_property
    def unchecked(self) -> list[Unchecked]:
        return [item for played in self.played for item in self._taken_on_trust(played)]

    def _taken_on_trust(self, played: Played) -> Iterator[Unchecked]:
        if played.action.log_line:
            # The log's reader has weighed the doubts already, and says which lines they touch.
            remarks = (answer for answer in played.action.answers if answer.key == UNCHECKED)
            yield from (Unchecked(answer.line, answer.value) for answer in remarks)
        else:
            yield from self._left_to_the_judge(played)
        earlier = self.rules.unchecked_text(self.steps[played.first_step - 1].board)
        for caveat in self.rules.unchecked_text(played.resolution.board):
            if caveat not in earlier:
                yield Unchecked(played.action.line, caveat)
        for answer in played.unused:
            yield Unchecked(
                answer.line, say("Nothing asked for “{key}”, so this answer was not used.", key=answer.key)
            )

    def _left_to_the_judge(self, played: Played) -> Iterator[Unchecked]:
        action, resolution, first_step = played
        if self.rules.read_action(action.text).phrase in self.rules.overrides:
            yield Unchecked(action.line, say("The judge set this by hand."))
        else:
            for caveat in self.rules.caveats(self.steps[first_step - 1].board):
                yield Unchecked(action.line, caveat)
        for decision in resolution.decisions:
            answer = action.answer_to(decision.question.key, decision.occurrence)
            if answer and decision.question.manual:
                yield Unchecked(
                    answer.line, say("The judge answered for unmodelled text: {key}.", key=answer.key)
                )


def _line_at_fault(played: Played, offset: int) -> int | None:
    """The line of the answer that broke the rule, or else that of the action."""
    for decision in played.resolution.decisions:
        if decision.steps_before == offset and decision.chosen.barred and decision.question.key != ILLEGAL:
            answer = played.action.answer_to(decision.question.key, decision.occurrence)
            return answer.line if answer else played.action.line
    return played.action.line


class _Position:
    """A board that is its own cache key, so that finding what follows it costs the same at any depth."""

    def __init__(self, resolution: Resolution[Any]) -> None:
        self.resolution = resolution


@lru_cache(maxsize=256)
def _entered(rules: AnyRules, entries: tuple[Entry, ...]) -> _Position:
    board = rules.build_board(rules.read_sheet(entries))
    first = Step(say("The board as the judge entered it."), rules.board_source, board, "judge")
    return _Position(Resolution(board, (first,), (), None, frozenset()))


@lru_cache(maxsize=4096)
def _after(rules: AnyRules, position: _Position, action: Action) -> _Position:
    return _Position(rules.resolve(position.resolution.board, rules.read_action(action.text), action))


def forget_positions() -> None:
    _entered.cache_clear()
    _after.cache_clear()


def check_actions(rules: AnyRules, dispute: Dispute) -> None:
    """Reads every action, even those that a replay would stop short of."""
    for branch in dispute.branches:
        for action in branch.actions:
            try:
                rules.read_action(action.text)
            except UnreadableError as error:
                raise UnreadableError(error.cause, action.line) from None


def replay(rules: AnyRules, dispute: Dispute, branch: int = 0) -> Trace:
    position = _entered(rules, dispute.board)
    check_actions(rules, dispute)
    steps = list(position.resolution.steps)
    board_faults = list(_board_faults(rules, dispute, position.resolution.board))
    played: list[Played] = []
    for action in dispute.branches[branch].actions:
        if len(steps) > MAX_STEPS:
            raise UnreadableError(
                say("A line of play has at most {most} steps.", most=MAX_STEPS), action.line
            )
        position = _after(rules, position, action)
        played.append(Played(action, position.resolution, len(steps)))
        steps += position.resolution.steps
        if position.resolution.stop:
            break
    return Trace(rules, steps, played, board_faults)


def _board_faults(rules: AnyRules, dispute: Dispute, board: Any) -> Iterator[Fault]:
    for subject, breach in rules.board_faults(board):
        yield Fault(rules.read_sheet(dispute.board).lines.get(subject), breach.message, breach.source, 0)
