"""Sorts out which lines are one card's, using what the catalogue recognises."""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate, takewhile
from typing import Generic, TypeVar

from cards.catalogue.card import Card
from decklists.checker.game import GameRules, Identity
from decklists.checker.lines import Line

CardT = TypeVar("CardT", bound=Card)

_BARE_COUNT_AT_END = re.compile(r"(.*?\S)[\s:=–-]+(\d{1,2})")
_TITLE_LINES = 3
_USUAL_COPIES = 4


class Layout(Generic[CardT]):
    def __init__(self, rules: GameRules[CardT], identify: Callable[[str], Identity[CardT]]) -> None:
        self._rules = rules
        self._identify = identify
        self._size = rules.format.deck_size

    def one_card_a_line(self, lines: Sequence[Line]) -> Sequence[Line]:
        if any(line.count is None or not line.text for line in lines):
            lines = self._find_missing_counts(self._join_wrapped(self._counts_first(lines)))
        return self._without_numbered_title(_without_headings(lines))

    def _counts_first(self, lines: Sequence[Line]) -> Sequence[Line]:
        """Where each card ends with its count on a line of its own, moves that to the front."""
        if len(lines) < 2 or lines[-1].text or any(line.count and line.text for line in lines):
            return lines
        if lines[-2].count is not None or self._rules.is_set_code(lines[-2].text):
            return lines
        reordered: list[Line] = []
        start = 0
        for line in lines:
            reordered.insert(len(reordered) if line.text else start, line)
            start = start if line.text else len(reordered)
        return reordered

    def _join_wrapped(self, lines: Sequence[Line]) -> list[Line]:
        """A count, a name and a printing on successive lines, as text copied from a table often is."""
        joined: list[Line] = []
        awaits_number = False
        for line in lines:
            # A bare figure is the next card's count, unless the line before it was a set code.
            whole = self._joined(joined[-1], line) if joined and (line.text or awaits_number) else None
            awaits_number = whole is not None and bool(joined[-1].text) and self._rules.is_set_code(line.text)
            if whole:
                joined[-1] = whole
            else:
                joined.append(line)
        return joined

    def _joined(self, first: Line, second: Line) -> Line | None:
        if first.count is None or (second.count is not None and second.text):
            return None
        if not first.text:
            return Line(second.number, first.count, second.text) if second.text else None
        joined = first._replace(text=f"{first.text} {second.text or second.count}")
        if not second.text or self._rules.is_set_code(second.text):
            return joined
        alone, together = self._identify(first.text), self._identify(joined.text)
        completes_it = together.names_printing or (together.card and not alone.recognised)
        return joined if completes_it and not alone.names_printing else None

    def _find_missing_counts(self, lines: Sequence[Line]) -> list[Line]:
        found = [self._with_bare_count(line) if line.count is None else line for line in lines]
        copies = {line for line in found if line.count is None and self._identify(line.text).recognised}
        has_a_line_for_each_copy = len(copies) * 2 > self._size
        if has_a_line_for_each_copy and not any(line.count for line in found):
            return [line._replace(count=1) if line in copies else line for line in found]
        return found

    def _with_bare_count(self, line: Line) -> Line:
        """`Ultra Ball 4`, unless the figure reads as the card's number."""
        match = _BARE_COUNT_AT_END.fullmatch(line.text)
        if not match or int(match[2]) > self._size or not self._identify(match[1]).recognised:
            return line
        name, _, last_word = match[1].rpartition(" ")
        is_card_number = name and self._rules.is_set_code(last_word) and not self._rules.cards.named(match[1])
        return line if is_card_number else Line(line.number, int(match[2]), match[1])

    def _without_numbered_title(self, lines: Sequence[Line]) -> Sequence[Line]:
        """`2026 Regionals` above a list is a title, not 2,026 cards. `4 Zzyzx` may well be four cards."""
        for position, line in enumerate(lines[:_TITLE_LINES]):
            if line.count and self._identify(line.text).recognised:
                break
            if not (line.text and line.count and line.count > _USUAL_COPIES):
                continue
            counted = [
                (each.count, self._identify(each.text).card) for each in lines if each.count and each != line
            ]
            rest = sum(count for count, card in counted if not card or self._rules.in_main_deck(card))
            is_whole_without = rest == self._size and not looks_like_a_card(
                line.text, self._identify(line.text)
            )
            if is_whole_without or (rest and line.count >= self._size):
                title = Line(line.number, None, f"{line.count} {line.text}")
                return [*lines[:position], title, *lines[position + 1 :]]
        return lines


def looks_like_a_card(text: str, identity: Identity[CardT]) -> bool:
    return bool(identity.recognised or identity.suggestions or ends_like_a_printing(text))


def ends_like_a_printing(text: str) -> bool:
    return bool(re.search(r"\s\(?[A-Z0-9-]*[A-Z][A-Z0-9-]* [A-Z]{0,4}\d{1,3}[a-z]?\)?$", text))


def _without_headings(lines: Sequence[Line]) -> list[Line]:
    def heads_what_follows(position: int) -> bool:
        below = takewhile(lambda line: not line.may_be_heading, lines[position + 1 :])
        return (lines[position].count or 0) in accumulate(line.count or 0 for line in below)

    return [line for at, line in enumerate(lines) if not (line.may_be_heading and heads_what_follows(at))]
