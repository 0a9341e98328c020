"""Merges what the sources say about Palworld cards: what is known stands, and corrections come last."""

from collections.abc import Iterable
from dataclasses import replace

from cards.catalogue.corrections import corrections
from cards.catalogue.names import fold
from cards.catalogue.palworld import PalworldCard
from cards.catalogue.palworld_index import PalworldIndex
from cards.importing.palworld_sources import BUSHIROAD, COMPILED, FAN_COPY

_RANK = [COMPILED, BUSHIROAD, FAN_COPY]


class PalworldMerge:
    def __init__(self, known: PalworldIndex) -> None:
        self._cards = {card.number: card for card in known}
        self._by_name = {fold(card.name): card for card in known}

    def add_card(self, found: PalworldCard) -> bool:
        """Says whether the printing is new."""
        if found.number in self._cards:
            return False
        # A promo or parallel of a known card takes that card's facts: the name is the card's identity.
        if namesake := self._by_name.get(fold(found.name)):
            card = replace(namesake, number=found.number, rarity=found.rarity, source=found.source)
        else:
            card = replace(found, function=found.function or found.number.rstrip("OSRTP"))
        card = replace(card, **corrections().facts.get(card.function, {}))
        self._cards[card.number] = self._by_name[fold(card.name)] = card
        return True

    def result(self, generation: int = 0) -> PalworldIndex:
        return PalworldIndex(sorted(self._cards.values(), key=_ordinary_printings_first), generation)


def in_rank_order(cards: Iterable[PalworldCard]) -> list[PalworldCard]:
    def rank(card: PalworldCard) -> tuple[int, tuple[bool, str]]:
        position = _RANK.index(card.source) if card.source in _RANK else len(_RANK)
        return position, _ordinary_printings_first(card)

    return sorted(cards, key=rank)


def _ordinary_printings_first(card: PalworldCard) -> tuple[bool, str]:
    return card.set == "EPR", card.number
