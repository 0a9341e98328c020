"""A bare name means the card that is legal on the day.

The engine has no clock, and refuses a name that several cards share. So such a name is written out with
its number before a dispute is replayed or stored, and then means the same card for good.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import Any

from cards.catalogue.card import Card
from decklists.checker import Severity, Terms, checker_for
from decklists.checker.game import GameRules
from decklists.checker.games import default_format
from judge.engine.kernel.dispute import Action, Answer, Dispute, Entry
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.notation import LINE_BREAK, tidy, write_key
from judge.engine.kernel.phrases import read_command
from judge.engine.kernel.questions import Question
from judge.engine.kernel.rules import AnyRules
from judge.engine.kernel.run import Stop
from judge.engine.kernel.sheet import Sheet, read_pile
from judge.engine.kernel.trace import replay

_SEPARATOR = re.compile(r"( ?[,;] ?)")
Lines = Iterator[tuple[int | None, str]]


def is_playable(deck_rules: GameRules[Any], card: Card) -> bool:
    problem = deck_rules.card_problem(card, False)
    return deck_rules.in_main_deck(card) and not (problem and problem.severity == Severity.ERROR)


def with_numbers(text: str, dispute: Dispute, rules: AnyRules, day: date) -> str:
    """The text of this dispute, with a number after each bare name that needs one. No line moves."""
    changed = dict(Naming(rules, dispute, day).changed_lines())
    if not changed:
        return text
    return "\n".join(changed.get(number, line) for number, line in enumerate(LINE_BREAK.split(text), start=1))


class Naming:
    def __init__(self, rules: AnyRules, dispute: Dispute, day: date) -> None:
        self._rules = rules
        self._dispute = dispute
        self._day = day
        self._written: dict[str, str] = {}
        """How each name that has been read is to be written."""

    @cached_property
    def _deck_rules(self) -> GameRules[Any]:
        game = self._dispute.game
        return checker_for(Terms(game, default_format(game), self._day), self._rules.cards).rules

    def changed_lines(self) -> Lines:
        Sheet(self._dispute.board, self._rules.layout, self.find)
        board = tuple(replace(each, value=self._in_list(each.value)) for each in self._dispute.board)
        for before, entry in zip(self._dispute.board, board, strict=True):
            if entry != before:
                yield entry.line, f"{entry.key}: {entry.value}"
        for branch in self._dispute.branches:
            actions = tuple(map(self._in_action, branch.actions))
            yield from (
                (action.line, action.text)
                for before, action in zip(branch.actions, actions, strict=True)
                if action != before
            )
            yield from self._answers(board, actions)

    def find(self, name: str) -> Any:
        found = self._rules.candidates(name)
        legal = [card for card in found if is_playable(self._deck_rules, card)] if len(found) > 1 else []
        card = legal[0] if len(legal) == 1 else self._rules.find_card(name, legal)
        self._written[name] = self._rules.write_card(card) if legal else name
        return card

    def _in_list(self, value: str) -> str:
        """Each item ends with its card, after any id, count or detail."""
        items = _SEPARATOR.split(value)
        for place, item in enumerate(items):
            if name := max(filter(item.endswith, self._written), key=len, default=""):
                items[place] = item.removesuffix(name) + self._written[name]
        return "".join(items)

    def _in_action(self, action: Action) -> Action:
        try:
            return replace(action, text=self.in_sentence(action.text))
        except UnreadableError as error:
            raise UnreadableError(error.cause, action.line) from None

    def in_sentence(self, text: str) -> str:
        phrase, words = read_command(text, self._rules.phrases_for(text))
        named = dict(words)
        for slot in phrase.slots:
            if slot.kind == "card":
                self.find(words[slot.name])
                named[slot.name] = self._written[words[slot.name]]
        return text if named == words else phrase.write(**named)

    def _answers(self, board: tuple[Entry, ...], actions: tuple[Action, ...]) -> Lines:
        """Only the replay can tell an answer that names a new card from one that picks a card on offer."""
        trace = replay(self._rules, replace(self._dispute, board=board).with_actions(0, actions))
        if not (trace.stop and trace.stop.problem):
            return
        *done, _ = trace.played
        position = done[-1].resolution.board if done else trace.steps[0].board
        for action in actions[len(done) :]:
            command = self._rules.read_action(action.text)
            while (resolution := self._rules.resolve(position, command, action)).stop:
                if not (answer := self._with_number(action, resolution.stop)):
                    return
                yield answer.line, f"- {write_key(answer.key, answer.occurrence)}: {answer.value}"
                action = action.answering(answer)
            position = resolution.board

    def _with_number(self, action: Action, stop: Stop) -> Answer | None:
        if not (stop.question and (answer := action.answer_to(stop.question.key, stop.occurrence))):
            return None
        value = self.in_answer(stop.question, answer.value)
        return None if value == answer.value else replace(answer, value=tidy(value))

    def in_answer(self, question: Question[Any], value: str) -> str:
        with suppress(UnreadableError):  # the question says what is wrong with it
            if question.entry == "override":
                return self.in_sentence(value)
            if question.entry == "card":
                read_pile(value, self.find)
                return self._in_list(value)
        return value
