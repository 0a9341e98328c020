"""Clauses that hold for a time: on a card in play, or after `during`. Each gives a tuple of rules."""

from collections.abc import Iterable
from dataclasses import replace

from judge.engine.pokemon.state.board import CONDITIONS
from judge.engine.pokemon.state.text import Rule
from judge.engine.pokemon.vocabulary import traits as t
from judge.engine.pokemon.vocabulary.conditions import Is, Unless, both
from judge.engine.pokemon.vocabulary.filters import Affected, Not, all_of
from judge.engine.pokemon.vocabulary.forms import Aura, PlayerRule, Trait, Trigger
from judge.engine.pokemon.vocabulary.groups import IT, THIS, Pick, The
from judge.engine.pokemon.vocabulary.lasting import CHOSEN_ATTACK
from judge.engine.pokemon.vocabulary.terms import Condition, Group
from judge.engine.pokemon.wording.counting import times
from judge.engine.pokemon.wording.parser import clause, constant
from judge.engine.pokemon.wording.targets import in_play, narrowed, only

Rules = tuple[Rule, ...]


def auras(who: Group, traits: Iterable[Trait]) -> Rules | None:
    return None if isinstance(who, Pick) else tuple(Aura(who, trait) for trait in traits)


def provided(condition: Condition, rules: Rules) -> Rules | None:
    """`it` in the rule is the Pokémon that the condition is about, which must be the card's own."""
    subjects = {term.group for term in condition.walk() if isinstance(term, Is)}
    if any(getattr(rule, "who", None) == IT for rule in rules) and not all(
        isinstance(each, The) for each in subjects
    ):
        return None
    return tuple(
        replace(rule, when=both(condition, rule.when))
        for rule in rules
        if isinstance(rule, Aura | PlayerRule | Trigger)
    )


def _for_attack(name: str, traits: Iterable[Trait]) -> list[Trait]:
    return [replace(trait, attack=name) for trait in traits]  # type: ignore[call-arg]


def _shield(
    what: str, by: tuple[object, bool] | None, who: Group, size: tuple[str, int] | None
) -> Rules | None:
    if size and size[0] == "=":
        return None
    attacker, opposing = by or (None, False)
    limits = {"least" if size[0] == ">=" else "most": size[1]} if size else {}
    shields: list[Trait] = [t.DamageShield(attacker, opposing, **limits)] * ("damage" in what)  # type: ignore[arg-type]
    return auras(who, shields + [t.EffectShield(("attack",), attacker, opposing)] * ("effects" in what))  # type: ignore[arg-type]


def _cost_change(symbols: tuple[str, ...], sign: int, per: object) -> list[Trait]:
    return [t.CostChange(each, times(sign * symbols.count(each), per)) for each in dict.fromkeys(symbols)]  # type: ignore[arg-type]


clause("RULES", "<RULE> [and <RULES>]", lambda one, rest: one + (rest or ()))
clause("RULE", "(if|as long as) <CONDITIONS> <RULES>", provided)
clause(
    "RULE",
    "<GROUP> <TRAITS> unless <CONDITIONS>",
    lambda who, traits, condition: provided(Unless(condition), auras(who, traits) or ()),
)
clause("RULE", "<GROUP> <TRAITS>", auras)
clause(
    "RULE", "<MON> <RELATIVES> <TRAITS>", lambda mon, more, traits: auras(in_play("both", mon, more), traits)
)
clause(
    "RULE", "<GROUP> <TRAITS> except for <MON>", lambda who, traits, mon: auras(only(who, Not(mon)), traits)
)
clause(
    "TRAITS",
    "<TRAIT> [[and] <TRAITS>]",
    lambda one, rest: [*(one if isinstance(one, list) else [one]), *(rest or ())],
)

