"""The catalogue's file format: a row of tab-separated facts for each printing or set."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from cards.catalogue.palworld import PalworldCard, PalworldSet
from cards.catalogue.pokemon import ForeignNames, PokemonCard, PokemonSet

Row = Sequence[str]


def words(cell: str) -> tuple[str, ...]:
    return tuple(cell.split("|")) if cell else ()


def _number(cell: str) -> int | None:
    return int(cell) if cell else None


def _cell(value: object) -> str:
    if isinstance(value, tuple):
        return "|".join(value)
    if isinstance(value, bool):
        return "yes" if value else ""
    return "" if value is None else str(value)


def to_row(record: object) -> Row:
    return [_cell(getattr(record, column)) for column in columns(type(record))]


def columns(kind: type[Any]) -> Row:
    return tuple(kind.__match_args__)


def cells_of(record: object) -> dict[str, str]:
    """For storing: cells that are named still read when a later release adds a column."""
    return dict(zip(columns(type(record)), to_row(record), strict=True))


def row_of(kind: type[Any], cells: Mapping[str, str]) -> Row:
    return [cells.get(column, "") for column in columns(kind)]


def pokemon_set(row: Row) -> PokemonSet:
    set_id, code, name, released, aliases, source = row
    return PokemonSet(set_id, code, name, date.fromisoformat(released), words(aliases), source)


def pokemon_card(row: Row) -> PokemonCard:
    card_id, code, number, name, function, category, kind, types, tags, marks, text, stats, source = row
    return PokemonCard(
        card_id, code, number, name, function, category, kind, words(types), words(tags), marks, text,
        stats, source,
    )  # fmt: skip


def foreign_names(row: Row) -> ForeignNames:
    return ForeignNames(row[0], words(row[1]), row[2])


def palworld_set(row: Row) -> PalworldSet:
    return PalworldSet(row[0], date.fromisoformat(row[1]), row[2])


def palworld_card(row: Row) -> PalworldCard:
    cells = dict(zip(columns(PalworldCard), row, strict=True))
    return PalworldCard(
        number=cells["number"],
        name=cells["name"],
        function=cells["function"],
        kind=cells["kind"],
        color=cells["color"],
        cost=_number(cells["cost"]),
        power=_number(cells["power"]),
        strike=_number(cells["strike"]),
        lucky=bool(cells["lucky"]),
        elements=words(cells["elements"]),
        work=words(cells["work"]),
        traits=words(cells["traits"]),
        rarity=cells["rarity"],
        name_ja=cells["name_ja"],
        text_hash=cells["text_hash"],
        copy_limit=_number(cells["copy_limit"]),
        source=cells["source"],
        disputed_color=cells["disputed_color"],
        disputed_lucky=bool(cells["disputed_lucky"]),
    )
