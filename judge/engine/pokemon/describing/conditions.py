"""What text asks about the game, now or earlier, as statements that are true or false."""

from judge.engine.pokemon.describing.amounts import within
from judge.engine.pokemon.describing.filters import POKEMON, noun, predicate
from judge.engine.pokemon.describing.flow import enclosed
from judge.engine.pokemon.describing.groups import each, is_single, one
from judge.engine.pokemon.describing.words import (
    COMPARISONS,
    PLAYERS,
    POSSESSIVES,
    a,
    bound,
    describes,
    template,
)
from judge.engine.pokemon.vocabulary import conditions as c
from judge.engine.pokemon.vocabulary.amounts import CardsIn
from judge.engine.pokemon.vocabulary.filters import ANY, Kind, all_of
from judge.engine.pokemon.vocabulary.groups import InPlay
from judge.engine.pokemon.vocabulary.history import Earlier, Happened, Tally
from judge.engine.pokemon.vocabulary.terms import Condition, Filter

_USUAL = {c.IT_WORKED: "that was done", c.ANY_HEADS: "heads came up", c.ANY_TAILS: "tails came up"}
_WHEN = {
    "this turn": "this turn",
    "own last turn": "in the player's previous turn",
    "opposing last turn": "in the opponent's previous turn",
}
_DEEDS = {"fell to damage": "was Knocked Out by attack damage", "was damaged": "took attack damage"}
_CARD_JOINTS = {"evolved": "from ", "attacked": "as "}


def attackers(by: Filter | None, *, opposing: bool) -> str:
    kind = noun(by, POKEMON)
    return f"an opposing {kind}" if opposing else f"any {kind}"


def _joined(parts: tuple[Condition, ...], joint: str) -> str:
    return f" {joint} ".join(
        f"({each})" if isinstance(each, c.Both | c.Either) else str(each) for each in parts
    )


template(c.IsThisCard, "the card concerned is this very one")
template(Happened, "{earlier}")


@describes(c.Compare)
def _compare(term: c.Compare) -> str:
    if isinstance(term.left, CardsIn) and isinstance(term.right, int):
        cards = f"{bound(term.comparison, term.right)} {noun(term.left.cards, plural=term.right != 1)}"
        return f"there {'is' if term.right == 1 else 'are'} {cards} {within(term.left.place)}"
    return _USUAL.get(term) or f"{term.left} is {COMPARISONS[term.comparison]} {term.right}"


@describes(c.Is)
def _is(term: c.Is) -> str:
    group = term.group
    if isinstance(group, InPlay) and not is_single(group) and not term.every:
        wanted = all_of(group.only, term.wanted, Kind(group.where) if group.where else None)
        owner = "either player" if group.whose == "both" else PLAYERS[group.whose]
        return f"{owner} has in play {a(noun(wanted, POKEMON))}"
    subject = each(group) if term.every else one(group)
    return f"{subject} {'is in play' if term.wanted == ANY else predicate(term.wanted)}"


@describes(c.Both)
def _both(term: c.Both) -> str:
    return _joined(term.parts, "and")


@describes(c.Either)
def _either(term: c.Either) -> str:
    return f"either {_joined(term.parts, 'or')}"


@describes(c.Unless)
def _unless(term: c.Unless) -> str:
    match term.part:
        case c.FirstTurn():
            return str(term.part).replace("it is", "it is not", 1)
        case c.Both() | c.Either():
            return f"it is false that ({term.part})"
    return "that was not done" if term.part == c.IT_WORKED else f"it is false that {term.part}"


@describes(c.StadiumIs)
def _stadium_is(term: c.StadiumIs) -> str:
    stadium = noun(term.wanted, "Stadium")
    return f"{a(stadium) if term.whose == 'both' else f'{POSSESSIVES[term.whose]} {stadium}'} is out"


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
    return f"at that moment it {predicate(term.wanted)}"


@describes(Earlier)
def _earlier(term: Earlier) -> str:
    player = "the opponent" if term.when == "opposing last turn" else "the player"
    words = [one(term.who) if term.who else player, _DEEDS.get(term.what, term.what)]
    words += [f"{_CARD_JOINTS.get(term.what, '')}{term.card}"] * bool(term.card)
    return " ".join([*words, *[f"with {term.name}"] * bool(term.name), _WHEN[term.when]])


@describes(Tally)
def _tally(term: Tally) -> str:
    return f"the total for which {term.earlier}"