clause(
    "TRAIT",
    "get~ {+|-} <N> HP [<FOR_EACH>]",
    lambda sign, size, per: t.ExtraHp(times(int(f"{sign}{size}"), per)),
)
clause("TRAIT", "is <TYPES> type", t.Types)
clause(
    "ATTACKER",
    "[{your opponent 's|the opponent 's}] <MONS> [<RELATIVES>]",
    lambda theirs, mons, more: (narrowed(mons, more), bool(theirs)),
)
clause(
    "TRAIT",
    "take~ <N> <SIGN> damage from attacks [from <ATTACKER>] <AFTER_WEAKNESS>",
    lambda size, sign, by, _: t.Takes(sign * size, *(by or ())),
)
constant("TRAIT", "have~ no Retreat Cost", t.FreeRetreat())
constant("TRAIT", "have~ no Weakness", t.WeakTo(""))
clause("TRAIT", "have~ no Abilities [except for <MOVE>]", lambda spared: t.NoAbilities(spared or ""))
constant(
    "TRAIT",
    "lose any Ability that requires $USER to $FALL itself",
    t.NoAbilities(self_knock_out_only=True),
)
constant("TRAIT", "can't (attack|use attacks)", t.Cannot("attack"))
constant("TRAIT", "can't use that attack", t.Cannot("attack", CHOSEN_ATTACK))
clause("TRAIT", "can't use <MOVE>", lambda name: t.Cannot("attack", name))
clause("TRAIT", "can't {retreat|be healed}", t.Cannot)
constant(
    "TRAIT",
    "and all attached cards can't be put into your opponent 's hand",
    t.Cannot("go back to the hand, nor can its cards"),
)
clause("TRAIT", "can't be <ANY_STATUS>", t.Immune)
constant(
    "TRAIT",
    "[recover~ from all Special Conditions and] can't $AFFECTED any Special Conditions",
    t.Immune(CONDITIONS),
)
constant("TRAIT", "can evolve $OPENING or the turn you play it", t.EvolvesEarly(first_turn=True))
clause(
    "TRAIT",
    "can evolve into <MON> during the turn they play those Pokémon except $THEIR_OPENING",
    lambda into: t.EvolvesEarly(first_turn=False, into=into),
)
constant(
    "TRAIT", "can use any attack from its previous Evolutions", t.May("use the attacks of its earlier stages")
)
clause("TRAIT", "can use the attacks of <GROUP>", t.BorrowsAttacks)
clause("TRAIT", "can use the <MOVE> attack for <SYMBOLS>", lambda name, cost: t.OtherCost(cost, name))
clause(
    "TRAIT", "'s Retreat Cost is <SYMBOLS> <SIGN>", lambda symbols, sign: t.RetreatChange(sign * len(symbols))
)
clause("TRAIT", "'s Weakness is now <TYPE>", t.WeakTo)
clause("TRAIT", "'s <MOVE> attack <OF_ATTACKS>", _for_attack)
clause("TRAIT", "'s <MOVE> attack 's base damage is <N>", t.BaseDamage)
clause("TRAIT", "the attacks it uses <OF_ATTACKS>", lambda traits: traits)
clause(
    "TRAIT",
    "its Retreat Cost is <SYMBOLS> <SIGN>",
    lambda symbols, sign: t.RetreatChange(sign * len(symbols)),
)

clause("OF_ATTACKS", "<OF_ATTACK> [and <OF_ATTACKS>]", lambda one, rest: one + (rest or []))
clause(
    "OF_ATTACK",
    "do~ <N> <SIGN> damage [to <MANY>] [<FOR_EACH>] <BEFORE_WEAKNESS>",
    lambda size, sign, against, per, _: [t.Deals(times(sign * size, per), against)],
)
clause("OF_ATTACK", "cost~ <SYMBOLS> <SIGN> [<FOR_EACH>]", _cost_change)
clause(
    "RULE",
    "[the] attacks used by <GROUP> <OF_ATTACKS> [and <TRAITS>]",
    lambda who, traits, more: auras(who, traits + (more or [])),
)
clause("RULE", "the attacks it uses <OF_ATTACKS>", lambda traits: auras(IT, traits))
clause(
    "RULE",
    "<MOVE> used by <GROUP> <OF_ATTACKS>",
    lambda name, who, traits: auras(who, _for_attack(name, traits)),
)
clause(
    "RULE",
    "when <GROUP> uses an attack that attack costs <N> Energy less",
    lambda who, count: auras(who, [t.CostChange(t.ANY_TYPE, -count)]),
)
clause(
    "RULE",
    "ignore all [<TYPE>] Energy in (this attack 's cost|the cost~ of (attacks|<MOVE>) used by this Pokémon)",
    lambda symbol, name: auras(THIS, [t.CostWaived(symbol or t.ANY_TYPE, name or "")]),
)
clause("RULE", "this attack can be used for <SYMBOLS>", lambda cost: auras(THIS, [t.OtherCost(cost)]))
clause(
    "RULE",
    "damage from attacks used by <GROUP> isn't affected by any effects on your opponent 's Active Pokémon",
    lambda who: auras(who, [t.Pierces()]),
)
clause(
    "RULE",
    "the Retreat Cost of <GROUP> is <SYMBOLS> <SIGN>",
    lambda who, symbols, sign: auras(who, [t.RetreatChange(sign * len(symbols))]),
)
clause("RULE", "the Weakness of <GROUP> is now <TYPE>", lambda who, kind: auras(who, [t.WeakTo(kind)]))
clause(
    "RULE", "apply Weakness for <GROUP> as × <N>", lambda who, factor: auras(who, [t.WeaknessFactor(factor)])
)

