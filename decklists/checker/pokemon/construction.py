"""The rules about a Pokémon deck as a whole."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from cards.catalogue.pokemon import PokemonCard
from cards.catalogue.terms import card_term
from decklists.checker.game import over_limit
from decklists.checker.report import Entry, Finding, Severity
from foundation.languages.marking import all_of, say

Entries = Sequence[Entry[PokemonCard]]
Rule = Callable[[Entries], Iterator[Finding]]

_NOT_PART_OF_THE_NAME = re.compile(r" (δ|LV\.X)")
_ONE_IN_TOTAL = {
    "ACE SPEC": ("ace-spec", say("ACE SPEC cards"), "pokemon:rules:deck.ace-spec"),
    "Radiant": ("radiant", say("Radiant Pokémon"), "pokemon:rules:deck.radiant"),
    "Star": ("card-limit", say("Pokémon ☆"), "pokemon:rules:deck.card-limit"),
}
_ONE_OF_A_NAME = {
    "Prism Star": ("prism-star", "pokemon:rules:deck.prism-star"),
    "One per deck": ("card-limit", "pokemon:rules:deck.card-limit"),
}
_RIVAL_NAMES = [
    ("Boss's Orders", "Lysandre"),
    ("Professor's Research", "Professor Sycamore", "Professor Juniper"),
]


@lru_cache(maxsize=4096)
def _limited_name(name: str) -> str:
    return _NOT_PART_OF_THE_NAME.sub("", name)


def copies(limit: int, source: str) -> Rule:
    def counted_name(card: PokemonCard) -> str | None:
        return None if card.is_basic_energy or "Any number" in card.tags else _limited_name(card.name)

    def rule(entries: Entries) -> Iterator[Finding]:
        for name, total, line in over_limit(entries, counted_name, lambda _: limit):
            message = say(
                "The deck has {total} cards named {card}, over all printings. The limit is {limit}.",
                total=total,
                card=name,
                limit=limit,
            )
            yield Finding("copy-limit", Severity.ERROR, message, source, line, name)

    return rule


def printed_limits(entries: Entries) -> Iterator[Finding]:
    """Limits that cards set themselves, which hold in every format."""

    def limit_on(card: PokemonCard) -> tuple[str, str] | None:
        for tag in card.tags:
            if tag in _ONE_IN_TOTAL:
                return tag, ""
            if tag in _ONE_OF_A_NAME:
                return tag, card.name
        return None

    for (tag, name), total, line in over_limit(entries, limit_on, lambda _: 1):
        if name:
            code, source = _ONE_OF_A_NAME[tag]
            message = say(
                "The deck has {total} copies of {card}. That card allows only one.", total=total, card=name
            )
        else:
            code, what, source = _ONE_IN_TOTAL[tag]
            message = say("The deck has {total} {cards}. The limit is one in total.", total=total, cards=what)
        yield Finding(code, Severity.ERROR, message, source, line, name or tag)


def rival_names(entries: Entries) -> Iterator[Finding]:
    lines = {entry.card.name: entry.line for entry in entries if entry.card}
    for rivals in _RIVAL_NAMES:
        present = [name for name in rivals if name in lines]
        if len(present) > 1:
            message = say("{cards} may not be in the same deck.", cards=all_of(present))
            line = max(lines[name] for name in present)
            yield Finding(
                "name-exclusion", Severity.ERROR, message, "pokemon:rules:deck.names", line, present[0]
            )


def one_type(entries: Entries) -> Iterator[Finding]:
    pokemon = [(entry.line, entry.card) for entry in entries if entry.card and entry.card.is_pokemon]
    for deck_type, _ in Counter(each for _, card in pokemon for each in card.types).most_common(1):
        for line, card in pokemon:
            if deck_type not in card.types:
                message = say(
                    "{card} is not {type}, as most of the deck is. All Pokémon share one type.",
                    card=card.name,
                    type=card_term(deck_type),
                )
                yield Finding("one-type", Severity.ERROR, message, "pokemon:glc:rules", line, card.name)


def needs_a_basic(entries: Entries) -> Iterator[Finding]:
    """Says nothing where a line that is not identified might be the Basic Pokémon."""
    for entry in entries:
        possible = [entry.card] if entry.card else entry.candidates
        if not possible or any(card.is_basic_pokemon for card in possible):
            return
    message = say("The deck has no Basic Pokémon. It needs at least one.")
    yield Finding("no-basic", Severity.ERROR, message, "pokemon:rules:deck.basic")
