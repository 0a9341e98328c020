"""Finding cards from a few typed letters."""

from cards.catalogue.card import Card
from cards.catalogue.index import CardIndex
from cards.catalogue.names import fold

_SHORTEST_QUERY = 2
_LONGEST_QUERY = 100
_MOST_NAMES = 12


def find_cards(cards: CardIndex[Card], query: str, *, allow_typos: bool = True) -> list[Card]:
    """A printing for each different card: by number, by whole name, by part of a name, then by a typo."""
    if not len(fold(query[: _LONGEST_QUERY + 1])) >= _SHORTEST_QUERY or len(query) > _LONGEST_QUERY:
        return []
    if numbered := cards.with_code(query):
        return list(numbered)
    folded, words = fold(query), [fold(word) for word in query.split()]
    names = [name for name in cards.by_name if all(word in name for word in words)]
    names.sort(key=lambda name: (not name.startswith(folded), len(name)))
    found = [*reversed(cards.named(query))]
    found += [card for name in names[:_MOST_NAMES] for card in reversed(cards.by_name[name])]
    if not found and allow_typos:
        found = [card for name in cards.close_names(query) for card in reversed(cards.named(name))]
    return cards.distinct(found)
