"""Finds the board on which the cards of a question matter most."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice

from judge.ask.pokemon.judging import Trial
from judge.ask.pokemon.playing import play
from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.staging.casting import Plan, plans
from judge.ask.pokemon.staging.deeds import Deed
from judge.ask.pokemon.story import Story, Subject

_MOST_TRIALS = 40


def trials(
    cards: Pool,
    story: Story,
    actions: Iterable[tuple[Subject, Deed]],
    assuming: Mapping[str, str],
    only: Callable[[Plan], bool] | None = None,
) -> Iterator[Trial]:
    for actor, deed in actions:
        for plan in filter(only, plans(cards, story, actor, deed, assuming)):
            if played := play(cards, story, plan):
                yield Trial(cards, story, plan, played)


def best(candidates: Iterable[Trial], causes: Sequence[Subject] = ()) -> Trial | None:
    """The first on which every card matters, or else the one that comes nearest."""
    found: tuple[tuple[float, ...], Trial] | None = None
    for trial in islice(candidates, _MOST_TRIALS):
        is_staged = is_well_staged(trial)
        merit = (is_staged - 1, *(trial.merit(causes) if is_staged else ()))
        if not any(merit):
            return trial
        if found is None or merit > found[0]:
            found = merit, trial
    return found[1] if found and not found[0][0] else None


def is_well_staged(trial: Trial) -> bool:
    """An action that is illegal with nothing of the question in play shows only a poor board."""
    breach = trial.played.breach
    if not breach or trial.played.prompter.was_barred or trial.plan.deed.verb in ("attach", "evolve"):
        return True
    told = trial.plan.actor
    actor = Subject(told.card, told.part, told.blank)
    bare = Story([actor])
    plain = (play(trial.cards, bare, plan) for plan in plans(trial.cards, bare, actor, trial.plan.deed, {}))
    if not any(each and not each.breach for each in plain):
        return False
    # The place that was tried for the actor may be all that is wrong.
    same_place = Plan(actor, {actor: trial.plan.roles[told]})
    there = play(trial.cards, bare, same_place)
    return told.spot is not None or bool(there and not there.breach)
