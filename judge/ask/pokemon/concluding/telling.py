"""Where no yes or no is asked for: what happens, and in what order."""

from judge.ask.pokemon.concluding.inquiry import Inquiry
from judge.ask.pokemon.explaining import Finding, difference, outcome, texts_of
from judge.ask.pokemon.judging import Trial
from judge.ask.pokemon.saying import Speaker, sentence
from judge.engine.kernel.steps import Step
from judge.engine.pokemon.state.board import Board

_MOST_STEPS = 6
_EITHER_WAY = "The other effects may come before the Special Conditions or after them."


def what_happens(inquiry: Inquiry) -> Finding | None:
    causes = inquiry.causes([inquiry.actor()])
    if not (trial := inquiry.trial(causes)):
        return None
    effective = [each for each in causes if each is not trial.plan.actor and trial.changed_by([each])]
    found = difference(trial, effective, trial.changed_by(effective)) if effective else outcome(trial)
    return found.concluded(None)


def in_order(inquiry: Inquiry) -> Finding | None:
    trial = inquiry.trial()
    if not trial or trial.played.breach or any(trial.merit(())) or not (steps := _telling_steps(trial)):
        return None
    speaker, asked = Speaker(trial), trial.played.prompter.asked
    said = (f"({number}) {sentence(speaker.plain(step.text))}" for number, step in enumerate(steps, 1))
    found = Finding(trial, f"In this order: {' '.join(said)}", steps[0].source)
    if "effect" in asked:
        choice = speaker.plain(asked["effect"][0].prompt).rstrip("?").partition(",")[0]
        found = found.adding(sentence(f"{choice}, the order may differ"))
    return found.adding(_EITHER_WAY) if "first" in asked else found


def _telling_steps(trial: Trial) -> list[Step[Board]]:
    """Those that change the board, or that name one of the texts."""
    steps = trial.played.steps
    names = [part.name for each in trial.plan.roles if not each.blank for part in texts_of(trial, each)]
    boards = [trial.played.start, *(step.board for step in steps)]
    return [
        step
        for step, before in zip(steps, boards, strict=False)
        if step.board != before or (step is not steps[0] and any(name in step.text for name in names))
    ][:_MOST_STEPS]
