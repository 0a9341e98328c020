"""Phrases that describe a card or a Pokémon. Each gives a `Filter`."""

from typing import NamedTuple

from judge.engine.pokemon.vocabulary import filters as f
from judge.engine.pokemon.vocabulary.filters import ANY, Kind, Measures, Stat, all_of, any_of
from judge.engine.pokemon.vocabulary.terms import Filter
from judge.engine.pokemon.wording.parser import clause, constant

POKEMON, ENERGY = Kind("Pokémon"), Kind("Energy")
DAMAGE_COUNTERS = Stat("damage counters")
ANY_CONDITION = Measures(Stat("Special Conditions"), ">=", 1)


class Sort(NamedTuple):
    cards: Filter
    units: bool = False
    """True of Energy that is not called a card."""


def _has_type(types: tuple[str, ...]) -> Filter:
    return any_of(*map(f.OfType, types))


constant("ADJECTIVE", "Basic", Kind("Basic"))
clause("ADJECTIVE", "Stage {1|2}", lambda stage: Kind("Stage 1" if stage == "1" else "Stage 2"))
constant("ADJECTIVE", "Mega Evolution", f.Tagged("MEGA"))
constant("ADJECTIVE", "Evolution", Kind("Evolution"))
constant("ADJECTIVE", "evolved", Kind("evolved"))
constant("ADJECTIVE", "[new] Active", Kind("Active"))
constant("ADJECTIVE", "Benched", Kind("Benched"))
constant("ADJECTIVE", "other", f.Not(f.Itself()))
clause("ADJECTIVE", "<TYPES>", _has_type)
clause("ADJECTIVE", "non <TYPE>", lambda kind: f.Not(f.OfType(kind)))
clause("ADJECTIVE", "<OWNER>", f.OwnedBy)
clause("ADJECTIVE", "<STATUS>", f.Affected)
clause("ADJECTIVE", "<LABEL>", lambda label: label)
clause(
    "LABEL",
    "{Tera|Ancient|Future|Single Strike|Rapid Strike|Fusion Strike}",
    lambda tag: f.Tagged(tag.title()),
)
constant("LABEL", "ACE SPEC", f.Tagged("ACE SPEC"))

clause(
    "MON",
    "Pokémon [{ex|V|VMAX|VSTAR}]",
    lambda tag: f.Tagged(tag if tag == "ex" else tag.upper()) if tag else POKEMON,
)
clause("MON", "<POKEMON_NAME> [{ex}]", lambda name, ex: f.Named(f"{name} ex" if ex else name))
clause("MON", "<ADJECTIVE> <MON>", all_of)
clause("MONS", "<MON> [(and|or) <MONS>]", lambda one, rest: any_of(one, rest) if rest else one)
clause(
    "MONS",
    "<POKEMON_NAME> <MONS>",
    lambda name, rest: any_of(f.Named(name), rest) if isinstance(rest, f.AnyOf) else None,
)

clause("ENERGY", "<ENERGY_NAME>", f.Named)
clause(
    "ENERGY",
    "[{Basic|Special}] [<TYPE>] Energy",
    lambda kind, of: all_of(
        {"basic": Kind("Basic Energy"), "special": Kind("Special Energy")}.get(kind, ENERGY),
        of and f.OfType(of),
    ),
)
clause("TRAINER", "{Trainer|Item|Supporter|Stadium}", lambda kind: Kind(kind.title()))
constant("TRAINER", "Pokémon Tool~", Kind("Tool"))
clause("TRAINER", "<TRAINER_NAME>", f.Named)
clause("TRAINER", "<LABEL> <TRAINER>", all_of)

