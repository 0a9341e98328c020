"""What follows `for each`, and other phrases for a number. Each gives an `Amount`."""

from judge.engine.pokemon.vocabulary import amounts as a
from judge.engine.pokemon.vocabulary.filters import ANY, Carrying, Figure, Kind, Stat, all_of, any_of
from judge.engine.pokemon.vocabulary.groups import InPlay, Pick
from judge.engine.pokemon.vocabulary.history import Earlier, Tally
from judge.engine.pokemon.vocabulary.places import AttachedTo, OnShow, Those, Zone
from judge.engine.pokemon.vocabulary.terms import Amount, Group, Number
from judge.engine.pokemon.wording.kinds import DAMAGE_COUNTERS
from judge.engine.pokemon.wording.parser import clause, constant
from judge.engine.pokemon.wording.targets import in_play


def times(factor: int, per: Amount | None) -> Number:
    return factor if per is None else per if factor == 1 else a.Times(factor, per)


def total(figure: Figure, group: Group) -> Amount | None:
    return None if isinstance(group, Pick) else a.Sum(figure, group)


clause("PILE", "<WHOSE> {hand|deck}", Zone)
clause("PILE", "<WHOSE> discard pile", lambda whose: Zone(whose, "discard"))

clause("FOR_EACH", "for each <EACH>", lambda each: each)
constant("EACH", "heads", a.HEADS)
constant("EACH", "tails", a.TAILS)
clause("EACH", "<PLAIN_SORT> attached to <GROUP>", lambda sort, group: total(Carrying(*sort), group))
clause(
    "EACH",
    "<PLAIN_SORT> and each <PLAIN_SORT> attached to <GROUP>",
    lambda one, other, group: (
        total(Carrying(any_of(one.cards, other.cards), one.units), group)
        if one.units == other.units
        else None
    ),
)
clause(
    "EACH",
    "type of <ENERGY> attached to <GROUP>",
    lambda energy, group: a.TypesAmong(AttachedTo(group), energy),
)
clause("EACH", "damage counter on <GROUP>", lambda group: total(DAMAGE_COUNTERS, group))
clause("EACH", "Special Condition affecting <GROUP>", lambda group: total(Stat("Special Conditions"), group))
clause("EACH", "Colorless in <GROUP> 's Retreat Cost", lambda group: total(Stat("Retreat Cost"), group))
clause("EACH", "[of] <MANY>", a.Count)
clause("EACH", "<MON> you have in play", lambda mon: a.Count(in_play("you", mon)))
clause(
    "EACH", "<MON> on <WHOSE> Bench", lambda mon, whose: a.Count(in_play(whose, all_of(Kind("Benched"), mon)))
)
clause(
    "EACH",
    "<SORT> in <PILE> [<RELATIVES>]",
    lambda sort, pile, more: a.CardsIn(pile, all_of(sort.cards, more)),
)
clause(
    "EACH",
    "<SORTS> you find there [<RELATIVES>]",
    lambda sort, more: a.CardsIn(OnShow(), all_of(sort.cards, more)),
)
clause(
    "EACH",
    "<SORT> [that] [you] (discarded|revealed) in this way",
    lambda sort: a.DID if sort.cards == ANY else a.CardsIn(Those(), sort.cards),
)
constant("EACH", "damage counter you placed in this way", a.DID)
constant("EACH", "different type of Pokémon you revealed $SO", a.TypesAmong(Those(), Kind("Pokémon")))
clause("EACH", "Prize card <PLAYER> have~ taken", a.PrizesTaken)
constant(
    "EACH",
    "Prize card $RIVAL took during their last turn",
    Tally(Earlier("took Prizes", "opposing last turn")),
)
clause("EACH", "of <WHOSE> remaining Prize cards", lambda whose: a.CardsIn(Zone(whose, "prizes")))

clause("AMOUNT", "the (number|amount) of <EACH>", lambda each: each)

# What a player has. Each gives a function from the player to an amount.
clause(
    "HOLDING",
    "<SORT> in (your|their) {hand|deck|discard pile} [<RELATIVES>]",
    lambda sort, zone, more: lambda whose: a.CardsIn(Zone(whose, zone.split()[0]), all_of(sort.cards, more)),
)
constant("HOLDING", "Prize card~ remaining", lambda whose: a.CardsIn(Zone(whose, "prizes")))
clause(
    "HOLDING",
    "<ENERGY> in play",
    lambda energy: lambda whose: a.Sum(Carrying(energy, units=True), InPlay(whose)),
)
clause(
    "HOLDING",
    "<MONS> [<RELATIVES>] in play [<RELATIVES>]",
    lambda *mons: lambda whose: a.Count(in_play(whose, *mons)),
)
clause(
    "HOLDING",
    "Benched <MON>",
    lambda mon: lambda whose: a.Count(in_play(whose, all_of(Kind("Benched"), mon))),
)
clause(
    "HOLDING",
    "<MON> on (your|their) Bench",
    lambda mon: lambda whose: a.Count(in_play(whose, all_of(Kind("Benched"), mon))),
)
