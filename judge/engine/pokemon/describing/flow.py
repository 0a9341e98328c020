"""Sequence, choice, chance and repetition. A condition or a choice reaches to the end of its sentence."""

from judge.engine.pokemon.describing.amounts import quantity
from judge.engine.pokemon.describing.groups import each
from judge.engine.pokemon.describing.words import PLAYERS, capital, describes, template
from judge.engine.pokemon.vocabulary import flow as f
from judge.engine.pokemon.vocabulary.attacks import First
from judge.engine.pokemon.vocabulary.groups import IT
from judge.engine.pokemon.vocabulary.lasting import Lasting
from judge.engine.pokemon.vocabulary.terms import Effect

_OPEN_ENDED = (f.Steps, f.If, f.Optionally, f.OneOf, f.Repeat, f.ForEach, f.As, f.Pay, First, Lasting)


def enclosed(effect: Effect) -> str:
    """In brackets, where what follows could be taken for part of it."""
    return f"({effect})" if isinstance(effect, _OPEN_ENDED) else str(effect)


def sentences(effect: Effect) -> str:
    steps = effect.steps if isinstance(effect, f.Steps) else (effect,)
    return ". ".join(capital(str(step)) for step in steps)


template(f.Optionally, "optionally, {effect}")
template(f.Select, "single out {group}")
template(f.Pay, "as a cost, {effect}")
template(First, "ahead of the damage, {effect}")


@describes(f.Steps)
def _steps(term: f.Steps) -> str:
    return "; then ".join([*map(enclosed, term.steps[:-1]), *map(str, term.steps[-1:])])


@describes(f.If)
def _if(term: f.If) -> str:
    if term.otherwise is None:
        return f"if {term.condition}: {term.then}"
    then = f"({term.then})" if any(isinstance(each, f.If) for each in term.then.walk()) else term.then
    return f"if {term.condition}: {then}; if not: {term.otherwise}"


@describes(f.OneOf)
def _one_of(term: f.OneOf) -> str:
    return f"either {'; or else '.join(map(enclosed, term.options))}"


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
    return f"{PLAYERS[term.whose]} does this{', the opponent first' * term.opponent_first}: {term.effect}"


@describes(f.Flip)
def _flip(term: f.Flip) -> str:
    if term.coins is None:
        return "toss coins, stopping at the first tails"
    return "toss a coin" if term.coins == 1 else f"toss {quantity(term.coins, 'coin')}"
