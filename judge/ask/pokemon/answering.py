"""The answer to a question that names Pokémon cards."""

from collections.abc import Mapping
from dataclasses import replace

from judge.ask.answer import Answer
from judge.ask.pokemon import published
from judge.ask.pokemon.assumptions import assume
from judge.ask.pokemon.concluding.conclusion import conclude
from judge.ask.pokemon.concluding.inquiry import Inquiry
from judge.ask.pokemon.concluding.moving import places_that_matter
from judge.ask.pokemon.explaining import Finding
from judge.ask.pokemon.interplay import between
from judge.ask.pokemon.pool import Pool, pool_of
from judge.ask.pokemon.reading.story import read_story
from judge.ask.pokemon.reading.understanding import is_ordinary
from judge.ask.pokemon.replying import as_answer, refusal, unmodelled
from judge.ask.pokemon.staging.deeds import standing_parts
from judge.ask.pokemon.story import Story, Subject
from judge.ask.policy import answering as policy
from judge.ask.question import Question, split_words
from judge.rulings.search.words import stem

_MOST_CARDS = 5
_MOST_SUBJECTS = 7
_MOST_NAMESAKES = 3


def answer(question: Question) -> Answer | None:
    """The engine's verdict comes first, then a ruling or a rule, and last a board with no verdict."""
    cards = pool_of(question.cards, question.day)
    story = _story(cards, question, question.assuming)
    if all(each.card.is_basic_energy for each in story.named):
        return None
    named = [replace(each) for each in story.named]
    found = _find(cards, story, question.assuming) if story.is_understood else None
    if found and not found.interacts:
        found = _with_a_namesake(cards, question, named) or found
    if found and found.is_so is not None and (places := places_that_matter(found.trial)):
        cast = {each.key: each.card.id for each in found.trial.story.named if each.key}
        assuming = {**cast, **places, **question.assuming}
        found = _find(cards, _story(cards, question, assuming), assuming)
    if found and found.is_settled:
        found = _unless_a_namesake_differs(cards, question, found)
        return as_answer(found, question)
    if ruled := published.settled(question, named):
        return ruled
    by_the_digest = policy.answer(question)
    if by_the_digest and (by_the_digest.verdict or (not found and _is_to_the_point(by_the_digest, story))):
        return by_the_digest
    if found := found or _if_nothing_was_missed(cards, story, question.assuming):
        return as_answer(found.concluded(None), question)
    return refusal(cards, story)


def _is_to_the_point(entry: Answer, story: Story) -> bool:
    """It must speak of one of the cards, or of what the board could not hold."""
    if entry.sources and published.has_a_point(entry.sources[0]):
        # That ruling has just been found to be about something else.
        return False
    missed = {stem(word) for word in story.unread if not is_ordinary(word)}
    is_of_a_card = any(each.card.name in entry.text for each in story.named)
    return is_of_a_card or any(stem(word.text) in missed for word in split_words(entry.text))


def _story(cards: Pool, question: Question, assuming: Mapping[str, str]) -> Story:
    story = read_story(cards, replace(question, assuming=assuming))
    assume(story, assuming)
    return story


def _find(cards: Pool, story: Story, assuming: Mapping[str, str]) -> Finding | None:
    named = story.named
    if len(named) > _MOST_CARDS or len(story.subjects) > _MOST_SUBJECTS or any(unmodelled(cards, story)):
        return None
    if story.claim.ask == "open":
        if len(named) == 2 and not any(each.falls or each.holder for each in story.subjects):
            return between(cards, story, named[0], named[1], assuming)
        if len(story.subjects) == 1 and not (story.sizes or story.turn or story.done):
            return None
    return conclude(Inquiry(cards, story, assuming))


def _with_a_namesake(cards: Pool, question: Question, named: list[Subject]) -> Finding | None:
    """A card that nobody plays is asked about because it matters, so the namesake that does is meant."""
    for subject in named:
        if subject.key in question.assuming or subject.part or cards.is_played(subject.card):
            continue
        rivals = [card for card in subject.namesakes if standing_parts(cards, Subject(card))]
        for card in rivals[:_MOST_NAMESAKES]:
            assuming = {**question.assuming, subject.key: card.id}
            story = _story(cards, question, assuming)
            if story.is_understood and (found := _find(cards, story, assuming)) and found.interacts:
                return found
    return None


def _unless_a_namesake_differs(cards: Pool, question: Question, found: Finding) -> Finding:
    """Where nothing points to one card of a name, a verdict must hold for the other legal ones."""
    for subject in found.trial.story.named if found.is_so is not None else ():
        is_pointed_to = subject.part or cards.is_played(subject.card) or standing_parts(cards, subject)
        if is_pointed_to or subject.key in question.assuming:
            continue
        rivals = [
            card for card in subject.namesakes if card.name == subject.card.name and cards.is_legal(card)
        ]
        for card in rivals[:_MOST_NAMESAKES]:
            assuming = {**question.assuming, subject.key: card.id}
            story = _story(cards, question, assuming)
            other = _find(cards, story, assuming) if story.is_understood else None
            if other and other.is_so is (not found.is_so):
                cases = f"{subject.card.code}: {found.text} {card.code}: {other.text}"
                return found._replace(text=f"It depends on which {card.name} it is. {cases}", is_so=None)
    return found


def _if_nothing_was_missed(cards: Pool, story: Story, assuming: Mapping[str, str]) -> Finding | None:
    """How two cards bear on each other is true whatever was asked of them, unless more was told."""
    is_more_told = story.unread or any(each.falls for each in story.named)
    if is_more_told or len(story.named) != 2 or any(unmodelled(cards, story)):
        return None
    one, other = (replace(each, is_target=False, is_taken=False, holder=None) for each in story.named)
    found = between(cards, replace(story, subjects=[one, other]), one, other, assuming)
    return found if found and found.interacts else None
