"""What follows `if`. Each gives a `Condition`."""

from collections.abc import Callable

from judge.engine.pokemon.state.scene import Whose
from judge.engine.pokemon.vocabulary import amounts as a
from judge.engine.pokemon.vocabulary import conditions as c
from judge.engine.pokemon.vocabulary.filters import ANY, Carrying, Kind, Measures, Named, Stat, all_of
from judge.engine.pokemon.vocabulary.groups import THIS, InPlay, The
from judge.engine.pokemon.vocabulary.history import Earlier, Happened
from judge.engine.pokemon.vocabulary.places import Those, Zone
from judge.engine.pokemon.vocabulary.terms import Amount, Comparison, Condition
from judge.engine.pokemon.wording.kinds import ENERGY
from judge.engine.pokemon.wording.parser import clause, constant
from judge.engine.pokemon.wording.targets import in_play

Holding = Callable[[Whose], Amount]
_AGAINST: dict[str, Comparison] = {"more": ">", "fewer": "<"}
_ALL_ENERGY = Carrying(ENERGY, units=True)


def _compare(amount: Amount, size: tuple[Comparison, int]) -> Condition:
    """Asking whether there is one need not count the whole Bench."""
    return (
        c.Is(amount.group) if isinstance(amount, a.Count) and size == (">=", 1) else c.Compare(amount, *size)
    )


def _has(whose: Whose, denied: str | None, held: Callable[[Whose], Condition]) -> Condition:
    return c.Unless(held(whose)) if denied else held(whose)


def _each_in_play(names: tuple[str, ...], place: str) -> Callable[[Whose], Condition | None]:
    return lambda whose: c.both(
        *(c.Is(InPlay(whose, "Benched" if "bench" in place else "", Named(name))) for name in names)
    )


clause("CONDITIONS", "<CONDITION> [and [if] <CONDITIONS>]", c.both)

constant("CONDITION", "(heads|(either|any) of them is~ heads)", c.ANY_HEADS)
constant("CONDITION", "(tails|(either|any) of them is~ tails)", c.ANY_TAILS)
clause(
    "CONDITION",
    "(both|all) of them are {heads|tails}",
    lambda side: c.Compare(a.TAILS if side == "heads" else a.HEADS, "=", 0),
)
clause(
    "CONDITION",
    "[{at least}] <N> of them is~ heads",
    lambda least, count: c.Compare(a.HEADS, ">=" if least else "=", count),
)

constant("CONDITION", "(you|they) do", c.IT_WORKED)
constant(
    "CONDITION",
    "(you|they|a player) (drew any cards|healed any damage|placed any damage counters|attached Energy to a"
    " Pokémon"
    "|discarded (any cards|any Energy|a Pokémon Tool)|put any Pokémon onto your Bench"
    "|put any cards on the bottom of (your|their) deck) in this way",
    c.IT_WORKED,
)
clause(
    "CONDITION",
    "you put <N> cards on the bottom of your deck $SO",
    lambda count: c.Compare(a.DID, ">=", count),
)
constant("CONDITION", "a player searches their deck in this way", c.Compare(a.Result("searched"), ">=", 1))
clause("CONDITION", "that card is a <SORT>", lambda sort: c.Compare(a.CardsIn(Those(), sort.cards), ">=", 1))

clause("CONDITION", "<PLAYER> [{don't~}] have~ <HELD>", _has)
clause("HELD", "a Stadium in play", lambda: lambda whose: c.StadiumIs(ANY, whose))
clause("HELD", "<POKEMON_NAMES> {in play|on your Bench}", _each_in_play)
clause("HELD", "<QUANTITY> <HOLDING>", lambda size, holding: lambda whose: _compare(holding(whose), size))
clause(
    "HELD",
    "exactly <N> or <N> <HOLDING>",
    lambda one, other, holding: (
        lambda whose: c.Either(tuple(c.Compare(holding(whose), "=", each) for each in (one, other)))
    ),
)
clause(
    "HELD",
    "{more|fewer|the same number of} <HOLDING> (than|as) your opponent",
    lambda way, holding: lambda whose: c.Compare(holding(whose), _AGAINST.get(way, "="), holding("opponent")),
)
clause(
    "CONDITION", "there are <QUANTITY> cards in <PILE>", lambda size, pile: c.Compare(a.CardsIn(pile), *size)
)
clause(
    "CONDITION",
    "<TRAINER_NAME> is in <PILE>",
    lambda name, pile: c.Compare(a.CardsIn(pile, Named(name)), ">=", 1),
)
constant("CONDITION", "it is the last card in your hand", c.Compare(a.CardsIn(Zone("you", "hand")), "=", 0))

