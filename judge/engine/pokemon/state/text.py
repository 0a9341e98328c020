"""Card text as the data that a board and a script hold. `vocabulary` has the terms that act."""

from collections.abc import Iterator
from dataclasses import MISSING, dataclass, fields
from functools import singledispatch
from typing import Any, ClassVar, Literal, dataclass_transform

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
        return describe(self)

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


@singledispatch
def describe(term: Term) -> str:
    """`describing` registers the words of each term, unless it carries its own."""
    return term.says.format(**vars(term)) or repr(term)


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
    is_a_limit: ClassVar[bool] = False
    """Whether it says when the text can be used."""


Reading = tuple[Form, ...]


class Has(Form):
    quirk: Quirk


class Rule(Form):
    """Text that works by itself, for as long as it is in force."""

    @property
    def topic(self) -> object:
        """What it is looked up by."""
        raise NotImplementedError
