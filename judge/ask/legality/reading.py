"""A question about a deck, as counted cards and a format."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from cards.catalogue.card import Card
from cards.catalogue.index import CardIndex
from cards.catalogue.names import fold
from decklists.checker.games import DECK_RULES, default_format
from judge.ask.linking import Mention, Names
from judge.ask.question import Question
from judge.rulings.library import synonyms
from judge.rulings.mentions import main_name

NUMBERS = {
    word: str(number)
    for number, word in enumerate(
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
    )
}
_ORDINARY = (
    "a allowed also am an and any are at banned basic be both can card cards copies copy could count "
    "current currently "
    "deck decklist decks do does edition event events expansion for format from go got has have hey "
    "i illegal in include "
    "is it its judge legal legally list main many may me mix much my normal now of ok okay old older "
    "on one original our "
    "out play playable played player playing plus print printing promo put regular reprint right "
    "rotate rotated rotation run "
    "running s same season set sets single still that the there this to today together tournament "
    "tournaments use used using "
    "valid version was we with x year yet you how what fine alongside each them these those standard base"
)
ORDINARY = frozenset(_ORDINARY.split())
_OTHER_ARTWORK = re.compile(
    r" (?:plus|and) (\d) (?:more )?(?:(?:of|in|with) )?(?:the )?(?:[a-z]+ )?(?:arts?|artwork|rarity|foils?)\b"
)


class Line(NamedTuple):
    copies: int | None
    printings: Sequence[Card]
    """Those that the words could mean."""
    names_printing: bool


@dataclass(frozen=True)
class DeckQuestion:
    format: str
    lines: Sequence[Line]
    rest: str
    """The words that name no card, set or format."""


class _Set(NamedTuple):
    code: str


def _named(game: str, cards: CardIndex[Any]) -> Iterator[tuple[str, str | _Set]]:
    for key, printings in cards.by_name.items():
        name = printings[-1].name
        yield from ((each, key) for each in (name, name.replace("'s ", " "), main_name(printings[-1])))
        if name.endswith(" ex") and fold(name[:-3]) not in cards.by_name:
            yield name[:-3], key
    for name, *nicknames in synonyms(game):
        yield from ((nickname, fold(card.name)) for card in cards.named(name)[-1:] for nickname in nicknames)
    for card_set in getattr(cards, "sets", {}).values():
        yield card_set.name, _Set(card_set.code)


@lru_cache(maxsize=4)
def _names(game: str, cards: CardIndex[Any]) -> Names[str | _Set]:
    return Names(_named(game, cards))


def read(question: Question) -> DeckQuestion:
    texts = [NUMBERS.get(word.text, word.text) for word in question.words]
    format_ = _take_format(question.game, texts)
    found = _names(question.game, question.cards).find(question.words)
    mentions = [
        each for each in found if not ORDINARY.issuperset(texts[each.start : each.end]) or _set_in(each)
    ]
    mentions = [each for each in mentions if all(texts[each.start : each.end])]
    # "Soul" is a card, but a soul deck is not.
    mentions = [each for each in mentions if texts[each.start : each.end + 1] != ["soul", "deck"]]
    of_cards = [each for each in mentions if not _set_in(each)]
    for mention in mentions:
        texts[mention.start : mention.end] = [""] * (mention.end - mention.start)
    sets = {
        min(of_cards, key=lambda card: _distance(card, each)): _set_in(each)
        for each in mentions
        if _set_in(each) and of_cards
    }
    lines = [_line(question.cards, each, sets.get(each, ""), texts) for each in of_cards]
    return _with_other_artwork(DeckQuestion(format_, lines, " ".join(filter(None, texts))))


def _with_other_artwork(asked: DeckQuestion) -> DeckQuestion:
    """In "4 of a card plus 2 of the full art", all six are copies of it."""
    more = _OTHER_ARTWORK.search(asked.rest)
    if not more or len(asked.lines) != 1 or not (copies := asked.lines[0].copies):
        return asked
    line = asked.lines[0]._replace(copies=copies + int(more[1]))
    return DeckQuestion(asked.format, [line], asked.rest.replace(more[0], "", 1))


def _take_format(game: str, texts: list[str]) -> str:
    for key, each in reversed(DECK_RULES[game].formats.items()):
        for name in ([key], each.name.lower().split(), ["pre", "release"] * (key == "prerelease")):
            for start in range(len(texts)) if name else ():
                if texts[start : start + len(name)] == name:
                    texts[start : start + len(name)] = ["format", *[""] * (len(name) - 1)]
                    return key
    return default_format(game)


def _set_in(mention: Mention[str | _Set]) -> str:
    is_card = any(isinstance(each, str) for each in mention.meanings)
    return "" if is_card else next(each.code for each in mention.meanings if isinstance(each, _Set))


def _distance(card: Mention[str | _Set], card_set: Mention[str | _Set]) -> int:
    """ "From" stands between a card and the set that follows it."""
    return card.start - card_set.end if card_set.end <= card.start else card_set.start - card.end - 1


def _line(cards: CardIndex[Any], mention: Mention[str | _Set], set_code: str, texts: list[str]) -> Line:
    printings = [card for key in mention.meanings if isinstance(key, str) for card in cards.by_name[key]]
    meant = _by_code(cards, printings, mention.end, texts)
    if set_code and not meant:
        meant = [card for card in printings if card.set == set_code]
        texts.append("" if meant else "unknown-printing")
    for at in range(mention.start - 1, max(-1, mention.start - 6), -1):
        if counted := re.fullmatch(r"(\d{1,2})x?", texts[at]):
            texts[at] = "copies"
            return Line(int(counted[1]), meant or printings, bool(meant))
        if texts[at] not in ("", "copies", "copy", "of", "x", "regular", "normal", "basic", "old", "the"):
            break
    return Line(None, meant or printings, bool(meant))


def _by_code(cards: CardIndex[Any], printings: Sequence[Card], after: int, texts: list[str]) -> list[Card]:
    """A set's code follows the name, with or without a number."""
    start = after + (texts[after : after + 1] == ["from"])
    code = texts[start : start + 2]
    numbered = [card for joint in " -" for card in cards.with_code(joint.join(code)) if card in printings]
    in_set = [card for card in printings if code and fold(card.set) == code[0]]
    if numbered or in_set:
        texts[start : start + 1 + bool(numbered)] = [""] * len(code[: 1 + bool(numbered)])
    return numbered or in_set
