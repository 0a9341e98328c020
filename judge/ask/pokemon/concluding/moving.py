"""A card is named because it matters, so one that sits idle is tried in its other places."""

from judge.ask.pokemon.judging import Trial
from judge.ask.pokemon.playing import play
from judge.ask.pokemon.searching import is_well_staged
from judge.ask.pokemon.staging.casting import place_key, roles
from judge.ask.pokemon.staging.deeds import standing_parts
from judge.ask.pokemon.story import Subject


def places_that_matter(trial: Trial) -> dict[str, str]:
    """Each card's place, as assumptions, on a board where an idle one matters. Empty if there is none."""
    plan, story = trial.plan, trial.story
    others = [each for each in trial.others if each in story.subjects]
    with_text = [each for each in others if standing_parts(trial.cards, each)]
    for subject in with_text if others[1:] else ():
        if subject.original or place_key(story, subject) in story.changed or _matters(trial, subject):
            continue
        for role in roles(trial.cards, subject, plan.actor, plan.roles[plan.actor]):
            moved = plan._replace(roles={**plan.roles, subject: role})
            played = play(trial.cards, story, moved) if role != plan.roles[subject] else None
            other = played and Trial(trial.cards, story, moved, played)
            if other and other.changed_by([subject]) and is_well_staged(other):
                return {place_key(story, each): moved.roles[each].key for each in story.subjects}
    return {}


def _matters(trial: Trial, subject: Subject) -> bool:
    rest = [each for each in trial.others if each is not subject and not each.blank]
    return bool(trial.changed_by([subject]) or trial.changed_by([subject], rest))
