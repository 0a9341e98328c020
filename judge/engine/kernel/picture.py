"""A board as it is drawn, in terms that suit any game, and the difference between two of them."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from judge.engine.kernel.piles import CardT, Pile
from judge.engine.kernel.steps import Player

UNKNOWN = "?"
_UNKNOWN_AMOUNT = re.compile(r"\?((?:[+-][0-9]+)?)")
Labelled = tuple[tuple[str, str], ...]


class Pip(NamedTuple):
    """Part of a mark that is drawn piece by piece, such as one type of attached Energy."""

    mark: str
    tone: str
    text: str


class Tile(NamedTuple):
    id: str
    name: str
    tone: str
    card_id: str
    stats: Labelled = ()
    """Worked out from the board, such as current power."""
    marks: Labelled = ()
    """Physically on the card, such as damage."""
    notes: tuple[str, ...] = ()
    """Why the stats are what they are, and anything else that applies."""
    rested: bool = False
    pips: tuple[Pip, ...] = ()
    gauge: tuple[int, int] | None = None
    """How much is left, and of how much."""
    beneath: tuple[str, ...] = ()
    """The cards that it lies on, the nearest first."""


class Row(NamedTuple):
    label: str
    tiles: tuple[Tile, ...]


class Heap(NamedTuple):
    label: str
    names: tuple[str, ...]
    unnamed: int
    more: bool
    net: tuple[tuple[str, int], ...] = ()
    """How many of each card it has gained or lost since the board was entered."""

    @property
    def size(self) -> str:
        counted = len(self.names) + self.unnamed
        return str(counted) if not self.more else f"{counted}+" if counted else UNKNOWN


class Half(NamedTuple):
    player: Player
    counters: Labelled
    rows: tuple[Row, ...]
    """The row nearest the opponent first."""
    heaps: tuple[Heap, ...]


class Picture(NamedTuple):
    halves: tuple[Half, ...]
    status: Labelled
    """What belongs to neither player, such as whose turn it is."""
    notes: tuple[str, ...] = ()
    """Effects in force that sit on no one card."""


def shown(value: int | None, gained: int = 0) -> str:
    """`?+3` is three more than an unknown amount."""
    return str(value) if value is not None else f"{UNKNOWN}{gained:+}" if gained else UNKNOWN


def heap_of(label: str, pile: Pile[CardT]) -> Heap:
    names = tuple(card.name for card in pile.known)
    net: Counter[str] = Counter()
    for card, change in pile.ledger:
        net[card.name if card else "unnamed card"] += change
    return Heap(label, names, len(pile.cards) - len(names), pile.more, tuple(net.items()))


def changed_parts(before: Picture, after: Picture) -> set[str]:
    """The ids of tiles that differ, and `A Life` or `B Hand` for counters and heaps."""
    old, new = dict(_parts(before)), dict(_parts(after))
    return {name for name, part in new.items() if old.get(name) != part}


def _parts(picture: Picture) -> Iterator[tuple[str, object]]:
    yield from picture.status
    for half in picture.halves:
        yield from ((f"{half.player} {label}", value) for label, value in half.counters)
        yield from ((f"{half.player} {heap.label}", heap) for heap in half.heaps)
        yield from ((tile.id, (row.label, tile)) for row in half.rows for tile in row.tiles)


def physical_fixes(actual: Picture, correct: Picture) -> list[str]:
    """What to do at the table to turn the first board into the second."""
    fixes = list(_value_fixes("", actual.status, correct.status, "none"))
    for was, wanted in zip(actual.halves, correct.halves, strict=True):
        who = f"Player {was.player}"
        fixes += _tile_fixes(who, was, wanted)
        fixes += _value_fixes(f"{who}: ", was.counters, wanted.counters, UNKNOWN)
        for heap, wanted_heap in zip(was.heaps, wanted.heaps, strict=True):
            fixes += _heap_fixes(who, heap, wanted_heap)
    return fixes


def _value_fixes(prefix: str, actual: Labelled, correct: Labelled, absent: str) -> Iterator[str]:
    old, new = dict(actual), dict(correct)
    for label in {**old, **new}:
        was, wanted = old.get(label, absent), new.get(label, absent)
        if was != wanted:
            fix = _value_fix(label, was, wanted)
            yield f"{prefix}{fix}." if prefix else f"{fix[0].upper()}{fix[1:]}."


def _value_fix(label: str, was: str, wanted: str) -> str:
    was_gain, wanted_gain = (_UNKNOWN_AMOUNT.fullmatch(value) for value in (was, wanted))
    if was_gain and wanted_gain:
        change = int(wanted_gain[1] or 0) - int(was_gain[1] or 0)
        return f"{'raise' if change > 0 else 'lower'} {label} by {abs(change)}"
    goal = f"what it was at the start {wanted_gain[1]}".strip() if wanted_gain else wanted
    return f"change {label}{'' if was_gain else f' from {was}'} to {goal}"


def _tile_fixes(who: str, actual: Half, correct: Half) -> Iterator[str]:
    old, new = (
        {(tile.id, tile.name): (row.label, tile) for row in half.rows for tile in row.tiles}
        for half in (actual, correct)
    )
    for key, (row, tile) in old.items():
        if key not in new:
            yield f"{who}: take {tile.name} ({tile.id}) out of play ({row})."
    for key, (row, tile) in new.items():
        name = f"{tile.name} ({tile.id})"
        if key not in old:
            state = [row, *["rested"] * tile.rested, *(f"{label} {value}" for label, value in tile.marks)]
            yield f"{who}: put {name} into play ({', '.join(state)})."
            continue
        old_row, was = old[key]
        if old_row != row:
            yield f"{who}: move {name} from {old_row} to {row}."
        if was.rested != tile.rested:
            yield f"{who}: {'rest' if tile.rested else 'stand'} {name}."
        yield from _value_fixes(f"{who}: on {name}, ", was.marks, tile.marks, "none")


def _heap_fixes(who: str, actual: Heap, correct: Heap) -> Iterator[str]:
    needed = Counter(dict(correct.net))
    needed.subtract(dict(actual.net))
    for verb, cards in (("take out of", -needed), ("put into", +needed)):
        if cards:
            listed = ", ".join(f"{copies} × {name}" for name, copies in cards.items())
            yield f"{who}: {verb} the {actual.label.lower()}: {listed}."
