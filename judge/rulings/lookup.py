"""The one search box, over the digest: a rule number, cards, or a question."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from cards.catalogue.card import Card
from cards.catalogue.index import CardIndex
from cards.catalogue.names import fold
from judge.rulings.library import (
    Entry,
    citation,
    entries,
    entries_by_number,
    entries_citing,
    number_key,
    sections_by_number,
    synonyms,
)
from judge.rulings.mentions import Mentions, card_kinds, main_name, mentions
from judge.rulings.search.index import MOST_RESULTS, TextIndex

MAX_QUERY_LENGTH = 500

RULE_NUMBER = re.compile(r"[a-z]{0,20}\.?\d+(\.\d+)+|(q|qa|ruling)\d+")
_NUMBER_IN_A_SENTENCE = re.compile(r"\d+(\.\d+){2,}")
_MOST_CARDS = 3


@dataclass(frozen=True)
class Result:
    title: str
    text: str
    sources: tuple[str, ...]
    kind: str = "digest"
    """Or `official`, for a publisher's own words, or `card`."""

    def as_json(self) -> dict[str, Any]:
        return {"title": self.title, "text": self.text, "sources": list(self.sources), "kind": self.kind}


@dataclass(frozen=True)
class Found:
    entries: list[Entry]
    """Best first, and none where nothing fits."""
    mentions: Mentions
    closeness: float = 1
    """How much of the query the first entry holds, which says which game was probably meant."""


def tidy_query(query: str) -> str:
    return " ".join(query[:MAX_QUERY_LENGTH].encode(errors="replace").decode().split())


def is_rule_number(query: str) -> bool:
    """Its digits would match all sorts of text, so it is looked up and never searched for."""
    return bool(RULE_NUMBER.fullmatch(number_key(query)))


def number_note(game: str, query: str) -> str:
    """Which section a number means in each edition, where a later one has given it to another."""
    sections = sections_by_number(game).get(number_key(query), [])
    if not any(each.is_newer for each in sections):
        return ""
    cited = ((each, citation(each.source_id)) for each in sections)
    meanings = [f"{its.label}: {entries_citing(each.source_id)[0].title}." for each, its in cited if its]
    return " ".join(["That number depends on the edition.", *meanings])


def find(game: str, query: str, cards: CardIndex[Card], *, loosely: bool = False) -> Found:
    """Only the first 500 characters of a query are read."""
    query = tidy_query(query)
    by_number, within = entries_by_number(game), _NUMBER_IN_A_SENTENCE.search(query)
    numbered = by_number.get(number_key(query)) or by_number.get(within[0] if within else "", [])
    if numbered or (is_rule_number(query) and not cards.with_code(query)):
        return Found(numbered[:MOST_RESULTS], Mentions([], query, is_all=False))
    named = mentions(game, query, cards)
    index = digest_index(game, cards)
    ranked = [entries(game)[position] for position in index.search(named.query, loosely=loosely)]
    if named.is_all:
        return Found(_on_cards(game, named, ranked)[:MOST_RESULTS], named)
    return Found(
        ranked, named, index.share_matched(named.query, " ".join(_passage(ranked[0]))) if ranked else 0
    )


def _on_cards(game: str, named: Mentions, ranked: list[Entry]) -> list[Entry]:
    """Entries about all the cards come first. One that shares only a word with a name is left out."""
    about = [entries_about(game, meant) for meant in named.cards]
    names = {fold(named.query), *(fold(main_name(meant[0])) for meant in named.cards)}
    naming = [entry for entry in ranked if any(name in fold(" ".join(_passage(entry))) for name in names)]
    kept = dict.fromkeys([*naming, *(entry for each in about for entry in each)])
    return sorted(kept, key=lambda entry: -sum(entry in each for each in about))


def as_results(found: Found, official: Sequence[Result] = ()) -> list[Result]:
    """The digest's entries, then official text that they do not cite, then the cards that were asked for."""
    asked_for = [meant[0] for meant in found.mentions.cards] if found.mentions.is_all else []
    after = [*official, *map(_card_result, asked_for[:_MOST_CARDS])]
    entries_shown = found.entries[: MOST_RESULTS - len(after)]
    return [Result(entry.title, entry.text, entry.sources) for entry in entries_shown] + after


def _card_result(card: Card) -> Result:
    return Result(f"{card.name} ({card.code})", "; ".join(map(": ".join, card.facts)), (), "card")


def entries_about(game: str, cards: Sequence[Card]) -> list[Entry]:
    about = _by_card_name(game)
    return list(dict.fromkeys(entry for card in cards for entry in about.get(fold(card.name), ())))


@cache
def _by_card_name(game: str) -> dict[str, list[Entry]]:
    about = defaultdict(list)
    for entry in entries(game):
        for name in entry.cards:
            about[fold(name)].append(entry)
    return dict(about)


@lru_cache(maxsize=4)
def digest_index(game: str, cards: CardIndex[Card]) -> TextIndex:
    return TextIndex([_passage(entry) for entry in entries(game)], synonyms(game), card_kinds(cards))


def _passage(entry: Entry) -> tuple[str, ...]:
    """The title states the answer, so it counts twice."""
    return entry.title, entry.title, entry.text, *entry.asked, *entry.cards
