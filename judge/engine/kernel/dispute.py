"""A dispute as written: a board, and one or more lines of play. Every edit gives a new value."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from cards.catalogue.names import fold
from judge.engine.kernel.questions import Question

WHAT_HAPPENED = "What happened"
LOG_LINE, UNCHECKED = REMARKS = ("log line", "unchecked")
"""Keys under an action that was read from a log. They answer no question."""


@dataclass(frozen=True)
class Entry:
    """One line of the board, such as `A life: 7`."""

    key: str
    value: str
    line: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Answer:
    key: str
    occurrence: int
    value: str
    line: int | None = field(default=None, compare=False)

    @property
    def slot(self) -> tuple[str, int]:
        return fold(self.key), self.occurrence


@dataclass(frozen=True)
class Action:
    text: str
    answers: tuple[Answer, ...] = ()
    line: int | None = field(default=None, compare=False)

    def to(self, question: Question[Any], occurrence: int) -> str | None:
        answer = self.answer_to(question.key, occurrence)
        return answer.value if answer else None

    def answer_to(self, key: str, occurrence: int) -> Answer | None:
        return self._by_slot.get((fold(key), occurrence))

    def answering(self, answer: Answer) -> "Action":
        return replace(self, answers=tuple({**self._by_slot, answer.slot: answer}.values()))

    @property
    def log_line(self) -> int | None:
        written = self.answer_to(LOG_LINE, 1)
        return int(written.value[:9]) if written and written.value.isdecimal() else None

    @cached_property
    def _by_slot(self) -> dict[tuple[str, int], Answer]:
        return {answer.slot: answer for answer in self.answers}


@dataclass(frozen=True)
class Branch:
    """A whole line of play, from the entered board."""

    name: str = WHAT_HAPPENED
    actions: tuple[Action, ...] = ()


@dataclass(frozen=True)
class Dispute:
    game: str
    title: str = ""
    player_names: tuple[str, str] = ("", "")
    board: tuple[Entry, ...] = ()
    branches: tuple[Branch, ...] = (Branch(),)
    """The first is what happened."""

    def with_actions(self, branch: int, actions: tuple[Action, ...]) -> "Dispute":
        changed = replace(self.branches[branch], actions=actions)
        return replace(self, branches=(*self.branches[:branch], changed, *self.branches[branch + 1 :]))

    def splicing(self, branch: int, position: int, *actions: Action) -> "Dispute":
        """Puts these actions in place of the one at this position, or after the last."""
        before = self.branches[branch].actions
        return self.with_actions(branch, (*before[:position], *actions, *before[position + 1 :]))

    def correcting(self, branch: int, start: int, end: int, *actions: Action) -> "Dispute":
        """Replaces a run of actions, in this line and in each that branched from it after them."""
        own = self.branches[branch].actions

        def shares(other: Branch) -> bool:
            return other.actions[:end] == own[:end]

        # What is added at the end, or changed in a line's copy of an earlier one, is that line's own.
        is_own = start >= len(own) or any(map(shares, self.branches[:branch]))
        corrected = self
        for number, each in enumerate(self.branches):
            if number == branch or (not is_own and shares(each)):
                corrected = corrected.with_actions(
                    number, (*each.actions[:start], *actions, *each.actions[end:])
                )
        return corrected

    def answering(self, branch: int, position: int, answer: Answer) -> "Dispute":
        """A changed answer also reaches the lines that branched later in the same action."""
        own = self.branches[branch].actions
        action, corrected = own[position], self
        old = action.answer_to(answer.key, answer.occurrence)
        parted = [
            number
            for number, each in enumerate(self.branches)
            if len(each.actions) > position
            and each.actions[:position] == own[:position]
            and each.actions[position].text == action.text
            and old in each.actions[position].answers
        ]
        if parted[:1] != [branch]:
            return self.correcting(branch, position, position + 1, action.answering(answer))
        for number in parted:
            theirs = self.branches[number].actions[position]
            corrected = corrected.splicing(number, position, theirs.answering(answer))
        return corrected

    def branching(self, branch: int, keep: int, name: str) -> "Dispute":
        """Adds a line of play that starts with the first `keep` actions of another."""
        return replace(self, branches=(*self.branches, Branch(name, self.branches[branch].actions[:keep])))
