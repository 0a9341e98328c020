"""What text asks about the game, now or earlier, as statements that are true or false."""

import re
from collections.abc import Iterable
from dataclasses import replace

from judge.engine.kernel.steps import count_of
from judge.engine.pokemon.describing.amounts import prize_holder, within
from judge.engine.pokemon.describing.filters import POKEMON, a_pokemon, denial, noun, predicate
from judge.engine.pokemon.describing.flow import enclosed
from judge.engine.pokemon.describing.groups import described, each, is_single, one
from judge.engine.pokemon.describing.words import (
    COMPARISONS,
    OPPOSITES,
    PLAYERS,
    POSSESSIVES,
    a,
    bound,
    describes,
    template,
)
from judge.engine.pokemon.state.scene import Whose
from judge.engine.pokemon.vocabulary import conditions as c
from judge.engine.pokemon.vocabulary.amounts import CardsIn, Result
from judge.engine.pokemon.vocabulary.filters import ANY, AllOf, Kind, all_of
from judge.engine.pokemon.vocabulary.groups import InPlay
from judge.engine.pokemon.vocabulary.history import Earlier, Happened, Tally
from judge.engine.pokemon.vocabulary.terms import Condition, Filter, listed

_USUAL = {
    c.IT_WORKED: ("that was done", "that was not done"),
    c.ANY_HEADS: ("heads came up", "no heads came up"),
    c.ANY_TAILS: ("tails came up", "no tails came up"),
    c.Compare(Result("felled"), ">=", 1): ("its damage is a Knock Out", "its damage is no Knock Out"),
}
_MORE_OR_LESS = {
    "<": "fewer {} than",
    "<=": "no more {} than",
    "=": "as many {} as",
    ">=": "no fewer {} than",
    ">": "more {} than",
}
_WHEN = {
    "this turn": "this turn",
    "own last turn": "in the player's previous turn",
    "opposing last turn": "in the opponent's previous turn",
}
_DEEDS = {
    "fell to damage": "was Knocked Out by attack damage",
    "was damaged": "took attack damage",
    "became Active": "moved to the Active Spot",
}
_UNDONE = {"played": "play", "attacked": "attack", "evolved": "evolve", "moved": "move", "took": "take"}
_PAST = {"is": "was", "has": "had", "does": "did"}
_CARD_JOINTS = {"evolved": "from ", "attacked": "as "}


def attackers(by: Filter | None, *, opposing: bool) -> str:
    kind = noun(by, POKEMON)
    return f"an opposing {kind}" if opposing else f"any {kind}"


def _past(said: str) -> str:
    verb, _, rest = said.partition(" ")
    return f"{_PAST.get(verb, verb)} {rest}"


def _joined(parts: Iterable[Condition], joint: str) -> str:
    return f" {joint} ".join(
        f"({each})" if isinstance(each, c.Both | c.Either) else str(each) for each in parts
    )


template(c.IsThisCard, "that card is this one")
template(Happened, "{earlier}")


@describes(c.Compare)
def _compare(term: c.Compare) -> str:
    left, comparison, right = term.left, term.comparison, term.right
    if term in _USUAL:
        return _USUAL[term][0]
    if (holder := prize_holder(left)) and (other := prize_holder(right)):
        return f"{holder} has {_MORE_OR_LESS[comparison].format('Prizes left')} {other}"
    if not (isinstance(left, CardsIn) and isinstance(right, int)):
        return f"{left} is {COMPARISONS[comparison]} {right}"
    amount = bound(comparison, right)
    is_one = right == 1 and amount != "no"
    if holder:
        return f"{holder} has {amount} Prize{'' if is_one else 's'} left"
    cards = f"{amount} {noun(left.cards, plural=not is_one)}"
    return f"there {'is' if is_one else 'are'} {cards} {within(left.place)}"


def _has_in_play(term: Condition) -> tuple[Whose, Filter] | None:
    """Who has what, if that is all that it says."""
    if (
        isinstance(term, c.Is)
        and isinstance(group := term.group, InPlay)
        and not (is_single(group) or term.every)
    ):
        return group.whose, described(group, term.wanted)
    return None


def _placed(wanted: Filter, article: str = "") -> str:
    parts = wanted.parts if isinstance(wanted, AllOf) else (wanted,)
    rest = all_of(*(each for each in parts if each != Kind("Benched")))
    return f"{a_pokemon(rest, article)} {'on the Bench' if Kind('Benched') in parts else 'in play'}"


