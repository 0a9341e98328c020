"""The facts of a Pokémon TCG Pocket card, and finding one. No source gives its attacks or text."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import cached_property
from typing import NamedTuple

from cards.catalogue.index import CardIndex
from cards.catalogue.names import fold
from cards.catalogue.tables import Row, words
from cards.catalogue.terms import card_term
from foundation.languages.marking import say

STAGES = ("Basic", "Stage 1", "Stage 2")
TRAINER_KINDS = ("Supporter", "Item", "Tool", "Stadium")
SOME_TRAINER = "Trainer"
SET_CODE = r"[A-Z]\d{1,2}[A-Z]?|(?:PROMO[- ]?|P-?)[A-Z]"
"""Of any series, in any case."""

_CODE = re.compile(rf"({SET_CODE})[ #_-]+(\d{{1,3}})", re.IGNORECASE)


def set_code(written: str) -> str:
    """`a1A` becomes `A1a`, and `PROMO-A` becomes `P-A`."""
    if not re.fullmatch(SET_CODE, written, re.IGNORECASE):
        raise ValueError(f"{written!r} is not the code of a Pocket set")
    return written.capitalize() if written[1].isdigit() else f"P-{written[-1].upper()}"


class PocketSet(NamedTuple):
    id: str
    released: date
    source: str

    @classmethod
    def from_row(cls, row: Row) -> "PocketSet":
        return cls(row[0], date.fromisoformat(row[1]), row[2])


class PocketCard(NamedTuple):
    set: str
    number: str
    name: str
    kind: str = ""
    """A stage or a kind of Trainer. Empty for a Pokémon whose stage is not known."""
    other_names: tuple[str, ...] = ()
    """In other languages, or as another source spells it."""
    source: str = ""

    @classmethod
    def from_row(cls, row: Row) -> "PocketCard":
        code, number, name, kind, other_names, source = row
        return cls(code, number, name, kind, words(other_names), source)

    @property
    def id(self) -> str:
        return f"{self.set}-{self.number}"

    @property
    def code(self) -> str:
        return f"{self.set} {self.number}"

    @property
    def is_pokemon(self) -> bool:
        return self.kind in (*STAGES, "")

    @property
    def function(self) -> str:
        """Without their attacks, two Pokémon of a name cannot be told to be the same card."""
        return f"{fold(self.name)}.{self.id}" if self.is_pokemon else fold(self.name)

    @property
    def text_hash(self) -> str:
        return ""

    @property
    def tone(self) -> str:
        return "colorless" if self.is_pokemon else "trainer"

    @property
    def summary(self) -> str:
        if self.is_pokemon and self.kind:
            return say("{stage} Pokémon", stage=card_term(self.kind))
        return card_term("Pokémon" if self.is_pokemon else self.kind)

    @property
    def facts(self) -> list[tuple[str, str]]:
        return [("Game", "Pokémon TCG Pocket"), ("Kind", self.summary)]


class PocketIndex(CardIndex[PocketCard]):
    def __init__(self, cards: Iterable[PocketCard], sets: Iterable[PocketSet], generation: int = 0) -> None:
        super().__init__(cards, generation)
        self.sets = {card_set.id: card_set for card_set in sets}

    def with_code(self, code: str) -> Sequence[PocketCard]:
        match = _CODE.fullmatch(code.strip())
        card = self.get(f"{set_code(match[1])}-{int(match[2])}") if match else None
        return (card,) if card else ()

    def named(self, name: str) -> Sequence[PocketCard]:
        return super().named(name) or self.also_called(name)

    def also_called(self, name: str) -> Sequence[PocketCard]:
        english_names = self._english_names.get(fold(name), ())
        return [card for english in english_names for card in self.by_name[english]]

    @cached_property
    def _english_names(self) -> Mapping[str, Iterable[str]]:
        grouped: dict[str, dict[str, None]] = defaultdict(dict)
        for card in self:
            for name in card.other_names:
                grouped[fold(name)][fold(card.name)] = None
        return dict(grouped)
