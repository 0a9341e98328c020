"""The one search box: a rule number, a card, or a question."""

import re
from dataclasses import dataclass
from typing import Any

from cards.catalogue.card import Card
from cards.catalogue.index import CardIndex
from cards.catalogue.names import fold
from judge.rulings.library import Entry, entries, entries_citing
from judge.rulings.search import digest_index

MAX_QUERY_LENGTH = 500
MAX_RESULTS = 10

_RULE_NUMBER = re.compile(r"(?P<document>[a-z&]*)[ .#]*(?P<section>[a]?\.?\d[\d.]*?)\.?", re.IGNORECASE)
_DOCUMENT_WORDS = {"q": "qa", "q&a": "qa", "fr": "floor", "p": "penalty", "pg": "penalty", "rule": ""}
_MOST_CARDS = 3


@dataclass(frozen=True)
class Result:
    title: str
    text: str
    sources: tuple[str, ...]

    def as_json(self) -> dict[str, Any]:
        return {"title": self.title, "text": self.text, "sources": list(self.sources)}


def find_entries(game: str, query: str, cards: CardIndex[Card]) -> list[Entry]:
    """Best first, and none where nothing fits. Only the first 500 characters of a query are read."""
    query = query[:MAX_QUERY_LENGTH].encode(errors="replace").decode().strip()
    if numbered := _by_number(game, query):
        return numbered[:MAX_RESULTS]
    named = cards_meant(query, cards)
    words = named[0].name if named and cards.with_code(query) else query
    return list(dict.fromkeys([*entries_about(game, named), *digest_index(game).search(words)]))[:MAX_RESULTS]


def look_up(game: str, query: str, cards: CardIndex[Card]) -> list[Result]:
    """The digest's entries, then the facts of any card that the query names."""
    named = cards_meant(query[:MAX_QUERY_LENGTH], cards)[:_MOST_CARDS]
    found = find_entries(game, query, cards)[: MAX_RESULTS - len(named)]
    return [Result(entry.title, entry.text, entry.sources) for entry in found] + [
        Result(f"{card.name} ({card.code})", "; ".join(map(": ".join, card.facts)), ()) for card in named
    ]


def cards_meant(query: str, cards: CardIndex[Card]) -> list[Card]:
    return list(cards.with_code(query)) or cards.distinct(reversed(cards.named(query)))


def entries_about(game: str, cards: list[Card]) -> list[Entry]:
    names = {fold(card.name) for card in cards}
    return [entry for entry in entries(game) if names.intersection(map(fold, entry.cards))] if names else []


def _by_number(game: str, query: str) -> list[Entry]:
    if query.startswith(f"{game}:"):
        return entries_citing(query)
    match = _RULE_NUMBER.fullmatch(query)
    if not match:
        return []
    document = _DOCUMENT_WORDS.get(match["document"].lower(), match["document"].lower())
    cited = dict.fromkeys(source for entry in entries(game) for source in (*entry.sources, *entry.covers))
    wanted = [source for source in cited if source.endswith(f"{document}:{match['section'].upper()}")]
    return list(dict.fromkeys(entry for source in sorted(wanted) for entry in entries_citing(source)))
