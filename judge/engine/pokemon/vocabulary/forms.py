"""The shapes of a card's text. A reading is a tuple of these."""

from typing import Literal

from judge.engine.pokemon.state.scene import Whose
from judge.engine.pokemon.vocabulary.terms import Condition, Effect, Group, Term

Event = Literal[
    "is about to take attack damage",
    "is damaged by an attack",
    "would fall to attack damage",
    "is Knocked Out",
    "is benched from the hand",
    "is put on the Bench",
    "evolves from the hand",
    "moves to the Active Spot",
    "moves to the Bench",
    "gets Energy from the hand",
    "discards this card with its attack",
    "tries to attack",
    "tries to retreat",
    "stays Asleep",
    "a Trainer is played",
    "a turn ends",
    "Pokémon Checkup comes",
    "this card is milled",
    "this card is taken as a Prize",
]
Quirk = Literal[
    "allowed on the first turn",
    "is a Fossil",
    "played in pairs",
    "comes in halves",
    "stays in the discard pile",
    "may start as the Active Pokémon",
    "enters play only by an effect",
    "is used from the hand",
    "gives its attack",
]


class Form(Term):
    pass


Reading = tuple[Form, ...]


class Does(Form):
    """What happens when the attack, Trainer or Ability is used."""

    effect: Effect


class OnlyIf(Form):
    condition: Condition


class Usable(Form):
    """Makes an Ability or a Stadium something that a player chooses to use."""

    often: bool = False


class SharedLimit(Form):
    name: str


class Has(Form):
    quirk: Quirk


class Replaces(Form):
    name: str


class Trait(Term):
    """A way in which a Pokémon or a player departs from the usual rules."""


class Rule(Form):
    """Text that works by itself, for as long as it is in force."""

    @property
    def topic(self) -> object:
        """What it is looked up by."""
        raise NotImplementedError


class Aura(Rule):
    who: Group
    trait: Trait
    when: Condition | None = None
    stacks: bool = True

    @property
    def topic(self) -> object:
        return type(self.trait)


class PlayerRule(Rule):
    whose: Whose
    trait: Trait
    when: Condition | None = None

    @property
    def topic(self) -> object:
        return type(self.trait)


class Trigger(Rule):
    event: Event
    who: Group | None
    effect: Effect
    when: Condition | None = None
    optional: bool = False
    limit: Literal["", "turn", "game"] = ""
    stacks: bool = True

    @property
    def topic(self) -> object:
        return self.event
