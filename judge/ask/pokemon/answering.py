"""The answer to a question that names Pokémon cards."""

from collections.abc import Mapping
from dataclasses import replace

from cards.catalogue.games import POKEMON
from judge.ask.answer import Answer, declined, verdict_of
from judge.ask.pokemon.assumptions import COIN, HISTORY, TURN, assumptions
from judge.ask.pokemon.casting import deeds_of, standing_parts
from judge.ask.pokemon.concluding import Concluder
from judge.ask.pokemon.explaining import Finding, source_of
from judge.ask.pokemon.interplay import interplay
from judge.ask.pokemon.judging import trials
from judge.ask.pokemon.pool import Pool, pool_of
from judge.ask.pokemon.reading.story import read_story
from judge.ask.pokemon.saying import Speaker, sentence, title
from judge.ask.pokemon.story import Story, Subject, Verb
from judge.ask.policy import answering as policy
from judge.ask.question import Question
from judge.engine.kernel.notation import write_dispute
from judge.engine.pokemon.script import Part
from judge.engine.pokemon.vocabulary.terms import listed
from judge.rulings.library import Entry, entries

NO_EFFECT = "no effect on each other"
_MOST_CARDS = 5
_MOST_UNREAD = 3
_MOST_RULINGS = 2
_MOST_STEPS = 40
_LONGEST_TITLE = 100


def answer(question: Question) -> Answer | None:
    cards = pool_of(question.cards, question.day)
    story = read_story(cards, question.words, question.assuming)
    named = [each for each in story.subjects if not each.blank]
    if not any(not each.card.is_basic_energy for each in named):
        return None
    _change_assumptions(story, question.assuming)
    is_understood = not (story.unread or story.is_asked_otherwise)
    found = _find(cards, story, question.assuming) if _is_worth_trying(story) else None
    if (
        found
        and is_understood
        and (found.is_so is not None or story.claim.ask in ("amount", "open", "order"))
    ):
        return _as_answer(found, question)
    by_the_digest = policy.answer(question)
    if by_the_digest and (not found or by_the_digest.verdict or not is_understood):
        return by_the_digest
    if found:
        return _as_answer(found._replace(is_so=None), question)
    return _refusal(cards, named, story)


def _change_assumptions(story: Story, assuming: Mapping[str, str]) -> None:
    story.changed = set(assuming)
    story.coin = {"heads": True, "tails": False}.get(assuming.get(COIN, ""), story.coin)
    story.history = {"yes": True, "no": False}.get(assuming.get(HISTORY, ""), story.history)
    if assuming.get(TURN) in ("1", "2", "7"):
        story.turn, story.is_turn_open = int(assuming[TURN]), False


def _is_worth_trying(story: Story) -> bool:
    named = [each for each in story.subjects if not each.blank]
    allowed = _MOST_UNREAD if len(named) > 1 else 0
    is_read = (
        len(story.unread) <= allowed
        and not story.is_name_unknown
        and (len(named) > 1 or not story.is_asked_otherwise)
    )
    return is_read and len(named) <= _MOST_CARDS and len(story.subjects) <= _MOST_CARDS + 2


def _find(cards: Pool, story: Story, assuming: Mapping[str, str]) -> Finding | None:
    if any(part.reading is None for each in story.subjects for part in _texts_at_stake(cards, each)):
        return None
    named = [each for each in story.subjects if not each.blank]
    is_open = story.claim.ask == "open"
    if is_open and len(named) == 2 and not any(each.falls or each.holder for each in story.subjects):
        return _pair(cards, story, named[0], named[1], assuming)
    if is_open and len(story.subjects) == 1 and not (story.sizes or story.turn or story.done):
        return None
    found = Concluder(cards, story, assuming).conclude()
    if found is None and len(named) == 2:
        story.is_asked_otherwise = True
        return _pair(cards, replace(story, subjects=named), named[0], named[1], assuming)
    return found


def _texts_at_stake(cards: Pool, subject: Subject) -> list[Part]:
    script = cards.script(subject.card)
    return (
        [*script.unmodelled_in_play, *([subject.part] if subject.part else [])]
        if not subject.is_taken
        else []
    )


