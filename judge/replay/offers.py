"""What can be entered next with one tap."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from cards.catalogue.card import Card
from judge.engine.kernel.rules import AnyRules, InPlay, Offer
from judge.replay.names import PIECE_NAMED

_MOST_LOOSE = 8
_MOST_LOOSE_OF_A_KIND = 3


class Arranged(NamedTuple):
    loose: list[Offer]
    folded: list[tuple[str, list[Offer]]]


class FromList(NamedTuple):
    offer: Offer
    card: Card


class WithCard(NamedTuple):
    piece: InPlay
    offers: list[Offer]
    from_list: list[FromList]


@dataclass(frozen=True)
class Offers:
    rules: AnyRules
    board: Any
    listed: Sequence[Card]
    """The turn player's list."""

    @property
    def legal(self) -> Arranged:
        return self._arranged([offer for offer in self._checked if not offer.objection])

    @property
    def illegal(self) -> Arranged:
        return self._arranged([offer for offer in self._checked if offer.objection])

    @property
    def to_play(self) -> list[FromList]:
        """The listed cards that need no card in play to go on."""
        return [each for each in self._from_list if not PIECE_NAMED.search(each.offer.label)]

    @cached_property
    def by_card(self) -> dict[str, WithCard]:
        return {
            piece.id: WithCard(
                piece,
                [offer for offer in self._checked if f"({piece.id})" in offer.label],
                [each for each in self._from_list if f"({piece.id})" in each.offer.label],
            )
            for piece in self.rules.in_play(self.board)
        }

    @cached_property
    def _checked(self) -> list[Offer]:
        return self.rules.offers(self.board)

    @cached_property
    def _from_list(self) -> list[FromList]:
        return [
            FromList(offer, card) for card in self.listed for offer in self.rules.plays_of(self.board, card)
        ]

    def _arranged(self, offers: list[Offer]) -> Arranged:
        """Where there are many, each numerous kind is folded away under its name."""
        kinds: dict[str, list[Offer]] = {}
        for offer in offers if len(offers) > _MOST_LOOSE else ():
            kinds.setdefault(self.rules.read_action(offer.text).phrase.label, []).append(offer)
        folded = [(label, alike) for label, alike in kinds.items() if len(alike) > _MOST_LOOSE_OF_A_KIND]
        return Arranged([offer for offer in offers if not any(offer in alike for _, alike in folded)], folded)
