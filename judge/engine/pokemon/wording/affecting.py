"""Clauses that act on Pokémon in play."""

from judge.engine.pokemon.state.board import CONDITIONS
from judge.engine.pokemon.vocabulary import amounts as a
from judge.engine.pokemon.vocabulary import harm, positions
from judge.engine.pokemon.vocabulary.filters import Itself, Not, Stat
from judge.engine.pokemon.vocabulary.flow import Select, steps
from judge.engine.pokemon.vocabulary.groups import IT, InPlay, Pick, The, pool
from judge.engine.pokemon.vocabulary.harm import Moving
from judge.engine.pokemon.vocabulary.terms import Effect, Group
from judge.engine.pokemon.wording.counting import times
from judge.engine.pokemon.wording.kinds import DAMAGE_COUNTERS
from judge.engine.pokemon.wording.parser import clause, constant

_MULTIPLES = {"double": 2, "triple": 3, "quadruple": 4}


def _switch(one: Group, other: Group) -> Effect | None:
    """Either may be named first."""
    pools = pool(one), pool(other)
    where = [each.where if isinstance(each, InPlay) else "" for each in pools]
    if where[0] == "Benched" or where[1] == "Active":
        one, other = other, one
    is_theirs = isinstance(bench := pool(other), InPlay) and bench.whose == "opponent"
    return positions.Switch(one, other, aimed_at_bench=is_theirs) if any(where) else None


def _switch_out(active: Group) -> Effect | None:
    is_theirs = isinstance(active, InPlay) and (active.whose, active.where) == ("opponent", "Active")
    return positions.Switch(active, Pick(InPlay("opponent", "Benched"), by_owner=True)) if is_theirs else None


def _move_counters(size: tuple[int, Moving], source: Group, target: Group, freely: bool | None) -> Effect:
    # "Their other Pokémon" are those other than the one that the counters leave.
    is_other = isinstance(target, InPlay) and target.only == Not(Itself())
    return harm.MoveCounters(
        source,
        InPlay(target.whose, target.where) if isinstance(target, InPlay) and is_other else target,
        *size,
    )


clause("EFFECT", "choose~ <GROUP>", lambda group: Select(group) if isinstance(group, Pick) else None)

clause("COUNTERS", "<N> damage counter~", lambda count: count)
clause(
    "EFFECT",
    "(put|place) <COUNTERS> on <MANY> <FREELY>",
    lambda count, many, _: harm.Counters(many, count, "shared out"),
)
clause(
    "EFFECT",
    "(put|place) <COUNTERS> on <GROUP> [<FOR_EACH>]",
    lambda count, group, per: harm.Counters(group, times(count, per)),
)
clause(
    "EFFECT", "(put|place) up to <COUNTERS> on <ONE>", lambda count, one: harm.Counters(one, count, "up to")
)
clause(
    "EFFECT",
    "(put|place) damage counters on <GROUP> until its remaining HP is <N>",
    lambda group, hp: harm.Counters(group, a.InCounters(a.Plus(a.Sum(Stat("HP left"), IT), -hp))),
)
clause(
    "EFFECT",
    "(put|place) damage counters on <GROUP> equal to the damage done to this Pokémon",
    lambda group: harm.Counters(group, a.InCounters(a.Result("taken"))),
)
clause(
    "EFFECT",
    "{double|triple|quadruple} the number of damage counters on <GROUP>",
    lambda word, group: harm.Counters(group, times(_MULTIPLES[word] - 1, a.Sum(DAMAGE_COUNTERS, IT))),
)
clause("MOVED", "[{up to}] <N>", lambda most, count: (count, "up to" if most else "exactly"))
clause("MOVED", "{all|any number} [of]", lambda how: (0, how))
clause("EFFECT", "move <MOVED> damage counter~ from <GROUP> to <GROUP> [<FREELY>]", _move_counters)

clause(
    "EFFECT",
    "heal~ (<N>|all) damage from <GROUP> [<FOR_EACH>]",
    lambda size, group, per: harm.Heal(group, size and times(size, per)),
)
constant(
    "EFFECT",
    "#HEAL_AS_MUCH_AS_DEALT",
    harm.Heal(The("this"), a.Result("dealt")),
)
clause(
    "EFFECT",
    "heal <N> damage and remove a Special Condition from <GROUP>",
    lambda size, group: steps(harm.Heal(group, size), harm.Cure(IT, only_one=True)),
)
clause(
    "EFFECT",
    "[have] <GROUP> recover~ from {all|a} Special Condition~",
    lambda group, which: harm.Cure(group, which == "a"),
)

clause(
    "EFFECT",
    "(<GROUP> is~ now|make <GROUP>) <ALL_STATUSES>",
    lambda one, other, statuses: harm.Inflict(one or other, statuses),
)
clause(
    "EFFECT",
    "choose (a Special Condition|<ANY_STATUS>) . <GROUP> is now affected by that Special Condition",
    lambda statuses, group: harm.Inflict(group, statuses or CONDITIONS, pick_one=True),
)
clause(
    "EFFECT",
    "(Knock Out <GROUP>|<GROUP> (is~|will be) Knocked Out)",
    lambda one, other: harm.KnockOut(one or other),
)

clause(
    "EFFECT",
    "switch in <GROUP> to the Active Spot",
    lambda group: (
        positions.Switch(InPlay("opponent", "Active"), group, aimed_at_bench=True)
        if isinstance(bench := pool(group), InPlay) and (bench.whose, bench.where) == ("opponent", "Benched")
        else None
    ),
)
clause("EFFECT", "switch out <GROUP> to the Bench", _switch_out)
clause("EFFECT", "switch~ <GROUP> with <GROUP>", _switch)

clause("WITH_CARDS", "<GROUP> and all (attached cards|cards attached to it)", lambda group: group)
clause("EFFECT", "discard <WITH_CARDS>", lambda group: positions.Remove(group, "discard"))
clause(
    "EFFECT",
    "(put~|shuffle~) <WITH_CARDS> into (your|their|your opponent 's) {hand|deck}",
    positions.Remove,
)
constant(
    "EFFECT",
    r"put $SELF into your hand . \( Discard all cards attached to $SELF . \)",
    positions.Remove(The("this"), "hand", discarding_attached=True),
)
clause(
    "EFFECT",
    "devolve <GROUP> by (putting|shuffling) (the highest Stage Evolution card|{any number} of Evolution"
    " cards) on it"
    " into (your|your opponent 's) {hand|deck}",
    lambda group, several, zone: positions.Devolve(group, zone, bool(several)),
)
