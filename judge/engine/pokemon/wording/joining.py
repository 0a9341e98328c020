"""How a sentence joins those before it. Each is a function from the reading so far to a longer one."""

from collections.abc import Callable
from dataclasses import replace

from judge.engine.pokemon.state.text import Form, Reading
from judge.engine.pokemon.vocabulary.amounts import Result
from judge.engine.pokemon.vocabulary.attacks import Base, Bonus, Fails, First
from judge.engine.pokemon.vocabulary.conditions import is_foreseeable
from judge.engine.pokemon.vocabulary.flow import As, Flip, ForEach, If, steps
from judge.engine.pokemon.vocabulary.forms import Does, Trigger
from judge.engine.pokemon.vocabulary.lasting import Lasting
from judge.engine.pokemon.vocabulary.terms import Effect
from judge.engine.pokemon.wording.composing import unfolded

Sentence = Callable[[Reading], Reading | None]
Rewrite = Callable[[Effect], Effect | None]


def adds(*forms: Form) -> Sentence:
    return lambda reading: reading + forms


def rewrites(rewrite: Rewrite) -> Sentence:
    """Changes the effect that is still open: the last one, whether used or triggered."""

    def rewritten(reading: Reading) -> Reading | None:
        for place in reversed(range(len(reading))):
            if isinstance(form := reading[place], Does | Trigger):
                effect = rewrite(form.effect)
                return (
                    (*reading[:place], replace(form, effect=effect), *reading[place + 1 :])
                    if effect
                    else None
                )
        return None

    return rewritten


def rewrites_last(rewrite: Rewrite) -> Sentence:
    def of_last_step(effect: Effect) -> Effect | None:
        *earlier, last = unfolded(effect) or (None,)
        changed = last and rewrite(last)
        return changed and steps(*earlier, changed)

    return rewrites(of_last_step)


def then(effect: Effect) -> Sentence:
    extend = rewrites(lambda earlier: _with_outcome(earlier, effect) or _in_order(earlier, effect))
    return lambda reading: extend(reading) or (*reading, Does(effect))


def _in_order(earlier: Effect, effect: Effect) -> Effect:
    """An attack's last sentence may be one that has to be carried out first."""
    may_fail = isinstance(effect, If) and effect.then == Fails() and is_foreseeable(effect.condition)
    precedes_count = isinstance(effect, First) and all(
        isinstance(each, Base | Bonus) for each in unfolded(earlier)
    )
    return steps(effect, earlier) if may_fail or precedes_count else steps(earlier, effect)


def _with_outcome(earlier: Effect, effect: Effect) -> Effect | None:
    """`If heads` belongs with its coin, even one that is flipped later or once for each Pokémon."""
    *rest, last = unfolded(earlier) or (None,)
    reads_coins = isinstance(effect, If) and any(
        isinstance(term, Result) and term.name in ("heads", "tails") for term in effect.condition.walk()
    )
    if not reads_coins or last is None or not any(isinstance(term, Flip) for term in last.walk()):
        return None
    if isinstance(last, ForEach) or (isinstance(last, As) and last.whose == "both"):
        return steps(*rest, replace(last, effect=steps(last.effect, effect)))
    if isinstance(last, Lasting) and isinstance(trigger := last.rules[-1], Trigger):
        return steps(
            *rest,
            replace(last, rules=(*last.rules[:-1], replace(trigger, effect=steps(trigger.effect, effect)))),
        )
    return None
