"""Pokémon TCG Pocket's deck rules, which we have only second-hand."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from cards.catalogue.names import fold
from cards.catalogue.pocket import SET_CODE, PocketCard, PocketIndex, set_code
from cards.catalogue.pokemon_index import plain_name
from cards.catalogue.terms import card_term
from decklists.checker.game import (
    DECLARED,
    Format,
    GameRules,
    Identity,
    PhysicalCheck,
    Problem,
    over_limit,
)
from decklists.checker.lines import Line
from decklists.checker.report import Entry, Finding, Row, Severity
from foundation.languages.dates import spoken_date
from foundation.languages.marking import commas, say, term

COPY_LIMIT = 2
ENERGY_TYPES = ("Grass", "Fire", "Water", "Lightning", "Psychic", "Fighting", "Darkness", "Metal")

_NEVER_DECLARED = ("Dragon", "Colorless", "Colourless", "None")
_USUAL_TYPES = 3
_ENERGY = "pocket:rules:energy"
_PRINTING = re.compile(
    rf"(?<![\w.'-])({SET_CODE})(?:[)\]]?[ #_-]+(\d{{1,3}})(?:/\d+)?\b|[)\]]?$)", re.IGNORECASE
)
_DECLARATION = re.compile(
    r"\W*[eé]nerg(?:y|ies?|[ií]as?)(?: (?:types?|zone))?\W*?[:=]\W*?(?=[^\W\d]|[{\[])", re.I
)
_TYPE = re.compile(r"[^\W\d]+")
_NOT_A_TYPE = frozenset({"and", "or", "energy"})

Entries = Sequence[Entry[PocketCard]]


class PocketRules(GameRules[PocketCard]):
    formats = {"standard": Format(term("format", "Standard"), 20, "pocket:rules:deck.size")}
    groups = (card_term("Pokémon"), card_term("Trainers"))
    physical_checks = (
        PhysicalCheck("The deck in the app has the list's Energy types", _ENERGY, "pocket:events:decks"),
    )
    list_source = "pocket:rules:lists"
    house_rule_source = "pocket:events:decks"
    declaration = _DECLARATION
    cards: PocketIndex

    def identify(self, text: str) -> Identity[PocketCard]:
        match = _PRINTING.search(text)
        if not match:
            return self._by_name(text, self._named(text))
        code, number = set_code(match[1]), match[2]
        name = f"{text[: match.start()]} {text[match.end() :]}".strip(" ()[]:–-")
        named = self._named(name)
        if not number and (in_set := [card for card in named if card.set == code]):
            return self._by_name(text, in_set)
        numbered = self.cards.with_code(f"{code} {number}")
        if not numbered:
            message = say(
                "“{name}” is not in the catalogue. It may be mistyped, or from a later set.", name=text
            )
            problem = self.unverified("unknown-card", message)
            return Identity(
                None, False, tuple(named), problem, self.best_of(reversed(named)), bool(named or number)
            )
        card = numbered[0]
        if not fold(name) or card in named or card in self.cards.also_called(name):
            return Identity(card, True)
        return self.mismatch(name, card, reversed(named))

    def _named(self, name: str) -> Sequence[PocketCard]:
        """The X of `2 X Speed` has been read as "times"."""
        return self.cards.named(name) or self.cards.named(f"X {name}")

    def _by_name(self, text: str, named: Sequence[PocketCard]) -> Identity[PocketCard]:
        distinct = self.cards.distinct(named)
        if len(distinct) == 1:
            return Identity(distinct[0], distinct[0].is_pokemon)
        if distinct:
            message = say(
                "“{name}” has {total} printings, which may be different cards. Give its number.",
                name=text,
                total=len(named),
            )
            return self.ambiguous(text, named)._replace(problem=self.unverified("ambiguous-card", message))
        if plain_name(text).removesuffix(" Energy").title() in ENERGY_TYPES:
            message = say(
                "Pocket has no Energy cards. Name the types on a line such as “Energy: Fire, Water”."
            )
            return Identity(
                problem=Problem("unknown-card", Severity.UNVERIFIED, message, _ENERGY), recognised=False
            )
        return self.unknown_name(text, text)

    def card_problem(self, card: PocketCard, names_printing: bool) -> Problem | None:
        printings = [card] if names_printing else self.cards.printings(card)
        sets = (self.cards.sets.get(printing.set) for printing in printings)
        released = min(card_set.released if card_set else date.min for card_set in sets)
        if released <= self.terms.date:
            return None
        message = say(
            "{card} ({code}) is not in the game until {date}.",
            card=card.name,
            code=card.code,
            date=spoken_date(released),
        )
        return Problem("not-yet-legal", Severity.ERROR, message, "pocket:rules:sets")

    def deck_findings(self, entries: Entries, complete: bool) -> Iterator[Finding]:
        over = list(over_limit(entries, lambda card: card.name, lambda _: COPY_LIMIT))
        over += [  # no card lifts the limit, so it holds for one that we lack
            (each.written, each.count, each.line)
            for each in entries
            if each.count > COPY_LIMIT
            and not (each.card or each.candidates)
            and _PRINTING.search(each.written)
        ]
        for name, total, line in over:
            message = say(
                "The deck has {total} cards named {card}, over all printings. The limit is {limit}.",
                total=total,
                card=name,
                limit=COPY_LIMIT,
            )
            yield Finding("copy-limit", Severity.ERROR, message, "pocket:rules:deck.copies", line, name)
        if complete:
            yield from _needs_a_basic(entries)

    def declaration_findings(self, lines: Sequence[Line]) -> Iterator[Finding]:
        if not lines:
            message = say(
                "The list names no Energy. A deck needs at least one type: add a line such as “Energy: Fire”."
            )
            yield Finding("energy-type", Severity.NOTE, message, _ENERGY)
        types = {
            plain_name(f"{{{word}}} Energy" if len(word) == 1 else f"{word} Energy")
            .split()[0]
            .title(): line.number
            for line in lines
            for word in _TYPE.findall(_DECLARATION.sub("", line.text, count=1))
            if word.lower() not in _NOT_A_TYPE
        }
        choices = ", ".join(ENERGY_TYPES)  # in English, as the list must write them
        for word, number in types.items():
            if word in _NEVER_DECLARED:
                message = say(
                    "A deck's Energy cannot be {word}. Choose from {types}.", word=word, types=choices
                )
                yield Finding("energy-type", Severity.ERROR, message, _ENERGY, number, word)
            elif word not in ENERGY_TYPES:
                message = say(
                    "“{word}” is not known as a type of Energy. Choose from {types}.",
                    word=word,
                    types=choices,
                )
                yield Finding("energy-type", Severity.UNVERIFIED, message, _ENERGY, number, word)
        declared = [word for word in types if word in ENERGY_TYPES]
        if len(declared) > _USUAL_TYPES:
            message = say(
                "We do not know whether a deck may have {total} types of Energy. Look in the app.",
                total=len(declared),
            )
            yield Finding("energy-type", Severity.UNVERIFIED, message, _ENERGY, lines[0].number)
        if declared:
            line = f"Energy: {', '.join(declared)}"
            message = say("Energy: {types}.", types=commas(map(card_term, declared)))
            yield Finding(DECLARED, Severity.NOTE, message, _ENERGY, None, line)

    def release_dates(self) -> dict[str, date]:
        return {card_set.id: card_set.released for card_set in self.cards.sets.values()}

    def is_set_code(self, word: str) -> bool:
        return bool(re.fullmatch(SET_CODE, word, re.IGNORECASE))

    def row(self, card: PocketCard, count: int, names_printing: bool) -> Row:
        group = "Pokémon" if card.is_pokemon else "Trainers"
        if not names_printing:
            return Row(group, count, card.name, None, None, "", card.id, card.tone)
        return Row(group, count, card.name, card.set, card.number, card.code, card.id, card.tone)

    def written(self, card: PocketCard) -> str:
        return f"{card.name} {card.code}"

    def export_lines(self, piles: Sequence[tuple[int, PocketCard]]) -> Iterator[str]:
        return (f"{count} {self.written(card)}" for count, card in piles)


def _needs_a_basic(entries: Entries) -> Iterator[Finding]:
    """Says nothing where a line that is not identified might be the Basic Pokémon."""
    possible = [[entry.card] if entry.card else entry.candidates for entry in entries]
    kinds = {card.kind: card for cards in possible for card in cards}
    if "Basic" in kinds or not all(possible):
        return
    severity, message = Severity.ERROR, say("The deck has no Basic Pokémon. It needs at least one.")
    if unstaged := kinds.get(""):
        severity, message = (
            Severity.UNVERIFIED,
            say("The deck needs a Basic Pokémon. Look whether {card} is one.", card=unstaged.name),
        )
    yield Finding("no-basic", severity, message, "pocket:rules:deck.basic")
