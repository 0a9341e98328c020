"""One game's cards, indexed for look-up."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Generic, TypeVar

from cards.catalogue.card import Card
from cards.catalogue.names import fold

CardT = TypeVar("CardT", bound=Card, covariant=True)


class CardIndex(Generic[CardT]):
    """Keeps the order it is given, oldest printing first. Each index is built when it is first used."""

    def __init__(self, cards: Iterable[CardT], generation: int = 0) -> None:
        self.cards: Sequence[CardT] = tuple(cards)
        self.generation = generation
        self._usual: dict[str, CardT] = {}

    def __iter__(self) -> Iterator[CardT]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def get(self, card_id: str) -> CardT | None:
        return self._by_id.get(card_id)

    def with_code(self, code: str) -> Sequence[CardT]:
        """The printings that bear this number, however it is spelled. Rarely more than one."""
        raise NotImplementedError

    def named(self, name: str) -> Sequence[CardT]:
        return self.by_name.get(fold(name), ())

    def printings(self, card: Card) -> Sequence[CardT]:
        """Every printing that plays the same as this one, itself included."""
        return self._by_function.get(card.function, ())

    def distinct(self, cards: Iterable[Card]) -> list[CardT]:
        """One printing to stand for each different card among these."""
        functions = dict.fromkeys(card.function for card in cards)
        for function in functions:
            if function not in self._usual:
                self._usual[function] = self._usual_printing(function)
        return [self._usual[function] for function in functions]

    def close_names(self, name: str, limit: int = 3, cutoff: int = 78) -> list[str]:
        """Names that this one may be a misspelling of, nearest first."""
        from rapidfuzz import fuzz, process  # a list with no typo starts faster without it

        matches = process.extract(
            fold(name), self._folded_names, scorer=fuzz.ratio, limit=limit, score_cutoff=cutoff
        )
        return list(dict.fromkeys(self.by_name[folded][-1].name for folded, _, _ in matches))

    def _usual_printing(self, function: str) -> CardT:
        return self._by_function[function][0]

    @cached_property
    def by_name(self) -> Mapping[str, Sequence[CardT]]:
        """Printings by folded name."""
        grouped = defaultdict(list)
        for card in self.cards:
            grouped[fold(card.name)].append(card)
        return dict(grouped)

    @cached_property
    def _folded_names(self) -> list[str]:
        return list(self.by_name)

    @cached_property
    def _by_id(self) -> Mapping[str, CardT]:
        return {card.id: card for card in self.cards}

    @cached_property
    def _by_function(self) -> Mapping[str, Sequence[CardT]]:
        grouped = defaultdict(list)
        for card in self.cards:
            grouped[card.function].append(card)
        return dict(grouped)
