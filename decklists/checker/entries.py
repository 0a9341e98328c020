"""Turns lines into card entries, and accounts for every line that is not one."""

import re
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from cards.catalogue.card import Card
from cards.catalogue.names import fold
from decklists.checker.game import GameRules, Identity
from decklists.checker.layout import Layout, ends_like_a_printing, looks_like_a_card
from decklists.checker.lines import Line
from decklists.checker.report import Entry, Finding, Fix, Severity
from foundation.languages.marking import say

CardT = TypeVar("CardT", bound=Card)

_ASIDE = re.compile(r"\(.*\)")


class Reading(NamedTuple, Generic[CardT]):
    entries: list[Entry[CardT]]
    findings: list[Finding]
    total: int
    """Of the main deck."""
    doubtful: int
    """How many of those are on lines that look nothing like a card, and may be headings."""
    complete: bool
    """No line that might be a card was left unread."""


class EntryReader(Generic[CardT]):
    def __init__(self, rules: GameRules[CardT], identify: Callable[[str], Identity[CardT]]) -> None:
        self._rules = rules
        self._identify = identify
        self._layout = Layout(rules, identify)

    def read(self, lines: Sequence[Line]) -> Reading[CardT]:
        entries, findings, others = [], [], []
        total = doubtful = 0
        for line in self._layout.one_card_a_line(lines):
            if not (line.count and line.text):
                others.append(line)
                continue
            identity = self._identify(line.text)
            card, candidates = identity.card, identity.candidates
            entries.append(
                Entry(line.number, line.count, line.text, card, candidates, identity.names_printing)
            )
            total += line.count if not card or self._rules.in_main_deck(card) else 0
            if identity.problem:
                findings.append(
                    Finding(*identity.problem, line.number, line.text, self._fixes(line.count, identity))
                )
                doubtful += 0 if looks_like_a_card(line.text, identity) else line.count
        names = " ".join(fold(entry.card.name) for entry in entries if entry.card) if others else ""
        is_short = total < self._rules.format.deck_size
        unread = [self._not_an_entry(line, self._is_title(line, entries, names, is_short)) for line in others]
        complete = all(finding.severity == Severity.NOTE for finding in unread)
        return Reading(entries, findings + unread, total, doubtful, complete)

    def _is_title(self, line: Line, entries: Sequence[Entry[CardT]], names: str, is_short: bool) -> bool:
        """Words above or below the list that cannot be a card with its count left off."""
        if (
            not entries
            or entries[0].line <= line.number <= entries[-1].line
            or ends_like_a_printing(line.text)
        ):
            return False
        is_above = line.number < entries[0].line
        first_word, _, rest = line.text.partition(" ")
        may_spell_a_count = len(first_word) <= len("three") and (is_short or not is_above)
        for words in filter(None, (_ASIDE.sub("", line.text).strip(), rest if may_spell_a_count else "")):
            identity = self._identify(words)
            names_the_deck = is_above and fold(words) in names
            if (identity.recognised or (is_short and identity.suggestions)) and not names_the_deck:
                return False
        return True

    def _not_an_entry(self, line: Line, is_title: bool) -> Finding:
        source = self._rules.list_source
        shown = line.text or str(line.count)
        if line.count == 0 or is_title:
            message = say("“{line}” was not counted as a card.", line=shown)
            return Finding("ignored-line", Severity.NOTE, message, source, line.number, shown)
        if line.text and self._identify(line.text).recognised:
            message = say("“{line}” has no count. Put the number of copies in front of it.", line=shown)
        else:
            message = say("“{line}” cannot be read as a count and a card. Mend it, or remove it.", line=shown)
        fixes = (Fix(say("Make it a comment"), f"# ({shown})"),)
        return Finding("unreadable-line", Severity.UNVERIFIED, message, source, line.number, shown, fixes)

    def _fixes(self, count: int, identity: Identity[CardT]) -> tuple[Fix, ...]:
        return tuple(
            Fix(
                say("{card} {code} ({summary})", card=card.name, code=card.code, summary=card.summary),
                f"{count} {self._rules.written(card)}",
            )
            for card in identity.suggestions
        )
