"""A whole question, read: its cards, its state of play, what it asks, and what was not understood."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from judge.ask.linking import is_everyday_word
from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.reading import details, states, subjects
from judge.ask.pokemon.reading.claims import AUX, ClaimReader
from judge.ask.pokemon.reading.sentence import CARD, Sentence
from judge.ask.pokemon.story import Story
from judge.ask.question import Word
from judge.rulings.search.words import stem

_OPENING = re.compile(
    rf"(?:^|(?<=[,.;:?!] ))(?:(?:so|and|but|ok|okay|hey|judge|question) )*(?P<asks>(?:{AUX}|may|am) "
    r"|(?:in what|what|how|which|who) )"
    rf"|\b(?P<late>(?:can|may) (?:i|they) |how (?:much|many) |does {CARD} )"
)
_ASIDE = (
    r"(?:, )?(?:despite|given|meaning|resulting in|allowing|though|as required by|whose ability"
    rf"|preventing|and draw nothing)(?: (?!{CARD})[^ ,.?]+)*(?= [,.?]|$)"
)
_SECOND_QUESTION = re.compile(rf" , (?:or|and) (?:{AUX}|must|what|how)\b.*| or not\b")


@cache
def _harmless() -> frozenset[str]:
    return frozenset(
        map(
            stem,
            (Path(__file__).parent / "harmless.txt").read_text(encoding="utf-8").partition("\n\n")[2].split(),
        )
    )


def read_story(cards: Pool, words: Sequence[Word], assuming: Mapping[str, str]) -> Story:
    sentence = subjects.sentence_of(cards, words, assuming)
    story = sentence.story
    if not story.subjects:
        return story
    sentence.take(_ASIDE, lambda found: None)
    states.read_turn(sentence)
    states.read_deeds(sentence)
    states.read_sizes(sentence)
    subjects.read_described(sentence)
    states.read_sizes(sentence)
    details.read_energy(sentence)
    subjects.read_places(sentence)
    subjects.read_attachments(sentence)
    details.read_health(sentence)
    details.read_arrivals(sentence)
    details.read_knock_outs(sentence)
    details.read_copies(sentence)
    _read_question(sentence)
    story.unread += [word for word in sentence.text.split() if _may_matter(word)]
    story.is_name_unknown = any(
        word.is_capitalised and word.text in story.unread and not is_everyday_word(word.text)
        for word in words
    )
    story.subjects = [each for each in story.subjects if each not in sentence.forgotten]
    return story


def _read_question(sentence: Sentence) -> None:
    text, story = sentence.text, sentence.story
    openings = list(_OPENING.finditer(text))
    start = openings[0].start("asks" if openings[0]["asks"] else "late") if openings else 0
    clause = re.split(r" [.?!;]", text[start:])[0]
    clause = _SECOND_QUESTION.sub("", clause).strip(" ,")
    sentence.text = text.replace(re.split(r" [.?!;]", text[start:])[0], clause, 1)
    main, *conditions = re.split(r" (?=(?:if|when|while|after|under|since|because) )", clause)
    details.read_uses(
        sentence, " , ".join([text[:start], *conditions, text[start + len(clause) :]]) if openings else text
    )
    if ClaimReader(sentence, clause).read():
        claim = story.claim
        claim.is_sure = len(list(_OPENING.finditer(sentence.text))) < 2 and not re.search(
            r"\b(?:not|never|or)\b", main
        )
    elif openings and not re.match(r"what happens|how (?:do|does) .* (?:work|interact)", clause):
        story.is_asked_otherwise = True


def _may_matter(word: str) -> bool:
    return word.isalnum() and not word.isdigit() and stem(word) not in _harmless()
