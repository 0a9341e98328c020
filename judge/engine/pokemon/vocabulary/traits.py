"""What standing text can change about a Pokémon or a player. The rules look each of these up by its class."""

from typing import Literal

from judge.engine.pokemon.board import OriginKind, SpecialCondition
from judge.engine.pokemon.vocabulary.forms import Trait
from judge.engine.pokemon.vocabulary.terms import Filter, Group, Number, listed

ANY_TYPE = "any type"


def _signed(amount: Number) -> str:
    return f"{amount:+}" if isinstance(amount, int) else f"+({amount})"


def _attackers(by: Filter | None, opposing: bool) -> str:
    return f"{'opposing' if opposing else 'any'} Pokémon{f' [{by}]' if by else ''}"


def _attack(name: str) -> str:
    return name or "its attacks"


class ExtraHp(Trait):
    amount: Number

    def __str__(self) -> str:
        return f"has {_signed(self.amount)} HP"


class Types(Trait):
    types: tuple[str, ...]

    def __str__(self) -> str:
        return f"counts as {listed(self.types)}"


class Deals(Trait):
    """Before Weakness and Resistance."""

    amount: Number
    against: Group | None = None
    attack: str = ""

    def __str__(self) -> str:
        against = f" against {self.against}" if self.against else ""
        return f"deals {_signed(self.amount)} with {_attack(self.attack)}{against}, ahead of Weakness"


class BaseDamage(Trait):
    attack: str
    amount: int
    says = "starts {attack} from {amount} damage"


class Pierces(Trait):
    says = "attacks past every effect on the opposing Active Pokémon"


class Takes(Trait):
    """After Weakness and Resistance."""

    amount: Number
    by: Filter | None = None
    opposing: bool = False

    def __str__(self) -> str:
        attackers = _attackers(self.by, self.opposing)
        return f"takes {_signed(self.amount)} when attacked by {attackers}, after Weakness"


class DamageShield(Trait):
    by: Filter | None = None
    opposing: bool = False
    least: int = 0
    most: int = 0

    def __str__(self) -> str:
        size = f" from {self.least} up" * bool(self.least) + f" up to {self.most}" * bool(self.most)
        return f"takes no attack damage{size} from {_attackers(self.by, self.opposing)}"


class EffectShield(Trait):
    kinds: tuple[OriginKind, ...]
    by: Filter | None = None
    opposing: bool = True
    counters_only: bool = False

    def __str__(self) -> str:
        what = "gets no damage counters from" if self.counters_only else "is untouched by"
        source = f"{'an opposing' if self.opposing else 'any'} {listed(self.kinds, 'or')} effect"
        return f"{what} {source}{f' of a Pokémon [{self.by}]' if self.by else ''}"


class WeakTo(Trait):
    type: str
    """Empty for no Weakness."""
    factor: int = 0

    def __str__(self) -> str:
        size = f" ×{self.factor}" * bool(self.factor)
        return f"is weak only to {self.type}{size}" if self.type else "loses its Weakness"


class WeaknessFactor(Trait):
    factor: int
    says = "takes ×{factor} for Weakness"


class RetreatChange(Trait):
    amount: Number

    def __str__(self) -> str:
        return f"pays {_signed(self.amount)} to retreat"


class FreeRetreat(Trait):
    says = "retreats for free"


class CostChange(Trait):
    symbol: str
    amount: Number
    attack: str = ""

    def __str__(self) -> str:
        return f"pays {_signed(self.amount)} Energy ({self.symbol}) for {_attack(self.attack)}"


class CostWaived(Trait):
    symbol: str = ANY_TYPE
    attack: str = ""

    def __str__(self) -> str:
        return f"pays no Energy ({self.symbol}) for {_attack(self.attack)}"


class OtherCost(Trait):
    cost: tuple[str, ...]
    attack: str = ""

    def __str__(self) -> str:
        return f"may pay just {listed(self.cost)} for {_attack(self.attack)}"


class Provides(Trait):
    """On a Special Energy. Of several that apply, the last stands."""

    types: tuple[str, ...]
    units: int = 1

    def __str__(self) -> str:
        return f"gets {self.units} Energy from this card, each {listed(self.types, 'or')}"


class BasicEnergyProvides(Trait):
    type: str
    units: int
    says = "gets {units} Energy from each Basic {type} Energy"


class CarriedOnlyBy(Trait):
    holder: Filter
    says = "keeps this card only if it is [{holder}]"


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

    def __str__(self) -> str:
        return f"cannot {self.what}{f' with {self.attack}' if self.attack else ''}"


class May(Trait):
    what: Literal[
        "attack on the first turn",
        "attack twice",
        "use the attacks of its earlier stages",
        "flip an attack's coins again, once a turn",
    ]
    says = "may {what}"


class Immune(Trait):
    conditions: tuple[SpecialCondition, ...]

    def __str__(self) -> str:
        return f"is never {listed(self.conditions, 'or')}"


class KeepsCondition(Trait):
    condition: SpecialCondition
    says = "stays {condition} through evolving and devolving"


class WorseCondition(Trait):
    condition: SpecialCondition
    counters: int
    says = "gets {counters} extra counters at Checkup for being {condition}"


class HealingFactor(Trait):
    factor: int
    says = "heals ×{factor}"


class NoAbilities(Trait):
    spared: str = ""
    self_knock_out_only: bool = False

    def __str__(self) -> str:
        which = "Abilities that Knock Out their user" if self.self_knock_out_only else "Abilities"
        return f"loses its {which}{f' other than {self.spared}' if self.spared else ''}"


class EvolvesEarly(Trait):
    first_turn: bool
    into: Filter | None = None

    def __str__(self) -> str:
        into = f" into [{self.into}]" if self.into else ""
        return f"need not wait a turn to evolve{into}{', even on a first turn' * self.first_turn}"


class EvolvesAs(Trait):
    name: str
    into: Filter
    says = "evolves from the hand into [{into}] as if it were {name}"


class BorrowsAttacks(Trait):
    lenders: Group
    says = "also has the attacks of {lenders}"


class ToolLimit(Trait):
    most: int
    says = "holds up to {most} Tools"


class BenchLimit(Trait):
    most: int
    says = "has room for {most} Benched Pokémon"


class CannotPlay(Trait):
    cards: Filter
    to_evolve: bool = False

    def __str__(self) -> str:
        return f"is barred from playing [{self.cards}] from the hand{' as an evolution' * self.to_evolve}"
