"""A finding as an answer, and the refusal where there is none."""

from collections.abc import Iterator
from dataclasses import replace

from judge.ask.answer import Answer, declined, verdict_of
from judge.ask.pokemon.assumptions import assumptions
from judge.ask.pokemon.explaining import Finding
from judge.ask.pokemon.judging import Trial
from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.published import rulings_on
from judge.ask.pokemon.saying import Speaker, sentence, title
from judge.ask.pokemon.staging.deeds import deeds_of, standing_parts
from judge.ask.pokemon.story import Story, Subject
from judge.ask.question import Question
from judge.engine.kernel.notation import write_dispute
from judge.engine.pokemon.state.script import Part
from judge.engine.pokemon.vocabulary.terms import listed

_MOST_STEPS = 40
_MOST_READ_OUT = 3
_LONGEST_TITLE = 100


def as_answer(found: Finding, question: Question) -> Answer:
    trial, claim, played = found.trial, found.trial.story.claim, found.trial.played
    is_so = None if found.is_so is None or not claim.has_a_verdict else found.is_so != claim.is_opposite
    speaker, rulings = Speaker(trial), rulings_on(trial.story.named)
    steps = [sentence(speaker.plain(step.text)) for step in (*played.earlier_steps, *played.steps)]
    # "No effect on each other" holds on every board that was tried, so only the choice of card is assumed.
    is_of_one_board = found.interacts or claim.ask != "open"
    return Answer(
        "engine",
        found.text,
        verdict_of(is_so),
        tuple(dict.fromkeys([found.source, *(ruling.sources[0] for ruling in rulings)])),
        tuple(each for each in assumptions(trial) if is_of_one_board or each.key.startswith("card")),
        tuple(steps[-_MOST_STEPS:]),
        tuple(dict.fromkeys(_cautions(trial))),
        rulings,
        write_dispute(replace(played.dispute, title=" ".join(question.text.split())[:_LONGEST_TITLE])),
    )


def _cautions(trial: Trial) -> Iterator[str]:
    yield from trial.cards.rules.unchecked_text(trial.played.resolution.board)
    for card in (each.card for each in trial.story.named if not trial.cards.is_legal(each.card)):
        yield f"{card.name} ({card.code}) is not legal in Standard on this day."
    yield from (Speaker(trial).plain(step.text) for step in trial.played.steps if step.kind == "reading")


def unmodelled(cards: Pool, story: Story) -> Iterator[tuple[Subject, Part]]:
    """The texts at stake that the engine cannot play."""
    for subject in story.subjects:
        parts = [] if subject.is_taken else [*cards.script(subject.card).unmodelled_in_play, subject.part]
        yield from ((subject, part) for part in parts if part and part.reading is None)


def refusal(cards: Pool, story: Story) -> Answer:
    """Says what the cards do, which may be all that the asker needs."""
    for subject, part in unmodelled(cards, story):
        return declined(f"The engine does not model {title(subject, part.name)}, as {part.why_not}.")
    if story.unread:
        lead = f"The engine cannot set up {listed(f'“{word}”' for word in story.unread[:_MOST_READ_OUT])}."
    elif len(story.subjects) == 1 and story.is_understood and story.claim.ask == "open":
        lead = "Ask something about it."
    else:
        lead = "The engine cannot settle that."
    readings = (
        f"{title(subject, part.name)}: {part.description}"
        for subject in story.named[:_MOST_READ_OUT]
        for part in _texts(cards, subject)
        if part.description
    )
    return declined(" ".join([lead, *dict.fromkeys(readings)]))


def _texts(cards: Pool, subject: Subject) -> list[Part]:
    if subject.part:
        return [subject.part]
    return standing_parts(cards, subject) or [deed.part for deed in deeds_of(cards, subject) if deed.part]
