"""Turns lines into card entries, and accounts for every line that is not one."""

import re
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from cards.catalogue.card import Card
from decklists.checker.game import GameRules, Identity
from decklists.checker.lines import Line
from decklists.checker.report import Entry, Finding, Fix, Severity

CardT = TypeVar("CardT", bound=Card)

_BARE_COUNT_AT_END = re.compile(r"(.*?\S)[\s:=–-]+(\d{1,2})")
_ONLY_A_PRINTING = re.compile(r"\(?[\w-]{2,7}[ -]\w*\d\w{0,3}\)?")
_TITLE_LINES = 3
_USUAL_COPIES = 4
_SET_CODE_LENGTH = 3


class Reading(NamedTuple, Generic[CardT]):
    entries: list[Entry[CardT]]
    findings: list[Finding]
    complete: bool
    """No line that might be a card was left unread."""


class EntryReader(Generic[CardT]):
    def __init__(self, rules: GameRules[CardT], identify: Callable[[str], Identity[CardT]]) -> None:
        self._rules = rules
        self._identify = identify

    def read(self, lines: Sequence[Line]) -> Reading[CardT]:
        if any(line.count is None or not line.text for line in lines):
            lines = self._find_missing_counts(self._join_wrapped(lines))
        lines = self._without_numbered_title(lines)
        entries, findings = [], []
        for line in lines:
            if line.count and line.text:
                identity = self._identify(line.text)
                card, candidates = identity.card, identity.candidates
                entries.append(
                    Entry(line.number, line.count, line.text, card, candidates, identity.names_printing)
                )
                if identity.problem:
                    fixes = self._fixes(line.count, identity)
                    findings.append(Finding(*identity.problem, line.number, line.text, fixes))
        other_lines = [self._not_an_entry(line, entries) for line in lines if not (line.count and line.text)]
        complete = all(finding.severity == Severity.NOTE for finding in other_lines)
        return Reading(entries, findings + other_lines, complete)

    def main_deck_size(self, entries: Sequence[Entry[CardT]]) -> int:
        return sum(entry.count for entry in entries if not entry.card or self._rules.in_main_deck(entry.card))

    def _join_wrapped(self, lines: Sequence[Line]) -> list[Line]:
        """A count, a name and a printing on successive lines, as text copied from a table often is."""
        joined: list[Line] = []
        awaits_number = False
        for line in lines:
            # A bare figure is the next card's count, unless the line before it was a set code.
            whole = self._joined(joined[-1], line) if joined and (line.text or awaits_number) else None
            awaits_number = whole is not None and bool(joined[-1].text) and len(line.text) == _SET_CODE_LENGTH
            if whole:
                joined[-1] = whole
            else:
                joined.append(line)
        return joined

    def _joined(self, first: Line, second: Line) -> Line | None:
        if first.count is None or (second.count is not None and second.text):
            return None
        if not first.text:
            return first._replace(text=second.text) if second.text else None
        joined = first._replace(text=f"{first.text} {second.text or second.count}")
        alone, together = self._identify(first.text), self._identify(joined.text)
        if not second.text:
            return joined
        is_set_code = len(second.text) == _SET_CODE_LENGTH and together.recognised
        completes_it = together.names_printing or is_set_code or (together.card and not alone.recognised)
        return joined if completes_it and not alone.names_printing else None

    def _find_missing_counts(self, lines: Sequence[Line]) -> list[Line]:
        found = [self._with_bare_count(line) if line.count is None else line for line in lines]
        copies = {line for line in found if line.count is None and self._identify(line.text).recognised}
        has_a_line_for_each_copy = len(copies) * 2 > self._rules.format.deck_size
        if has_a_line_for_each_copy and not any(line.count for line in found):
            return [line._replace(count=1) if line in copies else line for line in found]
        return found

    def _with_bare_count(self, line: Line) -> Line:
        """`Ultra Ball 4`, unless the figure reads as the card's number."""
        match = _BARE_COUNT_AT_END.fullmatch(line.text)
        if not match or not self._identify(match[1]).recognised:
            return line
        whole, shorter = self._identify(line.text), self._identify(match[1])
        is_card_number = (
            whole.names_printing and not shorter.names_printing and match[1].split()[-1].isupper()
        )
        return line if is_card_number else Line(line.number, int(match[2]), match[1])

    def _without_numbered_title(self, lines: Sequence[Line]) -> Sequence[Line]:
        """`2026 Regionals` above a list is a title, not 2,026 cards. `4 Zzyzx` may well be four cards."""
        size = self._rules.format.deck_size
        for position, line in enumerate(lines[:_TITLE_LINES]):
            if (
                line.text
                and line.count
                and line.count > _USUAL_COPIES
                and not self._identify(line.text).recognised
            ):
                others = [*lines[:position], *lines[position + 1 :]]
                counted = [(each.count, self._identify(each.text).card) for each in others if each.count]
                rest = sum(count for count, card in counted if not card or self._rules.in_main_deck(card))
                is_whole_without = rest == size and not _looks_like_a_card(self._identify(line.text), line)
                if is_whole_without or (rest and line.count >= size):
                    title = Line(line.number, None, f"{line.count} {line.text}")
                    return [*lines[:position], title, *lines[position + 1 :]]
        return lines

    def _not_an_entry(self, line: Line, entries: Sequence[Entry[CardT]]) -> Finding:
        source = self._rules.list_source
        shown = line.text or str(line.count)
        identity = self._identify(line.text) if line.text else Identity[CardT](recognised=False)
        is_outside = not entries or not entries[0].line < line.number < entries[-1].line
        is_whole = self.main_deck_size(entries) == self._rules.format.deck_size
        might_be_a_card = _looks_like_a_card(identity, line)
        is_title = is_outside and (not might_be_a_card or (is_whole and not identity.names_printing))
        if line.count == 0 or is_title:
            message = f"“{shown}” was not counted as a card."
            return Finding("ignored-line", Severity.NOTE, message, source, line.number, shown)
        if identity.recognised:
            message = f"“{shown}” has no count. Put the number of copies in front of it."
        else:
            message = f"“{shown}” cannot be read as a count and a card. Start a comment with #."
        fixes = (Fix("Make it a comment", f"# {shown}"),)
        return Finding("unreadable-line", Severity.UNVERIFIED, message, source, line.number, shown, fixes)

    def _fixes(self, count: int, identity: Identity[CardT]) -> tuple[Fix, ...]:
        return tuple(
            Fix(f"{card.name} {card.code} ({card.summary})", f"{count} {self._rules.written(card)}")
            for card in identity.suggestions
        )


def _looks_like_a_card(identity: Identity[CardT], line: Line) -> bool:
    ends_in_printing = _ONLY_A_PRINTING.fullmatch(" ".join(line.text.split()[-2:]))
    return identity.recognised or bool(line.count and (identity.suggestions or ends_in_printing))
