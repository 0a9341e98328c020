"""Merges the sources on Pocket's cards, and works out the stages that none of them gives."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import date

from cards.catalogue.names import fold
from cards.catalogue.pocket import SOME_TRAINER, STAGES, TRAINER_KINDS, PocketCard, PocketIndex, PocketSet
from cards.catalogue.shipped import shipped_pokemon
from cards.importing.records import BY_HAND

_AROUND_THE_SPECIES = re.compile(r"^Mega (?=.* ex$)|(?: [XY])? ex$")


class PocketMerge:
    def __init__(self, known: PocketIndex) -> None:
        self._cards = {card.id: card for card in known}
        self._sets = dict(known.sets)
        self._touched: set[str] = set()

    def add_set(self, found: PocketSet) -> bool:
        """Says whether the set is new."""
        return self._sets.setdefault(found.id, found) is found

    def add_card(self, found: PocketCard) -> bool:
        """Says whether the record changed anything."""
        known = self._cards.get(found.id)
        if known and found.source == BY_HAND:
            return False
        self._cards[found.id] = _merged(known, found) if known else found
        if self._cards[found.id] == known:
            return False
        self._touched.add(found.id)
        return True

    def result(self, generation: int = 0) -> PocketIndex:
        kinds: dict[str, set[str]] = defaultdict(set)
        for card in self._cards.values():
            kinds[fold(card.name)] |= {card.kind} - {""}
        cards = [
            card._replace(kind=kind_by_name(card.name, kinds))
            if card.id in self._touched and not card.kind
            else card
            for card in self._cards.values()
        ]
        sets = sorted(self._sets.values(), key=lambda each: (each.released, each.id))
        return PocketIndex(sorted(cards, key=self._oldest_first), sets, generation)

    def _oldest_first(self, card: PocketCard) -> tuple[date, str, int]:
        card_set = self._sets.get(card.set)
        return card_set.released if card_set else date.max, card.set, int(card.number)


def in_rank_order(cards: Iterable[PocketCard]) -> list[PocketCard]:
    return sorted(cards, key=lambda card: (card.source == BY_HAND, card.source))


def kind_by_name(name: str, kinds: Mapping[str, set[str]]) -> str:
    """As Pocket's other cards of that name or species, or else as the paper game's, the newest first."""
    paper, spellings = shipped_pokemon().by_name, [fold(name), fold(_AROUND_THE_SPECIES.sub("", name))]
    # A name is folded without its case, and a Pokémon-EX is Basic where a Pokémon ex need not be.
    on_paper = [[card for card in paper.get(each, ()) if "EX" not in card.tags] for each in spellings]
    for agreed in (
        *(kinds.get(each, set()) for each in spellings),
        *({card.kind for card in cards if card.marks} for cards in on_paper),
        {card.kind.replace("Baby", "Basic") for card in on_paper[1] if card.is_pokemon},
    ):
        if len(agreed) == 1 and agreed <= {*STAGES, *TRAINER_KINDS}:
            return next(iter(agreed))
    names_a_pokemon = any(card.is_pokemon for word in name.split() for card in paper.get(fold(word), ()))
    return "" if names_a_pokemon or name.endswith(" ex") else SOME_TRAINER


def _merged(known: PocketCard, found: PocketCard) -> PocketCard:
    """Each source cuts some names short, by an `ex` or a form, so the fuller name stands."""
    ours, theirs = fold(known.name), fold(found.name)
    if ours not in theirs and theirs not in ours:
        return known
    name = found.name if len(theirs) > len(ours) else known.name
    others = {known.name, found.name, *known.other_names, *found.other_names}
    other_names = tuple(sorted(each for each in others if fold(each) != fold(name)))
    return known._replace(name=name, kind=found.kind or known.kind, other_names=other_names)
