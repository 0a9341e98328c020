"""What a source says, before it is merged with what other sources say."""

import hashlib
import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from cards.catalogue import tables
from cards.catalogue.games import POKEMON
from cards.catalogue.names import fold
from cards.catalogue.palworld import PalworldCard, PalworldSet
from cards.catalogue.pocket import PocketCard, PocketSet
from cards.catalogue.pokemon import ENERGY_SYMBOLS, ForeignNames, PokemonCard, PokemonSet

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


class Record(Hashable, Protocol):
    @property
    def id(self) -> str: ...

    @property
    def source(self) -> str: ...


class Kind(NamedTuple):
    """A kind of record that an installation can store."""

    field: str
    """Of `Records`."""
    type: type[Any]
    from_row: Callable[[tables.Row], Record]
    accumulates: bool = False
    """A later record adds to it, where otherwise one from the same source takes its place."""


KINDS = {
    "pokemon-set": Kind("pokemon_sets", PokemonSet, tables.pokemon_set, accumulates=True),
    "pokemon-card": Kind("pokemon", PokemonCard, tables.pokemon_card),
    "pokemon-names": Kind("pokemon_names", ForeignNames, tables.foreign_names, accumulates=True),
    "palworld-set": Kind("palworld_sets", PalworldSet, tables.palworld_set),
    "palworld-card": Kind("palworld", PalworldCard, tables.palworld_card),
    "pocket-set": Kind("pocket_sets", PocketSet, PocketSet.from_row),
    "pocket-card": Kind("pocket", PocketCard, PocketCard.from_row),
}
CARD_KINDS = [kind for kind in KINDS if kind.endswith("-card")]


@dataclass
class Records:
    """Cards here may be partial: an empty field means that the source is silent."""

    palworld: list[PalworldCard] = field(default_factory=list)
    palworld_sets: list[PalworldSet] = field(default_factory=list)
    pocket: list[PocketCard] = field(default_factory=list)
    pocket_sets: list[PocketSet] = field(default_factory=list)
    pokemon: list[PokemonCard] = field(default_factory=list)
    pokemon_sets: list[PokemonSet] = field(default_factory=list)
    pokemon_names: list[ForeignNames] = field(default_factory=list)
    translations: list[tuple[str, str]] = field(default_factory=list)
    """A printing's id and a foreign name, which become `pokemon_names` once the printing is known."""
    texts: list[PrintedText] = field(default_factory=list)

    def add(self, other: "Records") -> None:
        for name, records in vars(other).items():
            getattr(self, name).extend(records)

    def of_kind(self, kind: str) -> list[Record]:
        records: list[Record] = getattr(self, KINDS[kind].field)
        return records

    def each(self) -> Iterator[tuple[str, Record]]:
        return ((kind, record) for kind in KINDS for record in self.of_kind(kind))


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
        record = KINDS[kind].from_row(tables.row_of(KINDS[kind].type, cells))
        records.of_kind(kind).append(record)
        if text := cells.get(TEXT_CELL):
            records.texts.append(PrintedText(POKEMON, record.id, text, record.source))
    return records
