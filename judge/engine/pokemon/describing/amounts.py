"""Numbers that are read off the game."""

from judge.engine.kernel.steps import count_of
from judge.engine.pokemon.describing.filters import noun
from judge.engine.pokemon.describing.groups import each, is_single
from judge.engine.pokemon.describing.words import PLAYERS, describes, template
from judge.engine.pokemon.vocabulary import amounts as n
from judge.engine.pokemon.vocabulary.filters import ANY, Carrying, Stat
from judge.engine.pokemon.vocabulary.places import AttachedTo, OnShow, Place, Those, Zone
from judge.engine.pokemon.vocabulary.terms import Number

_RESULTS = {
    "did": "the number just moved or affected",
    "searched": "the number of decks just searched",
    "heads": "the number of heads",
    "tails": "the number of tails",
    "dealt": "the damage that this attack dealt to the Pokémon attacked",
    "taken": "the damage just taken",
    "cost": "this attack's Energy cost",
    "felled": "the number of Pokémon that this attack's damage Knocks Out",
}
_UNCOUNTABLE = ("damage", "HP", "Energy")


def quantity(number: Number, unit: str) -> str:
    """Such as “30 damage per heads”."""
    is_mass = unit.endswith(_UNCOUNTABLE)
    match number:
        case int():
            return f"{number} {unit}" if is_mass else count_of(number, unit)
        case n.Times(factor, amount):
            return f"{quantity(factor, unit)} {_per(amount) or f'× {_operand(amount)}'}"
        case _ if per := _per(number):
            return f"{quantity(1, unit)} {per}"
    return f"{unit if is_mass else unit + 's'} equal to {number}"


def _per(amount: Number) -> str:
    """Empty where it is not a count of something."""
    match amount:
        case n.Result("heads" | "tails" as side):
            return f"per {side}"
        case n.Result("did"):
            return "for each of those"
        case n.Count(group):
            return f"for {each(group)}"
        case n.CardsIn(place, cards):
            return f"per {noun(cards)} {within(place)}"
        case n.PrizesTaken():
            return str(amount).replace("the number of Prizes", "per Prize")
        case n.Sum(Carrying(cards, units), group):
            return f"per {noun(cards, units=units)} on {group}"
        case n.Sum(Stat("damage counters" | "Special Conditions" as name), group):
            return f"per {name.removesuffix('s')} on {group}"
        case n.Sum(Stat("Retreat Cost"), group):
            return f"per Energy in the Retreat Cost of {group}"
    return ""


def change(number: Number, unit: str, words: tuple[str, str] = ("extra", "less")) -> str:
    """Such as “20 less damage”."""
    match number:
        case int() if number < 0:
            return quantity(-number, f"{words[1]} {unit}")
        case n.Times(factor, amount) if factor < 0:
            return quantity(n.Times(-factor, amount), f"{words[1]} {unit}")
    return quantity(number, f"{words[0]} {unit}")


def within(place: Place) -> str:
    if isinstance(place, AttachedTo):
        return f"on {place.holders}"
    return f"{'among' if isinstance(place, OnShow | Those) else 'in'} {place}"


def prize_holder(amount: Number) -> str:
    """Who has them, if this is a number of Prizes left."""
    match amount:
        case n.CardsIn(Zone(whose, "prizes"), cards) if cards == ANY and whose != "both":
            return PLAYERS[whose]
    return ""


def _operand(number: Number) -> str:
    return f"({number})" if isinstance(number, n.Plus) else str(number)


template(n.Count, "the number of {group}")


@describes(n.Result)
def _result(term: n.Result) -> str:
    return _RESULTS[term.name]


@describes(n.Times)
def _times(term: n.Times) -> str:
    return f"{term.factor} × {_operand(term.amount)}"


@describes(n.Plus)
def _plus(term: n.Plus) -> str:
    match term.other:
        case int(other) if other < 0:
            return f"{term.one} minus {-other}"
        case n.Times(-1, amount):
            return f"{term.one} minus {_operand(amount)}"
    return f"{term.one} plus {term.other}"


@describes(n.InCounters)
def _in_counters(term: n.InCounters) -> str:
    return f"a tenth of {_operand(term.damage)}"


@describes(n.Sum)
def _sum(term: n.Sum) -> str:
    total = "" if is_single(term.group) else "total "
    if isinstance(term.figure, Stat) and term.figure.name in ("HP", "HP left", "Retreat Cost"):
        return f"the {total}{term.figure} of {term.group}"
    measure = "amount" if getattr(term.figure, "units", False) else "number"
    return f"the {total}{measure} of {term.figure} on {term.group}"


@describes(n.CardsIn)
def _cards_in(term: n.CardsIn) -> str:
    if owner := prize_holder(term):
        return f"the number of Prizes that {owner} has left"
    return f"the number of {noun(term.cards, plural=True)} {within(term.place)}"


@describes(n.PrizesTaken)
def _prizes_taken(term: n.PrizesTaken) -> str:
    taker = "both players" if term.whose == "both" else PLAYERS[term.whose]
    return f"the number of Prizes taken so far by {taker}"


@describes(n.TypesAmong)
def _types_among(term: n.TypesAmong) -> str:
    return f"the number of different types of {noun(term.cards, plural=True)} {within(term.place)}"
