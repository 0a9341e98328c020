"""The kinds of word in the vocabulary."""

import operator
from collections.abc import Callable, Iterable, Iterator
from dataclasses import MISSING, dataclass, fields
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, Literal, dataclass_transform

from cards.catalogue.pokemon import PokemonCard
from judge.engine.pokemon.state.board import Pokemon

if TYPE_CHECKING:
    from judge.engine.pokemon.state.scene import Scene

Comparison = Literal["<", "<=", "=", ">=", ">"]
COMPARE: dict[Comparison, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}
KNOWN_TERMS: dict[str, type["Term"]] = {}


@dataclass_transform(frozen_default=True, eq_default=False)
class Term:
    """Every subclass is a frozen dataclass. Its `repr` is how a compiled reading is stored."""

    says: ClassVar[str] = ""
    """For a term that one declared card alone uses. The words of all others are in `describing`."""

    is_said_aloud: ClassVar[bool] = False
    """Whether it turns on what the players say as the effect resolves."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, eq=False, repr=False)(cls)
        if KNOWN_TERMS.setdefault(cls.__name__, cls) is not cls:
            raise TypeError(f"Two terms are called {cls.__name__}.")

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __str__(self) -> str:
        # Imported late, as `describing` stands on the whole vocabulary.
        return str(import_module("judge.engine.pokemon.describing").describe(self))

    def __repr__(self) -> str:
        written: list[str] = []
        this: Any = self
        for position, field in enumerate(fields(this)):
            given = getattr(self, field.name)
            if field.default is MISSING or given != field.default:
                by_position = position == len(written) and not isinstance(given, bool)
                by_position &= not any(
                    each.partition("=")[0].isidentifier() and "=" in each for each in written
                )
                written.append(repr(given) if by_position else f"{field.name}={given!r}")
        return f"{type(self).__name__}({', '.join(written)})"

    def walk(self) -> Iterator["Term"]:
        """Itself and every term inside it."""
        yield self
        for given in vars(self).values():
            for part in given if isinstance(given, tuple) else (given,):
                if isinstance(part, Term):
                    yield from part.walk()


class Filter(Term):
    """Which cards."""

    def fits(self, scene: "Scene", card: PokemonCard, on: Pokemon | None = None) -> bool:
        """`on` is the Pokémon in play that the card is, or is attached to."""
        raise NotImplementedError

    def fits_pokemon(self, scene: "Scene", pokemon: Pokemon) -> bool:
        return self.fits(scene, pokemon.card, pokemon)


class Group(Term):
    """Which Pokémon in play."""

    def includes(self, scene: "Scene", pokemon: Pokemon) -> bool:
        raise NotImplementedError

    def entered(self, scene: "Scene") -> list[Pokemon]:
        """Its members among the Pokémon that the judge has entered."""
        return [each for each in scene.board.pokemon if self.includes(scene, each)]

    def may_have_more(self, scene: "Scene") -> bool:
        """Whether it takes in a Bench that was not entered in full."""
        return False

    def is_incomplete(self, scene: "Scene") -> bool:
        """Whether it may have a member that was not entered, Benched or Active."""
        return False

    def members(self, scene: "Scene") -> list[Pokemon]:
        return self.entered(scene)

    def select(self, scene: "Scene", useful: Callable[[Pokemon], bool] | None = None) -> list[Pokemon]:
        """The Pokémon that an effect acts on, which `it` then stands for."""
        selected = self.members(scene)
        scene.it = [each.id for each in selected]
        return selected

    def offers(self, scene: "Scene", useful: Callable[[Pokemon], bool] = lambda each: True) -> bool:
        return self.is_incomplete(scene) or any(map(useful, self.entered(scene)))


class Amount(Term):
    def of(self, scene: "Scene") -> int:
        raise NotImplementedError


Number = int | Amount


def value(number: Number, scene: "Scene") -> int:
    return number if isinstance(number, int) else number.of(scene)


class Condition(Term):
    def holds(self, scene: "Scene") -> bool:
        raise NotImplementedError


class Effect(Term):
    shapes_damage: ClassVar[bool] = False
    """An attack's damage lands after the last sentence that has such an effect in it."""
    minds_order: ClassVar[bool] = False
    """Whether the result may turn on its coming before or after another effect."""

    def run(self, scene: "Scene") -> None:
        raise NotImplementedError

    def can_act(self, scene: "Scene") -> bool:
        """False where both players can see that it would do nothing."""
        return True

    def can_pay(self, scene: "Scene") -> bool:
        """Whether it can be done in full, as a cost must be."""
        return self.can_act(scene)


def listed(parts: Iterable[object], joint: str = "and") -> str:
    *rest, last = [str(part) for part in parts] or [""]
    return f"{', '.join(rest)} {joint} {last}" if rest else last