clause(
    "PREVENTED",
    "prevent all {damage from and effects of attacks|effects of attacks|damage from attacks|damage}",
    lambda what: what,
)
clause(
    "RULE",
    "<PREVENTED> [(from|used by) <ATTACKER>] done to <GROUP> [by (attacks [from <ATTACKER>]|<ATTACKER>)]"
    " [if that damage is <QUANTITY>]",
    lambda what, one, who, two, three, size: _shield(what, one or two or three, who, size),
)
clause(
    "RULE",
    "prevent all effects of your opponent 's Pokémon 's [{attacks and}] Abilities done to <GROUP>",
    lambda attacks, who: auras(who, [t.EffectShield(("attack", "Ability") if attacks else ("Ability",))]),
)
clause(
    "RULE",
    "whenever your opponent plays (a|an) {Item|Supporter|Item or Supporter} card $THEIR_HAND prevent"
    " all effects of that card done to <GROUP>",
    lambda kinds, who: auras(who, [t.EffectShield(tuple(kind.title() for kind in kinds.split(" or ")))]),
)
clause(
    "RULE",
    "prevent all damage counters from being placed on <GROUP> by effects of attacks and Abilities from the"
    " opponent 's Pokémon",
    lambda who: auras(who, [t.EffectShield(("attack", "Ability"), counters_only=True)]),
)

clause(
    "RULE",
    "Energy [cards] can't be attached from your opponent 's hand to <GROUP>",
    lambda who: auras(who, [t.Cannot("get Energy from the hand")]),
)
clause(
    "RULE",
    "damage counters on <GROUP> can't be moved to other Pokémon",
    lambda who: auras(who, [t.Cannot("lose damage counters to a move")]),
)
clause(
    "RULE",
    "Pokémon Tools attached to <GROUP> have no effect",
    lambda who: auras(who, [t.Cannot("use its Tools")]),
)
clause(
    "RULE",
    "whenever a <MANY> is healed double the amount of damage healed",
    lambda who: auras(who, [t.HealingFactor(2)]),
)
clause(
    "RULE",
    "<PLAYER> can't play any <SORTS> from (your|their) hand [{to evolve their Pokémon}] [<RELATIVE>]",
    lambda whose, sort, evolving, but: (
        PlayerRule(whose, t.CannotPlay(all_of(sort.cards, but), bool(evolving))),
    ),
)


def _worse(count: int, who: Group) -> Rules | None:
    conditions = [term.condition for term in who.walk() if isinstance(term, Affected)]
    return auras(who, [t.WorseCondition(conditions[0], count)]) if len(conditions) == 1 else None


clause(
    "RULE",
    "[during Pokémon Checkup] (put|place) <N> more damage counters on <GROUP> [during Pokémon Checkup]",
    _worse,
)

clause(
    "SUPPLY",
    "<SYMBOLS> Energy",
    lambda symbols: t.Provides(symbols[:1], len(symbols)) if len(set(symbols)) == 1 else None,
)
clause(
    "SUPPLY",
    "every type of Energy but provides only <N> Energy at a time",
    lambda units: t.Provides((t.ANY_TYPE,), units),
)
clause(
    "SUPPLY",
    "<N> in any combination of <TYPE> Energy and <TYPE> Energy",
    lambda units, *types: t.Provides(types, units),
)
clause("RULE", "(it|this card) provides <SUPPLY> [instead]", lambda supply: auras(THIS, [supply]))
clause(
    "RULE",
    "each Basic <TYPE> Energy attached to <GROUP> provides <SYMBOLS> Energy",
    lambda kind, who, symbols: (
        auras(who, [t.BasicEnergyProvides(kind, len(symbols))]) if set(symbols) == {kind} else None
    ),
)
