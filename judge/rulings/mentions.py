"""The cards that a query names: by number, by name, by part of a name or by a nickname."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache

from cards.catalogue.card import Card
from cards.catalogue.index import CardIndex
from cards.catalogue.names import fold
from cards.catalogue.palworld import NAME_SEPARATOR
from judge.rulings.library import entries, synonyms
from judge.rulings.search.lexicon import MOST_WORDS
from judge.rulings.search.words import FILLER, words

_LONGEST_NAME = 7
_JOINING_WORDS = {"and", "versus", "with", "against", "plus", "or", ""}
_KINDS_WITH_RULES = {"supporter", "item", "stadium", "tool", "gear", "structure", "event"}


@dataclass(frozen=True)
class Mentions:
    cards: list[list[Card]]
    """For each mention, the different cards that it may mean, newest first."""
    query: str
    """With names in place of card numbers."""
    is_all: bool
    """The query says nothing else."""


def mentions(game: str, query: str, cards: CardIndex[Card]) -> Mentions:
    typed = query.replace(",", " ").split()[:MOST_WORDS]
    found, others, rewritten, start = [], [], [], 0
    while start < len(typed):
        for end in range(min(start + _LONGEST_NAME, len(typed)), start, -1):
            phrase = " ".join(typed[start:end]).strip('?.;:"“”()')
            numbered = list(cards.with_code(phrase))
            if meant := numbered or _named(game, phrase, cards, is_alone=end - start == len(typed)):
                found.append(meant)
                rewritten.append(numbered[0].name if numbered else phrase)
                break
        else:
            others.append(typed[start])
            rewritten.append(typed[start])
        start = end
    is_all = bool(found) and all(" ".join(words(word)) in _JOINING_WORDS for word in others)
    return Mentions(found, " ".join(rewritten), is_all)


def _named(game: str, phrase: str, cards: CardIndex[Card], *, is_alone: bool) -> list[Card]:
    """Within a sentence, an everyday word such as "judge" or "switch" is not taken for the card."""
    if not fold(phrase) or (not is_alone and fold(phrase) in _everyday_words(game)):
        return []
    meant = cards.named(phrase) or cards.named(_nicknames(game).get(fold(phrase), ""))
    # A name in another language is too often an English word to be read out of a sentence.
    is_english = bool(meant) and (fold(phrase) in fold(meant[0].name) or fold(phrase) in _nicknames(game))
    return cards.distinct(reversed(meant)) if is_english or is_alone else []


def main_name(card: Card) -> str:
    return card.name.partition(NAME_SEPARATOR)[0]


@cache
def _nicknames(game: str) -> dict[str, str]:
    return {fold(other): group[0] for group in synonyms(game) for other in group[1:]}


@cache
def _everyday_words(game: str) -> frozenset[str]:
    written = {word.strip(".,:;") for entry in entries(game) for word in entry.text.split()}
    return FILLER | {word for word in written if word.islower()}


@lru_cache(maxsize=4)
def card_kinds(cards: CardIndex[Card]) -> dict[str, str]:
    """Cards known by one word, each with its kind where the rules treat that kind specially."""
    kinds = defaultdict(set)
    for printings in cards.by_name.values():
        card = printings[-1]
        if len(name := words(main_name(card))) == 1:
            kinds[name[0]].add(getattr(card, "kind", "").lower())
    return {name: min(each) if each <= _KINDS_WITH_RULES else "" for name, each in kinds.items()}
