"""Which words of a question name a card, an attack or an Ability, for answers that play no card."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from cards.catalogue.card import Card
from cards.catalogue.index import CardIndex
from judge.ask.linking import Mention, Names, is_everyday_word, key_of
from judge.ask.question import Question, split_words
from judge.rulings.library import entries, synonyms
from judge.rulings.mentions import main_name

_BEFORE_A_CARD = {"play", "plays", "played", "playing", "then", "used", "uses"}
_OLDEST_MARK = "F"
_LONGEST_GENERAL_ENTRY = 450  # longer ones are lists of cards


class Named(NamedTuple):
    name: str
    card: Card
    move: str = ""
    """`attack` or `ability`, where that is what was named."""


def names_in(question: Question) -> list[Mention[Named]]:
    found = _names(question.game, question.cards).find(question.words)
    return [mention for mention in found if _is_meant(mention, question)]


def typed(mention: Mention[Named], question: Question) -> str:
    return " ".join(word.text for word in question.words[mention.start : mention.end])


def _is_meant(mention: Mention[Named], question: Question) -> bool:
    """Words of the rules are a name only when spelt exactly, and "judge" is a card only when played."""
    span, first = question.words[mention.start : mention.end], mention.meanings[0]
    is_exact = key_of(first.name) in (key := key_of(typed(mention, question)), key.removesuffix("s"))
    is_ordinary = all(is_everyday_word(word.text) or word.text in _rule_words(question.game) for word in span)
    if first.move:
        is_marked = span[-1].is_capitalised
        return (is_exact and is_marked and len(span) > 1) if is_ordinary else (is_marked or len(span) > 1)
    if not is_ordinary:
        return True
    is_a_phrase = len(span) > 1 and " " in first.name  # "be a" is not Bea
    is_played = mention.start > 0 and question.words[mention.start - 1].text in _BEFORE_A_CARD
    return is_exact and (is_played or is_a_phrase) and not getattr(first.card, "is_basic_energy", False)


@cache
def _rule_words(game: str) -> frozenset[str]:
    general = (
        entry for entry in entries(game) if not entry.cards and len(entry.text) < _LONGEST_GENERAL_ENTRY
    )
    return frozenset(word.text for entry in general for word in split_words(f"{entry.title} {entry.text}"))


@lru_cache(maxsize=4)
def _names(game: str, cards: CardIndex[Any]) -> Names[Named]:
    return Names((named.name, named) for named in _named(game, cards))


def _named(game: str, cards: CardIndex[Any]) -> Iterator[Named]:
    for printings in cards.by_name.values():
        card = printings[-1]
        yield from (Named(name, card) for name in {card.name, main_name(card)})
    for name, *nicknames in synonyms(game):
        yield from (Named(nickname, card) for card in cards.named(name)[-1:] for nickname in nicknames)
    recent = {card.function: card for card in cards if getattr(card, "marks", "") >= _OLDEST_MARK}
    for card in recent.values():
        yield from (Named(each.name, card, "ability") for each in card.stats.abilities)
        yield from (Named(each.name, card, "attack") for each in card.stats.attacks)
