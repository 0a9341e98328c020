"""Sequence, choice, chance and repetition. A condition or a choice reaches to the end of its sentence."""

from judge.engine.pokemon.describing.amounts import quantity
from judge.engine.pokemon.describing.groups import each
from judge.engine.pokemon.describing.words import PLAYERS, capital, describes, template
from judge.engine.pokemon.vocabulary import flow as f
from judge.engine.pokemon.vocabulary.attacks import First
from judge.engine.pokemon.vocabulary.conditions import ANY_HEADS, ANY_TAILS, IT_WORKED
from judge.engine.pokemon.vocabulary.groups import IT
from judge.engine.pokemon.vocabulary.harm import Inflict
from judge.engine.pokemon.vocabulary.lasting import Lasting
from judge.engine.pokemon.vocabulary.terms import Condition, Effect

_OUTCOMES: dict[Condition, tuple[str, str]] = {
    ANY_HEADS: ("on heads", "on tails"),
    ANY_TAILS: ("on tails", "on heads"),
    IT_WORKED: ("if that is done", "if not"),
}
_STATEMENTS = (Inflict, f.If, f.Optionally, f.Pay)
"""These are not worded as something to do."""
_OPEN_ENDED = (f.Steps, f.If, f.Optionally, f.OneOf, f.Repeat, f.ForEach, f.As, f.Pay, First, Lasting)


def enclosed(effect: Effect) -> str:
    """In brackets, where what follows could be taken for part of it."""
    return f"({effect})" if isinstance(effect, _OPEN_ENDED) else str(effect)


def sentences(effect: Effect) -> str:
    steps = effect.steps if isinstance(effect, f.Steps) else (effect,)
    return ". ".join(capital(str(step)) for step in steps)


template(f.Optionally, "optionally, {effect}")
template(f.Select, "choose {group}")
template(f.Pay, "as a cost, {effect}")
template(First, "before the damage, {effect}")


@describes(f.Steps)
def _steps(term: f.Steps) -> str:
    return "; then ".join([*map(enclosed, term.steps[:-1]), *map(str, term.steps[-1:])])


@describes(f.If)
def _if(term: f.If) -> str:
    when, when_not = _OUTCOMES.get(term.condition) or (f"if {term.condition}", "if not")
    if term.otherwise is None:
        return f"{when}, {term.then}"
    then = f"({term.then})" if any(isinstance(each, f.If) for each in term.then.walk()) else term.then
    return f"{when}, {then}; {when_not}, {term.otherwise}"


@describes(f.OneOf)
def _one_of(term: f.OneOf) -> str:
    return f"either {'; or else '.join([*map(enclosed, term.options[:-1]), str(term.options[-1])])}"


@describes(f.Repeat)
def _repeat(term: f.Repeat) -> str:
    times = f"{term.times} times" if isinstance(term.times, int) else f"as many times as {term.times}"
    return f"do this {times}: {term.effect}"


@describes(f.ForEach)
def _for_each(term: f.ForEach) -> str:
    members = "each of those Pokémon" if term.group == IT else each(term.group)
    return f"for {members}, in turn: {term.effect}"


@describes(f.As)
def _as(term: f.As) -> str:
    who = PLAYERS[term.whose] + ", the opponent first," * term.opponent_first
    if isinstance(term.effect, f.Optionally):
        return f"{who} may {term.effect.effect}"
    return f"{who} {'does this:' if isinstance(term.effect, _STATEMENTS) else 'must'} {term.effect}"


@describes(f.Flip)
def _flip(term: f.Flip) -> str:
    if term.coins is None:
        return "flip coins until the first tails"
    return "flip a coin" if term.coins == 1 else f"flip {quantity(term.coins, 'coin')}"