clause("PLAIN_SORT", "<ENERGY> [{card~}]", lambda energy, as_card: Sort(energy, not as_card))
clause("PLAIN_SORT", "<TRAINER> [card~]", Sort)
clause("PLAIN_SORT", "<MON> [card~]", Sort)
clause("PLAIN_SORT", "[<LABEL>] card~", lambda label: Sort(label or ANY))
clause("SORT", "<PLAIN_SORT> [<RELATIVES>]", lambda sort, more: sort._replace(cards=all_of(sort.cards, more)))
clause(
    "SORTS",
    "<SORT> [[{and|or}] <SORTS>]",
    lambda one, joint, rest: (
        one
        if not rest
        else Sort(any_of(one.cards, rest.cards))
        if joint or isinstance(rest.cards, f.AnyOf)
        else None
    ),
)

clause("RELATIVES", "<RELATIVE> [<RELATIVES>]", all_of)
clause("RELATIVE", "that <PREDICATES>", lambda predicate: predicate)
clause("RELATIVE", "with <HAVING>", lambda having: having)
clause("RELATIVE", "except (for|any|for any) <MON>", f.Not)
constant("RELATIVE", "except for this Pokémon", f.Not(f.Itself()))

clause("PREDICATES", "<PREDICATE> [[and] <PREDICATES>]", all_of)
clause("PREDICATE", "[already] have~ <HAVING>", lambda having: having)
clause("PREDICATE", "don't~ have <HAVING>", f.Not)
clause("PREDICATE", "is~ <BEING>", lambda being: being)
clause("PREDICATE", "isn't <BEING>", f.Not)
clause("PREDICATE", "'s remaining HP is <QUANTITY>", lambda size: Measures(Stat("HP left"), *size))
clause("PREDICATE", "evolve~ from <ANY_ONE>", lambda group: f.Like("evolving from", group))

clause("BEING", "[a|an] <MONS>", lambda mons: mons)
clause("BEING", "<ANY_STATUS>", lambda statuses: any_of(*map(f.Affected, statuses)))
constant("BEING", "affected by (a|any) Special Condition~", ANY_CONDITION)
constant("BEING", "in the Active Spot", Kind("Active"))
constant("BEING", "on (your|the) Bench", Kind("Benched"))
constant("BEING", "in play", POKEMON)
clause("BEING", "the same type as any of <MANY>", lambda group: f.Like("sharing a type with", group))
clause(
    "BEING",
    "the same type as any Basic Energy attached to <ONE>",
    lambda one: f.Like("typed as Basic Energy on", one),
)

constant("HAVING", "(an Ability|Abilities)", f.HasAbility())
constant("HAVING", "no Abilities", f.Not(f.HasAbility()))
clause("HAVING", "the <MOVE> Ability", f.HasAbility)
clause("HAVING", "the <MOVE> attack", f.HasAttack)
constant("HAVING", "a Rule Box", Kind("Rule Box"))
clause(
    "HAVING",
    "<QUOTED> [or <QUOTED>] in (its|their|the) name",
    lambda *texts: any_of(*map(f.NameHas, filter(None, texts))),
)
clause("HAVING", "the same name as 1 of <MANY>", lambda group: f.Like("named as", group))
clause("HAVING", "<QUANTITY> damage counter~ on (it|them)", lambda size: Measures(DAMAGE_COUNTERS, *size))
constant("HAVING", "full HP", Measures(DAMAGE_COUNTERS, "=", 0))
clause(
    "HAVING",
    "[<QUANTITY>] <PLAIN_SORT> attached [to it]",
    lambda size, sort: Measures(f.Carrying(*sort), *(size or (">=", 1))),
)
clause(
    "HAVING",
    "<N> HP or {less|more} [{remaining}]",
    lambda hp, way, left: Measures(Stat("HP left" if left else "HP"), "<=" if way == "less" else ">=", hp),
)
clause("HAVING", "a maximum HP of <N>", lambda hp: Measures(Stat("HP"), "=", hp))
constant("HAVING", "no Retreat Cost", Measures(Stat("Retreat Cost"), "=", 0))
clause("HAVING", "a Retreat Cost of <QUANTITY>", lambda size: Measures(Stat("Retreat Cost"), *size))
clause("HAVING", "<TYPE> Resistance", f.Resists)
clause("HAVING", "Weakness to <GROUP> 's type", lambda group: f.Like("weak to", group))
