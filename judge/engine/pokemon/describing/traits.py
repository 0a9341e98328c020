"""What standing text changes, as said of one Pokémon or one player."""

from judge.engine.kernel.steps import count_of
from judge.engine.pokemon.describing.amounts import change
from judge.engine.pokemon.describing.conditions import attackers
from judge.engine.pokemon.describing.filters import POKEMON, noun, predicate
from judge.engine.pokemon.describing.words import a, describes, template
from judge.engine.pokemon.state.board import CONDITIONS
from judge.engine.pokemon.vocabulary import traits as t
from judge.engine.pokemon.vocabulary.terms import listed

_PLURALS = {"Ability": "Abilities", "Energy": "Energy cards"}


def _attack(name: str) -> str:
    return name or "its attacks"


def _energy(symbol: str) -> str:
    return "Energy" if symbol == t.ANY_TYPE else f"{symbol} Energy"


template(t.BaseDamage, "starts {attack} from {amount} damage")
template(t.Pierces, "deals damage that ignores effects on the opponent's Active Pokémon")
template(t.WeaknessFactor, "takes ×{factor} for Weakness")
template(t.FreeRetreat, "retreats for free")
template(t.BasicEnergyProvides, "gets {units} {type} Energy from each Basic {type} Energy card on it")
template(t.May, "may {what}")
template(t.KeepsCondition, "stays {condition} through evolving and devolving")
template(t.HealingFactor, "heals {factor} times as much")
template(t.BorrowsAttacks, "also has the attacks of {lenders}")
template(t.ToolLimit, "can hold {most} Tools")
template(t.BenchLimit, "has room for {most} Benched Pokémon")


@describes(t.ExtraHp)
def _extra_hp(term: t.ExtraHp) -> str:
    return f"has {change(term.amount, 'HP')}"


@describes(t.Types)
def _types(term: t.Types) -> str:
    return f"counts as {listed(term.types)}"


@describes(t.Deals)
def _deals(term: t.Deals) -> str:
    how = f" with {term.attack}" * bool(term.attack) + f" to {term.against}" * bool(term.against)
    return f"deals {change(term.amount, 'damage')}{how}, before Weakness"


@describes(t.Takes)
def _takes(term: t.Takes) -> str:
    by = attackers(term.by, opposing=term.opposing)
    return f"takes {change(term.amount, 'damage')} when hit by {by}, after Resistance"


@describes(t.DamageShield)
def _damage_shield(term: t.DamageShield) -> str:
    sizes = [f"at least {term.least}"] * bool(term.least) + [f"at most {term.most}"] * bool(term.most)
    size = f" for {listed(sizes)}" * bool(sizes)
    return f"takes no damage when hit{size} by {attackers(term.by, opposing=term.opposing)}"


@describes(t.EffectShield)
def _effect_shield(term: t.EffectShield) -> str:
    what = "gets no damage counters from" if term.counters_only else "is protected from the effects of"
    kinds = listed(_PLURALS.get(kind, f"{kind}s") for kind in term.kinds)
    used_by = f" used by {a(noun(term.by, POKEMON))}" * bool(term.by)
    whose = "opposing" if term.opposing else "either side's"
    return f"{what} {whose} {kinds}{used_by}"


@describes(t.WeakTo)
def _weak_to(term: t.WeakTo) -> str:
    size = f" (×{term.factor})" * bool(term.factor)
    return f"is weak only to {term.type}{size}" if term.type else "loses its Weakness"


@describes(t.RetreatChange)
def _retreat_change(term: t.RetreatChange) -> str:
    return f"retreats for {change(term.amount, 'Energy')}"


@describes(t.CostChange)
def _cost_change(term: t.CostChange) -> str:
    return f"pays for {_attack(term.attack)} with {change(term.amount, _energy(term.symbol))}"


@describes(t.CostWaived)
def _cost_waived(term: t.CostWaived) -> str:
    return f"need not pay the {_energy(term.symbol)} in the cost of {_attack(term.attack)}"


@describes(t.OtherCost)
def _other_cost(term: t.OtherCost) -> str:
    return f"may pay just {' + '.join(term.cost) or 'nothing'} for {_attack(term.attack)}"


@describes(t.Provides)
def _provides(term: t.Provides) -> str:
    return f"gets {term.units} Energy from this card, counting as {listed(term.types, 'or')}"


@describes(t.CarriedOnlyBy)
def _carried_only_by(term: t.CarriedOnlyBy) -> str:
    return f"keeps this card only if it {predicate(term.holder)}"


@describes(t.Cannot)
def _cannot(term: t.Cannot) -> str:
    return f"cannot {term.what}{f' with {term.attack}' * bool(term.attack)}"


@describes(t.Immune)
def _immune(term: t.Immune) -> str:
    if set(term.conditions) == set(CONDITIONS):
        return "is immune to Special Conditions"
    return f"cannot be {listed(term.conditions, 'or')}"


@describes(t.WorseCondition)
def _worse_condition(term: t.WorseCondition) -> str:
    return f"gets {count_of(term.counters, 'extra damage counter')} at Checkup for being {term.condition}"


@describes(t.NoAbilities)
def _no_abilities(term: t.NoAbilities) -> str:
    which = "any Ability that Knocks Out its user" if term.self_knock_out_only else "its Abilities"
    return f"loses {which}{f' other than {term.spared}' * bool(term.spared)}"


@describes(t.EvolvesEarly)
def _evolves_early(term: t.EvolvesEarly) -> str:
    into = f" into {a(noun(term.into, POKEMON))}" * bool(term.into)
    return f"need not wait a turn to evolve{into}{', even on a first turn' * term.first_turn}"


@describes(t.EvolvesAs)
def _evolves_as(term: t.EvolvesAs) -> str:
    return f"can evolve from the hand into {a(noun(term.into, POKEMON))} as if it were {term.name}"


@describes(t.CannotPlay)
def _cannot_play(term: t.CannotPlay) -> str:
    cards = noun(term.cards, plural=True)
    return f"cannot play {cards} from the hand{' to evolve a Pokémon' * term.to_evolve}"
