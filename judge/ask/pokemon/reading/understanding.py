"""The words of a question that no reader has accounted for. Any one of them takes the verdict away."""

import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from judge.ask.pokemon.reading.sentence import Sentence
from judge.rulings.search.words import stem


@cache
def stems(table: str) -> frozenset[str]:
    tables = tomllib.loads(Path(__file__).with_name("leftovers.toml").read_text(encoding="utf-8"))
    return frozenset(map(stem, tables[table].split()))


def is_ordinary(word: str) -> bool:
    return any(stem(word) in stems(table) for table in ("harmless", "asked", "decisive", "no-name"))


def unread_words(sentence: Sentence, asked: str) -> list[str]:
    """`asked` is the part of the sentence that the claim was read from."""
    story, claim = sentence.story, sentence.story.claim
    retold = {
        word
        for subject in story.named
        for part in ([subject.part] if subject.part else sentence.cards.script(subject.card).parts())
        for word in sentence.cards.words_of(part)
    }
    harmless = stems("harmless") | (retold - stems("decisive"))
    if story.last_used or story.done or any(each.original for each in story.subjects):
        harmless |= {"same"}
    in_claim = stems("asked") | {word for word in asked.split() if word.isdigit()}
    if claim.ask == "may":
        in_claim = stems("asked-of-a-deed")
    elif claim.ask == "stops" or claim.kinds == ("attacks",):
        in_claim |= {stem("itself"), stem("twice")}
    words, in_asked = sentence.text.split(), set(asked.split())
    outside = [
        word for word in words if word not in in_asked or words.count(word) > asked.split().count(word)
    ]
    return [
        *_beyond(outside, harmless),
        *_beyond((word for word in words if word in in_asked), harmless | in_claim),
    ]


def _beyond(words: Iterable[str], known: frozenset[str]) -> list[str]:
    return [word for word in words if word.isalnum() and stem(word) not in known]
