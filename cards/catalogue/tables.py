"""The catalogue's file format: a row of tab-separated facts for each printing or set."""

from collections.abc import Mapping, Sequence
from datetime import date

from cards.catalogue.palworld import PalworldCard
from cards.catalogue.pokemon import PokemonCard, PokemonSet

Row = Sequence[str]


def _words(cell: str) -> tuple[str, ...]:
    return tuple(cell.split("|")) if cell else ()


def _number(cell: str) -> int | None:
    return int(cell) if cell else None


def _cell(value: object) -> str:
    if isinstance(value, tuple):
        return "|".join(value)
    if isinstance(value, bool):
        return "yes" if value else ""
    return "" if value is None else str(value)


def to_row(record: PalworldCard | PokemonCard | PokemonSet) -> Row:
    return [_cell(getattr(record, column)) for column in columns(type(record))]


def columns(kind: type[PalworldCard | PokemonCard | PokemonSet]) -> Row:
    return kind.__match_args__


def cells_of(record: PalworldCard | PokemonCard | PokemonSet) -> dict[str, str]:
    """For storing: cells that are named still read when a later release adds a column."""
    return dict(zip(columns(type(record)), to_row(record), strict=True))


def row_of(kind: type[PalworldCard | PokemonCard | PokemonSet], cells: Mapping[str, str]) -> Row:
    return [cells.get(column, "") for column in columns(kind)]


def pokemon_set(row: Row) -> PokemonSet:
    set_id, code, name, released, aliases, source = row
    return PokemonSet(set_id, code, name, date.fromisoformat(released), _words(aliases), source)


def pokemon_card(row: Row) -> PokemonCard:
    card_id, code, number, name, function, category, kind, types, tags, marks, text, stats, source = row
    return PokemonCard(
        card_id, code, number, name, function, category, kind, _words(types), _words(tags), marks, text,
        stats, source,
    )  # fmt: skip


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
        elements=_words(cells["elements"]),
        work=_words(cells["work"]),
        traits=_words(cells["traits"]),
        rarity=cells["rarity"],
        name_ja=cells["name_ja"],
        text_hash=cells["text_hash"],
        copy_limit=_number(cells["copy_limit"]),
        source=cells["source"],
        disputed_color=cells["disputed_color"],
        disputed_lucky=bool(cells["disputed_lucky"]),
    )
