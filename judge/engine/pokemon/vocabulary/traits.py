"""What standing text can change about a Pokémon or a player. The rules look each of these up by its class."""

from typing import Literal

from judge.engine.pokemon.state.board import OriginKind, SpecialCondition
from judge.engine.pokemon.vocabulary.forms import Trait
from judge.engine.pokemon.vocabulary.terms import Filter, Group, Number

ANY_TYPE = "any type"


class ExtraHp(Trait):
    amount: Number


class Types(Trait):
    types: tuple[str, ...]


class Deals(Trait):
    """Before Weakness and Resistance."""

    amount: Number
    against: Group | None = None
    attack: str = ""


class BaseDamage(Trait):
    attack: str
    amount: int


class Pierces(Trait):
    """Its damage ignores effects on the opposing Active Pokémon."""


class Takes(Trait):
    """After Weakness and Resistance."""

    amount: Number
    by: Filter | None = None
    opposing: bool = False


class DamageShield(Trait):
    by: Filter | None = None
    opposing: bool = False
    least: int = 0
    most: int = 0


class EffectShield(Trait):
    kinds: tuple[OriginKind, ...]
    by: Filter | None = None
    opposing: bool = True
    counters_only: bool = False


class WeakTo(Trait):
    type: str
    """Empty for no Weakness."""
    factor: int = 0


class WeaknessFactor(Trait):
    factor: int


class RetreatChange(Trait):
    amount: Number


class FreeRetreat(Trait):
    """Whatever else would add to its Retreat Cost."""


class CostChange(Trait):
    symbol: str
    amount: Number
    attack: str = ""


class CostWaived(Trait):
    symbol: str = ANY_TYPE
    attack: str = ""


class OtherCost(Trait):
    cost: tuple[str, ...]
    attack: str = ""


class Provides(Trait):
    """On a Special Energy. Of several that apply, the last stands."""

    types: tuple[str, ...]
    units: int = 1


class BasicEnergyProvides(Trait):
    type: str
    units: int


class CarriedOnlyBy(Trait):
    holder: Filter


class Cannot(Trait):
    what: Literal[
        "attack",
        "retreat",
        "be healed",
        "get Energy from the hand",
        "lose damage counters to a move",
        "go back to the hand, nor can its cards",
        "use its Tools",
    ]
    attack: str = ""


class May(Trait):
    what: Literal[
        "attack on the first turn",
        "attack twice",
        "use the attacks of its earlier stages",
        "flip an attack's coins again, once a turn",
    ]


class Immune(Trait):
    conditions: tuple[SpecialCondition, ...]


class KeepsCondition(Trait):
    condition: SpecialCondition


class WorseCondition(Trait):
    condition: SpecialCondition
    counters: int


class HealingFactor(Trait):
    factor: int


class NoAbilities(Trait):
    spared: str = ""
    self_knock_out_only: bool = False


class EvolvesEarly(Trait):
    first_turn: bool
    into: Filter | None = None


class EvolvesAs(Trait):
    name: str
    into: Filter


class BorrowsAttacks(Trait):
    lenders: Group


class ToolLimit(Trait):
    most: int


class BenchLimit(Trait):
    most: int


class CannotPlay(Trait):
    cards: Filter
    to_evolve: bool = False
