"""One step of a replay, as its page shows it. The work is the same at any depth in a game."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from judge.engine.kernel.notation import write_key
from judge.engine.kernel.outcome import outcome_of
from judge.engine.kernel.picture import Picture, changed_parts
from judge.engine.kernel.questions import Option, Question
from judge.engine.kernel.run import Decision
from judge.engine.kernel.steps import Step
from judge.engine.kernel.trace import Played, Trace
from judge.replay.faults import faults_of

_NEARBY_STEPS = 20
_MOST_NUMBER_BUTTONS = 11


class Asking(NamedTuple):
    """A question as a form: the open one, or an earlier one whose answer is being changed."""

    question: Question[Any]
    key: str
    action: int
    problem: str = ""

    @property
    def legal(self) -> list[Option[Any]]:
        least, most = self.question.bounds
        if self.question.entry == "number" and not self.needs_typing:
            return [Option(str(number), number) for number in range(least, most + 1)]
        return [option for option in self.question.options if not option.barred]

    @property
    def barred(self) -> list[Option[Any]]:
        return [option for option in self.question.options if option.barred]

    @property
    def needs_typing(self) -> bool:
        least, most = self.question.bounds
        return self.question.entry == "number" and most - least >= _MOST_NUMBER_BUTTONS


@dataclass(frozen=True)
class Moment:
    trace: Trace
    number: int

    @property
    def step(self) -> Step[Any]:
        return self.trace.steps[self.number]

    @property
    def last(self) -> int:
        return len(self.trace.steps) - 1

    @property
    def is_last(self) -> bool:
        return self.number == self.last

    @cached_property
    def position(self) -> int:
        """Of the action that this step belongs to; -1 for the board as entered."""
        if self.is_last:
            return len(self.trace.played) - 1
        return bisect_right(self.trace.played, self.number, key=lambda played: played.first_step) - 1

    @property
    def played(self) -> Played | None:
        return self.trace.played[self.position] if self.position >= 0 else None

    @cached_property
    def picture(self) -> Picture:
        return self.trace.rules.draw(self.trace.board if self.is_last else self.step.board)

    @cached_property
    def changed(self) -> set[str]:
        if not self.number:
            return set()
        before, after = (
            self.trace.rules.draw(self.trace.steps[n].board) for n in (self.number - 1, self.number)
        )
        return changed_parts(before, after)

    @property
    def caveats(self) -> list[str]:
        return self.trace.rules.caveats(self.step.board)

    @property
    def assumptions(self) -> list[str]:
        return self.trace.rules.assumptions(self.trace.steps[0].board)

    @cached_property
    def outcome(self) -> list[str]:
        return outcome_of(
            self.trace.rules.draw(self.trace.steps[0].board), self.trace.rules.draw(self.trace.board)
        )

    @cached_property
    def faults(self) -> list[dict[str, Any]]:
        return faults_of(self.trace)

    @property
    def decisions(self) -> Iterator[tuple[str, int, Decision]]:
        """This action's answers, each with its key and the step at which it was asked."""
        if played := self.played:
            for each in played.resolution.decisions:
                if (
                    abs((asked_at := played.first_step + each.steps_before - 1) - self.number)
                    <= _NEARBY_STEPS
                ):
                    yield write_key(each.question.key, each.occurrence), asked_at, each

    @property
    def reading_key(self) -> str:
        """Of the choice between readings that this step reports, if it does."""
        asked = (key for key, asked_at, _ in self.decisions if asked_at == self.number - 1)
        return [*asked][-1] if self.step.kind == "reading" else ""

    @property
    def open_question(self) -> Asking | None:
        stop = self.trace.stop
        if not (self.is_last and stop and stop.question):
            return None
        return Asking(
            stop.question, write_key(stop.question.key, stop.occurrence), self.position, stop.problem
        )
