"""What a source says, before it is merged with what other sources say."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cards.catalogue import tables
from cards.catalogue.games import POKEMON
from cards.catalogue.names import fold
from cards.catalogue.palworld import PalworldCard
from cards.catalogue.pokemon import ENERGY_SYMBOLS, PokemonCard, PokemonSet

BY_HAND = "hand"
"""The source of a card that a judge typed in. It ranks below every other."""

UNKNOWN_TEXT = "unknown"
"""In place of a text's hash, where the source leaves the text out and the card may well have one."""

TEXT_CELL = "text"
"""Kept with a stored Pokémon printing, so that each release can compile it afresh."""

_SYMBOL = re.compile(r"[{\[]([GRWLPFDMYNC])[}\]]")


class PrintedText(NamedTuple):
    game: str
    card_id: str
    text: str
    source: str


@dataclass
class Records:
    """Cards here may be partial: an empty field means that the source is silent."""

    palworld: list[PalworldCard] = field(default_factory=list)
    pokemon: list[PokemonCard] = field(default_factory=list)
    pokemon_sets: list[PokemonSet] = field(default_factory=list)
    translations: dict[str, list[str]] = field(default_factory=dict)
    """Foreign names by printing id."""
    texts: list[PrintedText] = field(default_factory=list)

    def add(self, other: "Records") -> None:
        self.palworld += other.palworld
        self.pokemon += other.pokemon
        self.pokemon_sets += other.pokemon_sets
        self.translations |= other.translations
        self.texts += other.texts


def text_hash(text: str | None) -> str:
    """Blind to case, spacing, punctuation and how Energy symbols are written, but not to a changed word."""
    words = fold(_SYMBOL.sub(lambda symbol: ENERGY_SYMBOLS[symbol[1]], text or ""))
    return hashlib.sha256(words.encode()).hexdigest()[:8] if words else ""


def one_line(value: object) -> str:
    """A source's string, made safe for a cell of the catalogue."""
    return " ".join(str(value or "").replace("|", " ").split())


def records_from_cells(rows: Iterable[tuple[str, Mapping[str, str]]]) -> Records:
    """From the kinds and cells that an installation has stored."""
    records = Records()
    for kind, cells in rows:
        if kind == "palworld-card":
            records.palworld.append(tables.palworld_card(tables.row_of(PalworldCard, cells)))
        elif kind == "pokemon-card":
            card = tables.pokemon_card(tables.row_of(PokemonCard, cells))
            records.pokemon.append(card)
            if text := cells.get(TEXT_CELL):
                records.texts.append(PrintedText(POKEMON, card.id, text, card.source))
        else:
            records.pokemon_sets.append(tables.pokemon_set(tables.row_of(PokemonSet, cells)))
    return records
