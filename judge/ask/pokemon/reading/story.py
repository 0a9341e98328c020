"""A whole question, read: its cards, its state of play, what it asks, and what was not understood."""

import re

from judge.ask.linking import is_everyday_word
from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.reading import (
    described,
    energy,
    events,
    health,
    places,
    references,
    repeats,
    sizes,
    turns,
)
from judge.ask.pokemon.reading.claims.clause import Clause
from judge.ask.pokemon.reading.claims.forms import read_claim
from judge.ask.pokemon.reading.sentence import Sentence
from judge.ask.pokemon.reading.subjects import sentence_of
from judge.ask.pokemon.reading.understanding import deeds_spoken_of, unread_words
from judge.ask.pokemon.reading.words import AUX, CARD, main_part, says
from judge.ask.pokemon.story import Story
from judge.ask.question import Question

_OPENING = re.compile(
    rf"(?:^|(?<=[,.;:?!] ))(?:(?:so|and|but|ok|okay|hey|judge|question) )*"
    rf"(?P<asks>(?:{AUX}|may|am|in what|what|how|which|who) )"
    rf"|\b(?P<late>(?:can|may) (?:i|they) |how (?:much|many) |does {CARD} )"
)
_ASIDE = (
    r"(?:, )?(?:despite|given|meaning|resulting in|allowing|as required by|whose ability|preventing"
    rf"|and draw nothing)(?: (?!{CARD})[^ ,.?]+)*(?= [,.?]|$)"
)
_SECOND_QUESTION = re.compile(rf" , (?:or|and) (?:{AUX}|must|what|how)\b.*| or not\b")
_ASKS_NOTHING_MORE = re.compile(r"what happens|how (?:do|does) .* (?:work|interact)")


def _drop_asides(sentence: Sentence) -> None:
    sentence.remove(_ASIDE)


# Each takes out of the sentence what it has understood, so the order matters.
_READERS = (
    references.join_cards_to_their_moves,
    _drop_asides,
    repeats.read_copied_attack,
    references.read_references,
    turns.read_turn,
    turns.read_deeds,
    turns.read_coins,
    sizes.read_sizes,
    described.read_described,
    repeats.read_both_in_a_turn,
    sizes.read_company,
    energy.read_energy,
    events.read_arrivals,
    places.read_places,
    places.read_attachments,
    health.read_health,
    places.read_what_is_implied,
    events.read_knock_outs,
    repeats.read_copies,
    repeats.read_same_stadium,
)


def read_story(cards: Pool, question: Question) -> Story:
    sentence = sentence_of(cards, question)
    story = sentence.story
    if not story.subjects:
        return story
    for read in _READERS:
        read(sentence)
    asked = _read_question(sentence)
    events.read_attacker(sentence)
    repeats.read_earlier_attack(sentence)
    repeats.read_evolving(sentence)
    turns.read_other_turns(sentence)
    story.spoken_of = deeds_spoken_of(sentence.text)
    story.unread = list(dict.fromkeys([*story.unread, *unread_words(sentence, asked)]))
    story.is_name_unknown = any(
        word.is_capitalised and word.text in story.unread and not is_everyday_word(word.text)
        for word in question.words
    )
    story.subjects = sentence.subjects
    return story


def _read_question(sentence: Sentence) -> str:
    """Gives the words that the claim was read from."""
    text, story = sentence.text, sentence.story
    opening = _OPENING.search(text)
    start = opening.start("asks" if opening["asks"] else "late") if opening else 0
    whole = re.split(r" [.?!;]", text[start:])[0]
    clause = _SECOND_QUESTION.sub("", whole).strip(" ,")
    before, main, after = text[:start], main_part(clause), text[start + len(whole) :]
    sentence.text = before + clause + after
    events.read_uses(sentence, " , ".join([before, clause[len(main) :], after]) if opening else text)
    if read_claim(Clause(sentence, clause)):
        story.claim.is_sure &= len(_OPENING.findall(sentence.text)) < 2 and not says("not|never|or", main)
    elif opening and not _ASKS_NOTHING_MORE.match(clause):
        story.is_asked_otherwise = True
    return main
