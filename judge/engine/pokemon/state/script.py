"""Everything that one card does."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, TypeVar

from cards.catalogue.pokemon import Attack, PokemonCard
from judge.engine.pokemon.state.board import OriginKind
from judge.engine.pokemon.state.text import Form, Has, Quirk, Reading, Rule

FormT = TypeVar("FormT", bound=Form)
FOSSIL_HP = 60


class Part(NamedTuple):
    """An attack, an Ability, or the card's own text."""

    kind: OriginKind
    name: str
    reading: Reading | None
    """None where the engine does not model it."""
    why_not: str = ""
    is_unchecked: bool = False
    """Whether its reading was compiled from loaded text, and so was never reviewed."""

    def forms(self, kind: type[FormT]) -> list[FormT]:
        return [form for form in self.reading or () if isinstance(form, kind)]

    def has(self, quirk: Quirk) -> bool:
        return any(form.quirk == quirk for form in self.forms(Has))

    @property
    def description(self) -> str:
        limits_first = sorted(self.reading or (), key=lambda form: not form.is_a_limit)
        sentences = [self._described(form) for form in limits_first]
        text = " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences if each)
        return text.replace(". Usable only when", ", and only when")

    def _described(self, form: Form) -> str:
        """A rule in an attack's own text is about that attack's cost, and no other's."""
        is_own_cost = self.kind == "attack" and isinstance(form, Rule)
        words = str(form).replace("its attacks", "this attack") if is_own_cost else str(form)
        if self.kind in ("Tool", "Energy"):
            return words.replace("this Pokémon", "its holder").replace("This Pokémon", "Its holder")
        return words


class Move(NamedTuple):
    attack: Attack
    part: Part
    card: PokemonCard
    """The card that it is printed on."""


class Script:
    def __init__(self, card: PokemonCard, own: Part, abilities: list[Part], moves: list[Move]) -> None:
        self.own, self.abilities, self.moves = own, abilities, moves
        # A source may leave the rule out, but only a Fossil is a Trainer with HP.
        self.is_fossil = own.has("is a Fossil") or (card.category == "Trainer" and bool(card.stats.hp))
        self.hp = card.stats.hp or FOSSIL_HP * self.is_fossil

    def parts(self) -> Iterator[Part]:
        yield self.own
        yield from self.abilities
        yield from (move.part for move in self.moves)

    def has(self, quirk: Quirk) -> bool:
        return any(part.has(quirk) for part in (self.own, *self.abilities))

    @cached_property
    def rules(self) -> list[tuple[Part, Rule]]:
        """What works by itself while the card is in play."""
        return [(part, rule) for part in (self.own, *self.abilities) for rule in part.forms(Rule)]

    @cached_property
    def unchecked(self) -> list[Part]:
        return [part for part in self.parts() if part.is_unchecked]

    @cached_property
    def unmodelled_in_play(self) -> list[Part]:
        return [part for part in (self.own, *self.abilities) if part.reading is None]


def kind_of(card: PokemonCard) -> OriginKind:
    """What the card's own text counts as."""
    kinds: dict[str, OriginKind] = {"Supporter": "Supporter", "Stadium": "Stadium", "Tool": "Tool"}
    if card.category == "Trainer":
        return kinds.get(card.kind, "Item")
    return "Energy" if card.category == "Energy" else "rule"
