"""Which cards a field of lists plays most."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cards.catalogue.card import Card
from cards.catalogue.index import CardIndex
from decklists.checker import Row


class Played(NamedTuple):
    row: Row
    """The printing that was met first."""
    lists: int
    copies: int
    """In all of those lists together."""
    percent: int
    """Of the field's lists."""

    @property
    def usual_copies(self) -> float:
        return self.copies / self.lists


def most_played(field: Sequence[Iterable[Row]], cards: CardIndex[Card]) -> list[Played]:
    """By how many lists have them, then by copies. Reprints are one card, and unidentified lines are none."""
    shown: dict[tuple[str, str], Row] = {}
    lists: Counter[tuple[str, str]] = Counter()
    copies: Counter[tuple[str, str]] = Counter()
    for rows in field:
        own: Counter[tuple[str, str]] = Counter()
        for row in rows:
            if card := cards.get(row.card_id or ""):
                shown.setdefault((card.name, card.function), row)
                own[card.name, card.function] += row.count
        lists.update(own.keys())
        copies.update(own)
    played = [
        Played(row, lists[key], copies[key], round(100 * lists[key] / len(field)))
        for key, row in shown.items()
    ]
    return sorted(played, key=lambda each: (-each.lists, -each.copies, each.row.name))
