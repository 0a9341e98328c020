"""The shapes of a card's text that act on a game. A reading is a tuple of forms."""

from typing import Literal, TypeVar

from judge.engine.pokemon.state.scene import Whose
from judge.engine.pokemon.state.script import Part
from judge.engine.pokemon.state.text import Event, Form, Rule, Term
from judge.engine.pokemon.vocabulary.terms import Condition, Effect, Group

TermT = TypeVar("TermT", bound=Term)


class Does(Form):
    """What happens when the attack, Trainer or Ability is used."""

    effect: Effect


def effect_of(part: Part) -> Effect | None:
    return next((form.effect for form in part.forms(Does)), None)


def terms_in(part: Part, *kinds: type[TermT]) -> list[TermT]:
    """The terms of these kinds, at any depth in its effect."""
    effect = effect_of(part)
    return [term for term in (effect.walk() if effect else ()) if isinstance(term, kinds)]


class OnlyIf(Form):
    condition: Condition
    is_a_limit = True


class Usable(Form):
    """Makes an Ability or a Stadium something that a player chooses to use."""

    often: bool = False
    is_a_limit = True


class SharedLimit(Form):
    name: str


class Replaces(Form):
    name: str


class Trait(Term):
    """A way in which a Pokémon or a player departs from the usual rules."""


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
