"""The card search of the replay's forms."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cards.catalogue.card import Card
from cards.catalogue.names import fold
from cards.search import find_cards
from judge.engine.kernel.notation import tidy
from judge.engine.kernel.rules import AnyRules
from judge.replay.games import PAGES
from judge.replay.models import StoredDispute
from judge.replay.replaying import Replayed
from judge.replay.seats import listed_cards

_MOST_FOUND = 12
_MOST_OTHER_CODES = 3
_MOST_WORDS = 8
_START_OF_A_PILE = re.compile(r"(?:.*,\s*)?(?:[0-9]{1,2}\s+)?")


class Found(NamedTuple):
    card: Card
    written: str
    listed: bool
    other_codes: Sequence[str]


def search_cards(stored: StoredDispute, current: Replayed, query: str, key: str, player: str) -> list[Found]:
    """For the field with this key, if any. The named player's list comes first, then the other's.

    With no letters typed, that player's list is all there is.
    """
    rules, pages = current.rules, PAGES[stored.game]
    by_seat = listed_cards(stored.match, current.dispute, rules)
    lists = [by_seat[seat] for seat in sorted(by_seat, key=lambda seat: seat != player)]
    rank = {card.function: n for n, cards in reversed(list(enumerate(lists))) for card in cards}
    start, found = "", _matching(rules, query, lists)
    if not found and (pile := _START_OF_A_PILE.match(query)) and pile[0]:
        start, found = pile[0], _matching(rules, query[pile.end() :], lists)
    if key in pages.fits:
        found = [card for card in found if pages.fits[key](rules, card)]
    found.sort(key=lambda card: not pages.is_current(rules, card))
    found.sort(key=lambda card: rank.get(card.function, len(lists)))
    return [
        Found(card, start + rules.write_card(card), card.function in rank, _other_codes(rules, card))
        for card in (found[:_MOST_FOUND] if query.strip() else found)
    ]


def _matching(rules: AnyRules, query: str, lists: Sequence[Sequence[Card]]) -> list[Card]:
    if not query.strip():
        return list(lists[0])
    if len(exact := rules.candidates(tidy(query))) == 1 and not exact[0].id:
        return list(exact)  # described by the judge, and in no catalogue
    words = query.casefold().split()
    on_lists = [card for cards in lists for card in cards if all(w in card.name.casefold() for w in words)]
    found = find_cards(rules.cards, query, allow_typos=False) or _narrowed(rules, words)
    return rules.cards.distinct(
        [*on_lists, *(exact if len(exact) == 1 else ()), *(found or find_cards(rules.cards, query))]
    )


def _narrowed(rules: AnyRules, words: Sequence[str]) -> list[Card]:
    """A name, and then anything that tells its cards apart, such as a set, a number, HP or an attack."""
    for length in reversed(range(1, min(len(words), _MOST_WORDS))):
        named = find_cards(rules.cards, " ".join(words[:length]), allow_typos=False)
        if found := [card for card in named if _bears(rules, card, words[length:])]:
            return found
    return []


def _bears(rules: AnyRules, card: Card, words: Sequence[str]) -> bool:
    marks = " ".join([card.summary, *(printing.code for printing in rules.cards.printings(card))])
    known = [fold(word) for word in marks.split()]
    return all(any(each.startswith(fold(word)) for each in known) for word in words)


def _other_codes(rules: AnyRules, card: Card) -> list[str]:
    """Where a name is many different cards, the judge needs to find the number that is on the table."""
    if len(rules.cards.distinct(rules.cards.named(card.name))) < 2:
        return []
    codes = [each.code for each in reversed(rules.cards.printings(card)) if each.code != card.code]
    return codes[:_MOST_OTHER_CODES] + ["…"] * (len(codes) > _MOST_OTHER_CODES)