@describes(c.Is)
def _is(term: c.Is) -> str:
    if had := _has_in_play(term):
        return f"{'either player' if had[0] == 'both' else PLAYERS[had[0]]} has {_placed(had[1])}"
    subject = each(term.group) if term.every else one(term.group)
    return f"{subject} {'is in play' if term.wanted == ANY else predicate(term.wanted)}"


def _is_not(term: c.Is) -> str:
    if had := _has_in_play(term):
        if had[0] == "both":
            return f"neither player has {_placed(had[1])}"
        return f"{PLAYERS[had[0]]} has {_placed(had[1], 'no')}"
    return f"{one(term.group)} {'is not in play' if term.wanted == ANY else denial(term.wanted)}"


@describes(c.Both)
def _both(term: c.Both) -> str:
    had = [found for part in term.parts if (found := _has_in_play(part)) and found[0] == "you"]
    if len(had) == len(term.parts):
        return f"the player has {listed(_placed(wanted) for _, wanted in had)}"
    return _joined(term.parts, "and")


@describes(c.Either)
def _either(term: c.Either) -> str:
    return f"either {_joined(term.parts, 'or')}"


@describes(c.Unless)
def _unless(term: c.Unless) -> str:
    match part := term.part:
        case c.Unless():
            return str(part.part)
        case c.Both():
            return str(c.Either(tuple(map(c.Unless, part.parts))))
        case c.Either():
            return str(c.Both(tuple(map(c.Unless, part.parts))))
        case c.Is():
            return _is_not(part)
        case c.Compare():
            return _is_otherwise(part)
        case Happened():
            return _earlier(part.earlier, denied=True)
        case c.Was():
            return f"it {_past(denial(part.wanted))}"
        case c.StadiumIs(wanted, "both"):
            return f"no {noun(wanted, 'Stadium')} is in play"
    return re.sub(r"\b(is|was)\b", r"\1 not", str(part), count=1)


def _is_otherwise(term: c.Compare) -> str:
    if term in _USUAL:
        return _USUAL[term][1]
    if term.comparison in OPPOSITES:
        return str(replace(term, comparison=OPPOSITES[term.comparison]))
    if term.right == 0:
        return str(c.Compare(term.left, ">=", 1))
    if (holder := prize_holder(term.left)) and isinstance(term.right, int):
        return f"{holder} does not have exactly {count_of(term.right, 'Prize')} left"
    return f"{term.left} differs from {term.right}"


@describes(c.StadiumIs)
def _stadium_is(term: c.StadiumIs) -> str:
    stadium = noun(term.wanted, "Stadium")
    return f"{a(stadium) if term.whose == 'both' else f'{POSSESSIVES[term.whose]} {stadium}'} is in play"


@describes(c.FirstTurn)
def _first_turn(term: c.FirstTurn) -> str:
    return "it is the player's first turn" + ", having gone second" * bool(term.going)


@describes(c.TurnOf)
def _turn_of(term: c.TurnOf) -> str:
    return "it is its owner's turn" if term.whose == "it" else f"it is {POSSESSIVES[term.whose]} turn"


@describes(c.Able)
def _able(term: c.Able) -> str:
    return f"it is possible, in full, to {enclosed(term.effect)}"


@describes(c.ByAttack)
def _by_attack(term: c.ByAttack) -> str:
    return f"the cause was attack damage from {attackers(term.by, opposing=term.opposing)}"


@describes(c.Was)
def _was(term: c.Was) -> str:
    return f"it {_past(predicate(term.wanted))}"


def _earlier(term: Earlier, *, denied: bool = False) -> str:
    player = "the opponent" if term.when == "opposing last turn" else "the player"
    who, deed = one(term.who) if term.who else player, _DEEDS.get(term.what, term.what)
    if denied and who.startswith("one of "):
        who = f"n{who}"
    elif denied:
        verb, _, rest = deed.partition(" ")
        deed = f"{'was not' if verb == 'was' else f'did not {_UNDONE.get(verb, verb)}'} {rest}".strip()
    words = [who, deed, *[f"{_CARD_JOINTS.get(term.what, '')}{term.card}"] * bool(term.card)]
    return " ".join([*words, *[f"with {term.name}"] * bool(term.name), _WHEN[term.when]])


describes(Earlier)(_earlier)


@describes(Tally)
def _tally(term: Tally) -> str:
    what = "Prizes" if term.earlier.what == "took Prizes" else "attack damage"
    measure = "number" if what == "Prizes" else "amount"
    return f"the {measure} of {what} that {str(term.earlier).replace(f' {what}', '', 1)}"