def _pair(
    cards: Pool, story: Story, one: Subject, other: Subject, assuming: Mapping[str, str]
) -> Finding | None:
    if found := interplay(cards, story, one, other, assuming):
        return found[0]._replace(text=" ".join(dict.fromkeys(each.text for each in found)), is_so=None)
    for actor in (other, one):
        verb: Verb | None = (
            "play" if actor.card.kind == "Stadium" else None if deeds_of(cards, actor) else "retreat"
        )
        for trial in trials(cards, story, [(actor, deed) for deed in deeds_of(cards, actor, verb)], assuming):
            if not trial.played.breach:
                text = (
                    f"{sentence(f'{title(one)} and {title(other)} have {NO_EFFECT}')} {_weakness(one, other)}"
                )
                return Finding(trial, text.strip(), source_of(trial.played, None), interacts=False)
    return None


def _weakness(*pair: Subject) -> str:
    return " ".join(
        f"{hit.card.name} has {name} to the type of {attacker.card.name}."
        for attacker, hit in (pair, pair[::-1])
        for name, modifiers in (
            ("Weakness", hit.card.stats.weaknesses),
            ("Resistance", hit.card.stats.resistances),
        )
        if attacker.card.is_pokemon and any(each.type in attacker.card.types for each in modifiers)
    )


def _as_answer(found: Finding, question: Question) -> Answer:
    trial, story = found.trial, found.trial.story
    claim, played, speaker = story.claim, trial.played, Speaker(trial)
    is_so = (
        None
        if found.is_so is None or not claim.is_sure or claim.ask in ("amount", "open", "order")
        else found.is_so != claim.is_opposite
    )
    named = [each for each in story.subjects if not each.blank]
    rulings = _rulings(named)
    cautions = [
        *trial.cards.rules.unchecked_text(played.resolution.board),
        *(
            f"{each.card.name} ({each.card.code}) is not legal in Standard on this day."
            for each in named
            if not trial.cards.is_legal(each.card)
        ),
        *(speaker.plain(step.text) for step in played.steps if step.kind == "reading"),
        *[f"This does not take account of: {listed(f'“{word}”' for word in dict.fromkeys(story.unread))}."]
        * bool(story.unread),
    ]
    steps = [sentence(speaker.plain(step.text)) for step in (*played.earlier_steps, *played.steps)]
    return Answer(
        "engine",
        found.text,
        verdict_of(is_so),
        tuple(dict.fromkeys([found.source, *(ruling.sources[0] for ruling in rulings)])),
        tuple(assumptions(trial))
        if found.interacts or claim.ask != "open"
        else tuple(each for each in assumptions(trial) if each.key.startswith("card")),
        tuple(steps[-_MOST_STEPS:]),
        tuple(dict.fromkeys(cautions)),
        rulings,
        write_dispute(replace(played.dispute, title=" ".join(question.text.split())[:_LONGEST_TITLE])),
    )


def _rulings(named: list[Subject]) -> tuple[Entry, ...]:
    """On two of these cards together, or on the only one."""
    names = {each.card.name for each in named}
    published = (entry for entry in entries(POKEMON) if entry.sources[0].startswith("pokemon:ruling:"))
    fitting = (
        entry for entry in published if len(names.intersection(entry.cards)) > 1 or names == set(entry.cards)
    )
    return tuple(fitting)[:_MOST_RULINGS]


def _refusal(cards: Pool, named: list[Subject], story: Story) -> Answer | None:
    """Says what the cards do, which may be all that the asker needs."""
    for subject in named:
        for part in _texts_at_stake(cards, subject):
            if part.reading is None:
                return declined(f"The engine does not model {title(subject, part.name)}, as {part.why_not}.")
    parts = [
        (each, part)
        for each in named[:3]
        for part in (
            [each.part]
            if each.part
            else standing_parts(cards, each) or [deed.part for deed in deeds_of(cards, each)]
        )
        if part
    ]
    readings = " ".join(
        dict.fromkeys(
            f"{title(each, part.name)}: {part.description}" for each, part in parts if part.description
        )
    )
    is_only_a_name = (
        len(story.subjects) == 1
        and not (story.unread or story.is_asked_otherwise)
        and story.claim.ask == "open"
    )
    return declined(
        (
            f"{'Ask something about it.' if is_only_a_name else 'The engine cannot settle that.'} {readings}"
        ).strip()
    )
