"""Which deeds a card's text has any means of changing, so that the other boards need not be played."""

from functools import lru_cache

from cards.catalogue.pokemon import PokemonCard
from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.staging.deeds import Deed, terms_of
from judge.engine.pokemon.state.text import Rule, Term
from judge.engine.pokemon.vocabulary import traits as t
from judge.engine.pokemon.vocabulary.destinations import Evolving, OntoBench
from judge.engine.pokemon.vocabulary.filters import Carrying, Stat
from judge.engine.pokemon.vocabulary.forms import Aura, PlayerRule, Trigger
from judge.engine.pokemon.vocabulary.groups import THIS
from judge.engine.pokemon.vocabulary.harm import Counters, Cure, Inflict, KnockOut, MoveCounters
from judge.engine.pokemon.vocabulary.places import AttachedTo
from judge.engine.pokemon.vocabulary.positions import DiscardStadium

_OF_ATTACKING = (t.Deals, t.BaseDamage, t.Pierces, t.CostChange, t.CostWaived, t.OtherCost, t.BorrowsAttacks)
_OF_BEING_HIT = (t.Takes, t.DamageShield, t.WeakTo, t.WeaknessFactor)
_ARRIVALS = ("is benched from the hand", "evolves from the hand")
_IN_AN_ATTACK = ("is about to take attack damage", "is damaged by an attack", "would fall to attack damage")


@lru_cache(maxsize=2048)
def outward_rules(cards: Pool, card: PokemonCard) -> tuple[Rule, ...]:
    """Its standing and lasting rules, less those that only a Pokémon's own deeds meet."""
    terms = (term for part in cards.script(card).parts() for term in terms_of(part))
    return tuple(each for each in terms if isinstance(each, Rule) and not (card.is_pokemon and _is_own(each)))


def _is_own(rule: Rule) -> bool:
    if isinstance(rule, Trigger):
        return rule.who == THIS and rule.event in _ARRIVALS
    if not isinstance(rule, Aura) or rule.who != THIS:
        return False
    is_of_attacking = isinstance(rule.trait, t.Cannot | t.May) and "attack" in rule.trait.what
    return is_of_attacking or isinstance(rule.trait, _OF_ATTACKING)


def reaches(rule: Rule, deed: Deed) -> bool:
    """True of any rule that is not known to be narrow."""
    if isinstance(rule, Trigger):
        return _sets_off(deed, rule)
    return _meets(deed, rule.trait) if isinstance(rule, Aura | PlayerRule) else True


def _sets_off(deed: Deed, trigger: Trigger) -> bool:
    match trigger.event:
        case "is Knocked Out":
            return _harms(deed)
        case "is put on the Bench":
            return _benches(deed)
        case "gets Energy from the hand":
            return deed.verb == "attach" or deed.has(AttachedTo) or deed.verb == "ability"
        case "a turn ends" | "Pokémon Checkup comes":
            return deed.verb == "end"
    return deed.verb == "attack" or trigger.event not in _IN_AN_ATTACK


def _meets(deed: Deed, trait: Term) -> bool:
    kind = deed.part.kind if deed.part else ""
    match trait:
        case t.RetreatChange() | t.FreeRetreat() | t.Cannot("retreat"):
            return deed.verb == "retreat" or _reads(deed, Stat("Retreat Cost"))
        case t.ExtraHp():
            return _harms(deed) or deed.has(Stat)
        case t.Provides() | t.BasicEnergyProvides() | t.CarriedOnlyBy():
            return deed.has(AttachedTo, Carrying, Stat)
        case t.EffectShield(kinds):
            return kind in kinds
        case t.NoAbilities():
            return kind == "Ability"
        case t.CannotPlay():
            return deed.verb in ("play", "attach", "evolve")
        case t.EvolvesEarly():
            return deed.verb == "evolve" or deed.has(Evolving)
        case t.BenchLimit():
            return _benches(deed) or deed.has(DiscardStadium)
        case t.Immune():
            return deed.has(Inflict, Cure) or deed.verb == "end"
    return deed.verb == "attack" or not isinstance(trait, _OF_ATTACKING + _OF_BEING_HIT)


def _harms(deed: Deed) -> bool:
    return deed.verb in ("attack", "end") or deed.has(Counters, MoveCounters, KnockOut)


def _benches(deed: Deed) -> bool:
    return deed.has(OntoBench) or (deed.verb == "play" and (deed.part is None or deed.is_an_arrival))


def _reads(deed: Deed, figure: Term) -> bool:
    return deed.part is not None and figure in terms_of(deed.part)
