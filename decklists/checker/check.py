"""Checks a list from start to finish."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from cards.catalogue.card import Card
from cards.catalogue.games import GAME_NAMES
from cards.catalogue.index import CardIndex
from cards.catalogue.shipped import shipped_cards
from decklists.checker.entries import EntryReader, Reading
from decklists.checker.files import UnreadableListError, refuse_oversized
from decklists.checker.game import DECLARED, GameRules, Problem, Terms
from decklists.checker.games import DECK_RULES, default_format
from decklists.checker.lines import Line, read_lines
from decklists.checker.recipes import looks_like_json, read_recipe
from decklists.checker.report import Entry, Finding, Report, Row, Severity
from foundation.languages.marking import commas, say, sentences

UNIDENTIFIED = "Not identified"
_LINES_TO_TELL_THE_GAME = 40


class Checker:
    """Judges lists by one set of terms, remembering what it has worked out about each line and card."""

    def __init__(self, terms: Terms, cards: CardIndex[Card]) -> None:
        self.terms = terms
        self.rules: GameRules[Card] = DECK_RULES[terms.game](terms, cards)
        self.identify = lru_cache(maxsize=8192)(self.rules.identify)
        self.card_problem = lru_cache(maxsize=8192)(self._card_problem)
        self._remark = lru_cache(maxsize=8192)(self._problem_or_note)
        self._reader = EntryReader(self.rules, self.identify)

    def check(self, text: str) -> Report:
        try:
            refuse_oversized(text)
            if link := self.rules.link_problem(text):
                return Report(0, (), (link,))
            lines, declarations = self._lines(text)
        except UnreadableListError as error:
            return self.unreadable(error.message)
        reading = self._reader.read(lines)
        if other_game := self._other_game(lines, reading):
            message = say(
                "This looks like a list for {other}, not {game}.",
                other=other_game,
                game=GAME_NAMES[self.terms.game],
            )
            return self.unreadable(message, "wrong-game")
        if not reading.entries:
            return self.unreadable(
                say("No cards were found. Write each on its own line, with its count first.")
            )

        findings = [
            *self._size_findings(reading),
            *reading.findings,
            *self._card_findings(reading.entries),
            *self.rules.deck_findings(reading.entries, reading.complete),
            *self.rules.declaration_findings(declarations),
        ]
        findings = [self._waive(each) if each.code in self.terms.waived else each for each in findings]
        findings.sort(key=lambda finding: finding.line or 0)
        return Report(reading.total, self._rows(reading.entries), tuple(findings))

    def export(self, report: Report) -> str:
        """A tidy copy of a list. Lines that were not identified come last, as they were written."""
        found = [(row, self.rules.cards.get(row.card_id or "")) for row in report.rows]
        lines = [*self.rules.export_lines([(row.count, card) for row, card in found if card])]
        lines += [f"{row.count} {row.name}" for row, card in found if not card]
        lines += [finding.subject for finding in report.findings if finding.code == DECLARED]
        return "\n".join(lines).rstrip() + "\n"

    def unreadable(self, message: str, code: str = "unreadable-list") -> Report:
        return Report(0, (), (Finding(code, Severity.ERROR, message, self.rules.list_source),))

    def _lines(self, text: str) -> tuple[list[Line], list[Line]]:
        """Those that may be cards, and the declarations."""
        pattern = self.rules.declaration
        lines = read_recipe(text) if looks_like_json(text) else list(read_lines(text, pattern))
        declarations = [line for line in lines if pattern.match(line.text)] if pattern else []
        return [line for line in lines if line not in declarations], declarations

    def _size_findings(self, reading: Reading[Card]) -> Iterator[Finding]:
        (_, size, source), total = self.rules.format, reading.total
        if total == size:
            return
        severity = Severity.ERROR
        message: str = say("The deck has {total} cards. It must have exactly {size}.", total=total, size=size)
        if total < size and not reading.complete:
            severity = Severity.UNVERIFIED
            message = say(
                "Only {total} of {size} cards could be counted. The rest may be on an unread line.",
                total=total,
                size=size,
            )
        elif total - reading.doubtful <= size < total:
            severity = Severity.UNVERIFIED
            message = say(
                "The lines add up to {total} cards, not {size}, but some of them may not be cards.",
                total=total,
                size=size,
            )
        elif total == 2 * size:
            message = sentences(message, say("Are these two lists?"))
        yield Finding("deck-size", severity, message, source, None, str(total))

    def _card_findings(self, entries: Sequence[Entry[Card]]) -> Iterator[Finding]:
        for entry in entries:
            if entry.card and (problem := self._remark(entry.card, entry.names_printing)):
                yield Finding(*problem, entry.line, entry.card.id)

    def _problem_or_note(self, card: Card, names_printing: bool) -> Problem | None:
        problem = self.card_problem(card, names_printing)
        return problem or (self.rules.printing_note(card) if names_printing else None)

    def _card_problem(self, card: Card, names_printing: bool) -> Problem | None:
        source = self.rules.house_rule_source
        if card.function in self._banned_functions:
            message = say("The organiser has banned {card}.", card=card.name)
            return Problem("banned", Severity.ERROR, message, source)
        if self.terms.sets and not self.rules.in_every_set(card):
            printed_in = {printing.set for printing in self.rules.cards.printings(card)}
            if printed_in.isdisjoint(self.terms.sets):
                message = say(
                    "{card} is not in the sets that the organiser allows ({sets}).",
                    card=card.name,
                    sets=commas(sorted(self.terms.sets)),
                )
                return Problem("set-restricted", Severity.ERROR, message, source)
        return self.rules.card_problem(card, names_printing)

    @cached_property
    def _banned_functions(self) -> frozenset[str]:
        return frozenset(card.function for ban in self.terms.banned for card in self.cards_called(ban))

    def cards_called(self, text: str) -> Sequence[Card]:
        """Every card of a name, or the one card of a number."""
        identity = self.identify(text)
        return [identity.card] if identity.card and identity.names_printing else self.rules.cards.named(text)

    def _waive(self, finding: Finding) -> Finding:
        return finding._replace(
            severity=Severity.NOTE, message=sentences(finding.message, say("The organiser has waived this."))
        )

    def _other_game(self, lines: Sequence[Line], reading: Reading[Card]) -> str | None:
        identified = sum(entry.card is not None for entry in reading.entries)
        if reading.entries and identified == len(reading.entries):
            return None
        texts = [line.text for line in lines if line.count and line.text][:_LINES_TO_TELL_THE_GAME]
        if related := self.rules.foreign_list(texts):
            return related
        if identified * 2 > len(reading.entries):
            return None
        for game in (each for each in DECK_RULES if each != self.terms.game):
            other = checker_for(Terms(game, default_format(game), self.terms.date), shipped_cards(game))
            if sum(self._belongs_to(other, text) for text in texts) * 2 > len(texts):
                return GAME_NAMES[game]
        return None

    def _belongs_to(self, other: "Checker", text: str) -> bool:
        """Related games share many names, so a name alone tells only where this game lacks it."""
        theirs = other.identify(text)
        return theirs.card is not None and (theirs.names_printing or not self.identify(text).recognised)

    def _rows(self, entries: Sequence[Entry[Card]]) -> tuple[Row, ...]:
        piles: dict[tuple[str, str], Row] = {}
        for entry in entries:
            if entry.card:
                row = self.rules.row(entry.card, entry.count, entry.names_printing)
            else:
                row = Row(UNIDENTIFIED, entry.count, entry.written, None, None)
            same = piles.get((row.name, row.code))
            piles[row.name, row.code] = same._replace(count=same.count + row.count) if same else row
        groups = (*self.rules.groups, UNIDENTIFIED)
        return tuple(sorted(piles.values(), key=lambda row: groups.index(row.group)))


@lru_cache(maxsize=32)
def checker_for(terms: Terms, cards: CardIndex[Card]) -> Checker:
    return Checker(terms, cards)


def check_list(text: str, terms: Terms, cards: CardIndex[Card] | None = None) -> Report:
    """Judges a list against the given cards, or else the catalogue that ships with the package."""
    return checker_for(terms, shipped_cards(terms.game) if cards is None else cards).check(text)
