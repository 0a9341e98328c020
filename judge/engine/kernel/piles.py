"""Zones whose cards, and even whose size, the judge may not know."""

from typing import Generic, NamedTuple, TypeVar

from cards.catalogue.card import Card

CardT = TypeVar("CardT", bound=Card)


class Pile(NamedTuple, Generic[CardT]):
    cards: tuple[CardT | None, ...] = ()
    """Top first, where order matters. None is a card that nobody has named."""
    more: bool = True
    """Whether uncounted cards may lie beyond these."""
    ledger: tuple[tuple[CardT | None, int], ...] = ()
    """Each card that has come (1) or gone (-1), so that piles can be compared without knowing them."""

    @property
    def known(self) -> list[CardT]:
        return [card for card in self.cards if card is not None]

    @property
    def is_empty(self) -> bool:
        return not self.cards and not self.more

    @property
    def hides_cards(self) -> bool:
        return self.more or not all(self.cards)

    def position(self, card: CardT | None) -> int | None:
        """Where this card is, or else the first unnamed card, which it may turn out to be."""
        unnamed = None
        for place, held in enumerate(self.cards):
            if held is None:
                unnamed = place if unnamed is None else unnamed
            elif card is not None and held.function == card.function:
                return place
        return unnamed

    def may_hold(self, card: CardT) -> bool:
        return self.more or self.position(card) is not None

    def without(self, card: CardT | None) -> "Pile[CardT]":
        place = self.position(card)
        cards = self.cards if place is None else self.cards[:place] + self.cards[place + 1 :]
        return Pile(cards, self.more, (*self.ledger, (card, -1)))

    def without_top(self, number: int) -> "Pile[CardT]":
        gone = tuple((card, -1) for card in self.cards[:number])
        return Pile(self.cards[number:], self.more, self.ledger + gone)

    def on_top(self, *cards: CardT | None) -> "Pile[CardT]":
        return Pile(cards + self.cards, self.more, self.ledger + tuple((card, 1) for card in cards))

    def at_bottom(self, card: CardT | None) -> "Pile[CardT]":
        """Beneath uncounted cards, a card is lost among them."""
        return Pile(self.cards if self.more else (*self.cards, card), self.more, (*self.ledger, (card, 1)))

    def reaching(self, depth: int) -> "Pile[CardT]":
        """Counts out uncounted cards until there are this many."""
        missing = depth - len(self.cards) if self.more else 0
        return self._replace(cards=self.cards + (None,) * missing) if missing > 0 else self

    def counted(self, size: int) -> "Pile[CardT]":
        return self.reaching(size)._replace(more=False)

    def naming(self, card: CardT) -> "Pile[CardT]":
        """The first unnamed card turns out to be this one."""
        place = self.position(None)
        if place is None:
            place = len(self.cards)
        return self._replace(cards=(*self.cards[:place], card, *self.cards[place + 1 :]))

    def shuffled(self) -> "Pile[CardT]":
        return self._replace(cards=(None,) * len(self.cards))
