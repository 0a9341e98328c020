"""Which words of a question name a card, an attack or an Ability, for answers that play no card."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from cards.catalogue.card import Card
from cards.catalogue.index import CardIndex
from judge.ask.linking import Mention, Names, is_everyday_word
from judge.ask.question import Question, Word
from judge.rulings.library import synonyms
from judge.rulings.mentions import main_name

_BEFORE_A_CARD = {"play", "plays", "played", "playing", "then", "used", "uses"}
_NEWEST_PRINTINGS = 2


class Named(NamedTuple):
    card: Card
    move: str = ""
    """`attack` or `ability`, where that is what was named."""


def names_in(question: Question) -> list[Mention[Named]]:
    """An ordinary word, such as "judge", is a card only where it is played."""
    found = _names(question.game, question.cards).find(question.words)
    return [mention for mention in found if _is_meant(mention, question.words)]


def _is_meant(mention: Mention[Named], words: Sequence[Word]) -> bool:
    span = words[mention.start : mention.end]
    if not all(is_everyday_word(word.text) for word in span):
        return len(span) > 1 or not mention.meanings[0].move or span[0].is_capitalised
    is_played = mention.start > 0 and words[mention.start - 1].text in _BEFORE_A_CARD
    if mention.meanings[0].move:
        return len(span) > 1 and span[-1].is_capitalised
    return is_played or (len(span) > 1 and span[-1].is_capitalised)


@lru_cache(maxsize=4)
def _names(game: str, cards: CardIndex[Any]) -> Names[Named]:
    return Names(_named(game, cards))


def _named(game: str, cards: CardIndex[Any]) -> Iterator[tuple[str, Named]]:
    for printings in cards.by_name.values():
        yield from ((name, Named(printings[-1])) for name in (printings[-1].name, main_name(printings[-1])))
    for name, *nicknames in synonyms(game):
        yield from ((nickname, Named(card)) for card in cards.named(name)[-1:] for nickname in nicknames)
    for printings in cards.by_name.values():
        for card in cards.distinct(reversed(printings))[:_NEWEST_PRINTINGS]:
            if getattr(card, "marks", ""):
                yield from ((each.name, Named(card, "ability")) for each in card.stats.abilities)
                yield from ((each.name, Named(card, "attack")) for each in card.stats.attacks)