clause("CONDITION", "<POKEMON_NAMES> is~ on your Bench", lambda names: _each_in_play(names, "bench")("you"))
clause(
    "CONDITION",
    "a <MON> <RELATIVES> is on your Bench",
    lambda mon, more: c.Is(in_play("you", all_of(Kind("Benched"), mon), more)),
)
clause("CONDITION", "a Stadium [<RELATIVES>] is in play", lambda more: c.StadiumIs(more or ANY))
constant("CONDITION", "there is no Stadium in play", c.Unless(c.StadiumIs()))
clause("CONDITION", "<TRAINER_NAME> is in play", lambda name: c.StadiumIs(Named(name)))

clause("CONDITION", "all [of] <MANY> <PREDICATE>", lambda many, wanted: c.Is(many, wanted, every=True))
clause("CONDITION", "<ANY_ONE> <PREDICATES> [before this attack does damage]", c.Is)
clause("CONDITION", "this card is attached to (a|an) <MON>", lambda mon: c.Is(THIS, mon))
clause(
    "CONDITION",
    "the Retreat Cost of <ANY_ONE> is <SYMBOLS> or more",
    lambda group, symbols: c.Is(group, Measures(Stat("Retreat Cost"), ">=", len(symbols))),
)
clause(
    "CONDITION",
    "<ONE> and <GROUP> have the same amount of Energy attached",
    lambda one, other: c.Compare(a.Sum(_ALL_ENERGY, one), "=", a.Sum(_ALL_ENERGY, other)),
)
clause(
    "CONDITION",
    "<ONE> has more Energy attached than <GROUP>",
    lambda one, other: c.Compare(a.Sum(_ALL_ENERGY, one), ">", a.Sum(_ALL_ENERGY, other)),
)
clause(
    "CONDITION",
    "this Pokémon has at least <N> extra Energy attached",
    lambda extra: c.Compare(a.Sum(_ALL_ENERGY, THIS), ">=", a.Plus(a.Result("cost"), extra)),
)
constant(
    "CONDITION",
    "your opponent 's Pokémon is Knocked Out by damage from this attack",
    c.Compare(a.Result("felled"), ">=", 1),
)
clause("CONDITION", "you moved a <MON> to your Bench in this way", lambda mon: c.Is(The("chosen"), mon))
constant("CONDITION", "you attached Energy to your Active Pokémon $SO", c.Is(The("it", Kind("Active"))))
constant("CONDITION", "you go second and only during your first turn", c.FirstTurn("second"))

constant("WHEN", "[during] this turn", "this turn")
constant("WHEN", "during your last turn", "own last turn")
constant("WHEN", "during your opponent 's last turn", "opposing last turn")
clause(
    "CONDITION",
    "<ANY_ONE> <DEED> <WHEN>",
    lambda group, deed, when: Happened(Earlier(deed[0], when, group, *deed[1:])),
)
constant("DEED", "(was|were) Knocked Out", ("was Knocked Out",))
constant("DEED", "(was|were) Knocked Out by damage from an attack", ("fell to damage",))
constant("DEED", "was healed", ("was healed",))
constant("DEED", "was damaged by an attack", ("was damaged",))
constant("DEED", "moved from (your|the) Bench to the Active Spot", ("became Active",))
clause("DEED", "evolved [from <POKEMON_NAME>]", lambda name: ("evolved", name and Named(name)))
clause("DEED", "used (<MOVE>|an attack)", lambda name: ("attacked", None, name or ""))
clause(
    "CONDITION",
    "(you|they) {played|didn't play} [a|an] <SORT> from (your|their) hand <WHEN>",
    lambda verb, sort, when: (lambda asked: asked if verb == "played" else c.Unless(asked))(
        Happened(Earlier("played", when, None, sort.cards))
    ),
)
