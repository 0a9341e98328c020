"""Merges the sources on Palworld cards: known facts stand, errata are noted, and corrections come last."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from cards.catalogue.corrections import corrections
from cards.catalogue.names import fold
from cards.catalogue.palworld import PalworldCard, PalworldSet
from cards.catalogue.palworld_index import PalworldIndex, base_number
from cards.importing.palworld_sources import BUSHIROAD, COMPILED, FAN_COPY
from cards.importing.records import BY_HAND, UNKNOWN_TEXT

_RANK = [COMPILED, BUSHIROAD, FAN_COPY]


class PalworldMerge:
    def __init__(self, known: PalworldIndex) -> None:
        self._cards = {card.number: card for card in known}
        self._by_name = {fold(card.name): card for card in known}
        self._is_news = bool(self._cards)

    def add_card(self, found: PalworldCard) -> bool:
        """Says whether the record changed anything."""
        if known := self._cards.get(found.number):
            is_reworded = self._note_new_wording(known, found)
            return (found.source != BY_HAND and self._note_disagreement(known, found)) or is_reworded
        # A promo or parallel of a known card takes that card's facts: the name is the card's identity.
        if namesake := self._by_name.get(fold(found.name)):
            card = replace(namesake, number=found.number, rarity=found.rarity, source=found.source)
        else:
            function = found.function or base_number(found.number)
            card = replace(found, function=function, disputed_lucky=self._may_hide_the_icon(found, function))
        card = replace(card, **corrections().facts.get(card.function, {}))
        self._cards[card.number] = self._by_name[fold(card.name)] = card
        return True

    def _may_hide_the_icon(self, found: PalworldCard, function: str) -> bool:
        """Bushiroad's API shows the lucky icon only on Pals. The shipped events have their corrections."""
        is_unsettled = found.kind == "Event" and found.source != BY_HAND and not found.lucky
        return self._is_news and is_unsettled and "lucky" not in corrections().facts.get(function, {})

    def _note_disagreement(self, known: PalworldCard, found: PalworldCard) -> bool:
        """A source that shows no lucky icon may merely lack it, so only showing one is a disagreement."""
        corrected = corrections().facts.get(known.function, {})
        color = found.color if found.color != known.color and "color" not in corrected else ""
        lucky = found.lucky and not known.lucky and "lucky" not in corrected
        color, lucky = known.disputed_color or color, known.disputed_lucky or lucky
        if (color, lucky) == (known.disputed_color, known.disputed_lucky):
            return False
        self._change_printings(known, disputed_color=color, disputed_lucky=lucky)
        return True

    def _note_new_wording(self, known: PalworldCard, found: PalworldCard) -> bool:
        """An erratum shows on the ordinary printing. A fan's copy may differ by a mere slip."""
        is_trusted = found.source in (COMPILED, BUSHIROAD) and found.number == known.function
        if not is_trusted or found.text_hash in ("", UNKNOWN_TEXT, known.text_hash):
            return False
        self._change_printings(known, text_hash=found.text_hash)
        return True

    def _change_printings(self, card: PalworldCard, **facts: Any) -> None:
        for printing in [each for each in self._cards.values() if each.function == card.function]:
            self._cards[printing.number] = self._by_name[fold(printing.name)] = replace(printing, **facts)

    def result(self, generation: int = 0, sets: Iterable[PalworldSet] = ()) -> PalworldIndex:
        return PalworldIndex(sorted(self._cards.values(), key=_ordinary_printings_first), generation, sets)


def in_rank_order(cards: Iterable[PalworldCard]) -> list[PalworldCard]:
    def rank(card: PalworldCard) -> tuple[int, tuple[bool, str]]:
        position = _RANK.index(card.source) if card.source in _RANK else len(_RANK)
        return position, _ordinary_printings_first(card)

    return sorted(cards, key=rank)


def _ordinary_printings_first(card: PalworldCard) -> tuple[bool, str]:
    return card.set == "EPR", card.number
