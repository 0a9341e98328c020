"""Where the answer turns on something that the question left unsaid, each case is given."""

from dataclasses import replace

from judge.ask.pokemon.concluding.inquiry import Inquiry
from judge.ask.pokemon.explaining import Finding
from judge.ask.pokemon.judging import Trial
from judge.ask.pokemon.playing import play
from judge.ask.pokemon.staging.casting import Role
from judge.ask.pokemon.story import Spot, Subject

_SPOTS: dict[Spot, str] = {"Active": "in the Active Spot", "Bench": "on the Bench"}


def for_either_first_turn(found: Finding) -> Finding:
    story = found.trial.story
    second = found.trial.retold(replace(story, turn=2)) if story.is_turn_open else None
    if not second or bool(second.breach) == bool(found.trial.played.breach):
        return found
    other = f"Going second, it is {'not ' * bool(second.breach)}allowed."
    return found.after("It depends on who went first").adding(other).concluded(None)


def for_either_place(inquiry: Inquiry, found: Finding) -> Finding:
    trial = found.trial
    causes = [each for each in inquiry.causes([trial.plan.actor]) if each in trial.plan.roles]
    if not causes or not trial.changed_by(causes):
        return found
    for subject in trial.others:
        role = trial.plan.roles[subject]
        if _is_place_open(subject, role):
            moved = role._replace(spot="Bench" if role.spot == "Active" else "Active")
            plan = trial.plan._replace(roles={**trial.plan.roles, subject: moved})
            played = play(trial.cards, trial.story, plan)
            if (
                played
                and not played.breach
                and not Trial(trial.cards, trial.story, plan, played).changed_by(causes)
            ):
                here, there = _SPOTS[role.spot], _SPOTS[moved.spot]
                return found.adding(
                    f"That is with {subject.card.name} {here}. It makes no difference {there}."
                )
    return found


def _is_place_open(subject: Subject, role: Role) -> bool:
    is_free = not (subject.blank or subject.spot or subject.holder or subject.conditions or role.deed)
    return is_free and role.spot in _SPOTS and subject.card.kind != "Stadium"
