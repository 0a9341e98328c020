"""Whether an action is allowed."""

from dataclasses import replace
from itertools import islice

from judge.ask.pokemon.concluding.inquiry import Inquiry
from judge.ask.pokemon.explaining import Finding, cause_name, difference, is_lost, outcome, reading_of
from judge.ask.pokemon.judging import ILLEGAL, Trial
from judge.ask.pokemon.observing import FIGURES
from judge.ask.pokemon.playing import play
from judge.ask.pokemon.saying import Speaker, sentence, title
from judge.ask.pokemon.staging.casting import plans
from judge.ask.pokemon.staging.deeds import standing_parts
from judge.ask.pokemon.story import Story, Subject
from judge.engine.pokemon.vocabulary.destinations import Evolving
from judge.engine.pokemon.vocabulary.forms import OnlyIf

_MOST_PLANS = 16
_NO_EFFECT = "pokemon:rules:trainers.no-effect"


def may(inquiry: Inquiry) -> Finding | None:
    if not (trial := inquiry.trial()):
        return None
    found, actor = outcome(trial), trial.plan.actor
    if trial.played.breach:
        return _unless_another_attack_will_do(inquiry, found)
    if any(each.is_taken for each in trial.others) and not _was_taken(trial):
        return found.adding(reading_of(trial, [actor])).concluded(None)
    causes = inquiry.causes([actor])
    effective = [each for each in causes if trial.changed_by([each])]
    allowing = [each for each in effective if ILLEGAL in trial.changed_by([each])]
    if changers := allowing or effective or (causes if causes and trial.changed_by(causes) else []):
        return _despite(inquiry, trial, changers)
    if _is_empty(trial):
        is_too_new = trial.plan.deed.has(Evolving) and any(each.is_new for each in trial.others)
        is_ruled_out = is_too_new or (actor.part and (_tells_of_a_lack(inquiry.story)))
        text = f"{sentence(f'{Speaker(trial).action} does nothing here')} {reading_of(trial, [actor])}"
        return found._replace(text=text, is_so=False if is_ruled_out else None)
    if causes:
        does = "do" if len(causes) > 1 else "does"
        found = found.adding(sentence(f"{cause_name(trial, causes)} {does} not prevent it"))
        found = found.adding(reading_of(trial, causes))
    is_aim_missed = not all(trial.takes_part(each) for each in trial.others if each.is_target)
    if is_aim_missed or _leans_on_stand_ins(inquiry, trial):
        return found.adding(reading_of(trial, [actor])).concluded(None)
    return found


def _tells_of_a_lack(story: Story) -> bool:
    return bool(story.absent) or story.has_no_stadium or 0 in story.sizes.values()


def _was_taken(trial: Trial) -> bool:
    return trial.played.prompter.was_chosen or trial.plan.deed.has(Evolving)


def _is_empty(trial: Trial) -> bool:
    """The card could be played, but the Ability or the evolving that was asked about never came."""
    deed, kinds = trial.plan.deed, {fact.kind for fact in trial.played.facts}
    if deed.is_an_arrival and trial.plan.actor.part:
        return kinds <= {"benched", "evolved", *FIGURES}
    return deed.has(Evolving) and "evolved" not in kinds


def _unless_another_attack_will_do(inquiry: Inquiry, refused: Finding) -> Finding:
    plan = refused.trial.plan
    if plan.actor.energy is None and not plan.actor.used_before:
        return refused
    others = (each for each in inquiry.actions(plan.actor) if each[1].part != plan.deed.part)
    if legal := next((each for each in inquiry.trials(others) if not each.played.breach), None):
        return refused.adding(sentence(f"{Speaker(legal).action} is allowed")).concluded(None)
    return refused


def _despite(inquiry: Inquiry, trial: Trial, causes: list[Subject]) -> Finding:
    """It is allowed, but other cards change what it does."""
    actor, changed = trial.plan.actor, trial.changed_by(causes)
    told = difference(trial, causes, changed)
    is_blocked = any(is_lost(*each) for each in changed.items())
    if actor.original and is_blocked and actor.is_pokemon:
        text = f"The second {title(actor)} does nothing. {reading_of(trial, [actor])}"
        return told._replace(text=text, is_so=False)
    if actor.original:
        return outcome(trial)
    if is_blocked and actor.part and trial.plan.deed.is_an_arrival:
        # The Pokémon may be put down, but it is the Ability that was asked about.
        return told.concluded(False)
    told = told if ILLEGAL in changed else told.after(f"{Speaker(trial).action} is allowed")
    return told.concluded(None if is_blocked and inquiry.claim.is_aimed else True)


def _leans_on_stand_ins(inquiry: Inquiry, trial: Trial) -> bool:
    """The question names Pokémon for a condition that only a stand-in meets."""
    cards, actor, deed = inquiry.cards, trial.plan.actor, trial.plan.deed
    parts = filter(None, [deed.part, *standing_parts(cards, actor)])
    has_condition = any(part.forms(OnlyIf) or part.kind == "Ability" for part in parts)
    idle = [each for each in trial.others if not (each.is_target or each.is_taken or each.falls or each.verb)]
    is_named_for_it = any(each.is_pokemon and not (each.part or standing_parts(cards, each)) for each in idle)
    if not (has_condition and is_named_for_it):
        return False
    literal = replace(inquiry.story, is_literal=True)
    runs = (
        play(cards, literal, plan) for plan in islice(plans(cards, literal, actor, deed, {}), _MOST_PLANS)
    )
    return all(not each or (each.breach and each.breach.source != _NO_EFFECT) for each in runs)
