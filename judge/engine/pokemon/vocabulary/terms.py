"""The kinds of word in the vocabulary."""

import operator
from collections.abc import Callable, Iterable
from typing import ClassVar, Literal

from cards.catalogue.pokemon import PokemonCard
from judge.engine.pokemon.state.board import Pokemon
from judge.engine.pokemon.state.scene import Scene
from judge.engine.pokemon.state.text import Term

Comparison = Literal["<", "<=", "=", ">=", ">"]
COMPARE: dict[Comparison, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}


class Filter(Term):
    """Which cards."""

    def fits(self, scene: Scene, card: PokemonCard, on: Pokemon | None = None) -> bool:
        """`on` is the Pokémon in play that the card is, or is attached to."""
        raise NotImplementedError

    def fits_pokemon(self, scene: Scene, pokemon: Pokemon) -> bool:
        return self.fits(scene, pokemon.card, pokemon)


class Group(Term):
    """Which Pokémon in play."""

    def includes(self, scene: Scene, pokemon: Pokemon) -> bool:
        raise NotImplementedError

    def entered(self, scene: Scene) -> list[Pokemon]:
        """Its members among the Pokémon that the judge has entered."""
        return [each for each in scene.board.pokemon if self.includes(scene, each)]

    def may_have_more(self, scene: Scene) -> bool:
        """Whether it takes in a Bench that was not entered in full."""
        return False

    def is_incomplete(self, scene: Scene) -> bool:
        """Whether it may have a member that was not entered, Benched or Active."""
        return False

    def members(self, scene: Scene) -> list[Pokemon]:
        return self.entered(scene)

    def select(self, scene: Scene, useful: Callable[[Pokemon], bool] | None = None) -> list[Pokemon]:
        """The Pokémon that an effect acts on, which `it` then stands for."""
        selected = self.members(scene)
        scene.it = [each.id for each in selected]
        return selected

    def offers(self, scene: Scene, useful: Callable[[Pokemon], bool] = lambda each: True) -> bool:
        return self.is_incomplete(scene) or any(map(useful, self.entered(scene)))


class Amount(Term):
    def of(self, scene: Scene) -> int:
        raise NotImplementedError


Number = int | Amount


def value(number: Number, scene: Scene) -> int:
    return number if isinstance(number, int) else number.of(scene)


class Condition(Term):
    def holds(self, scene: Scene) -> bool:
        raise NotImplementedError


class Effect(Term):
    shapes_damage: ClassVar[bool] = False
    """An attack's damage lands after the last sentence that has such an effect in it."""
    minds_order: ClassVar[bool] = False
    """Whether the result may turn on its coming before or after another effect."""

    def run(self, scene: Scene) -> None:
        raise NotImplementedError

    def can_act(self, scene: Scene) -> bool:
        """False where both players can see that it would do nothing."""
        return True

    def can_pay(self, scene: Scene) -> bool:
        """Whether it can be done in full, as a cost must be."""
        return self.can_act(scene)


def listed(parts: Iterable[object], joint: str = "and") -> str:
    *rest, last = [str(part) for part in parts] or [""]
    return f"{', '.join(rest)} {joint} {last}" if rest else last
