"""The words of a question that no reader has accounted for. Any one of them takes the verdict away."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from judge.ask.pokemon.reading.sentence import Sentence
from judge.ask.pokemon.reading.words import CARD, IF, says
from judge.ask.pokemon.story import Story
from judge.rulings.search.words import stem

_A_CONDITION = re.compile(rf"\b{IF} (?:(?!that |which |whose )[^ ,.?]+ ?)*")
_DEEDS = {
    "retreat": "retreat(?:s|ed|ing)?",
    "evolve": "evolv(?:e|es|ed|ing)",
    "copy": "cop(?:y|ied|ying)",
    "healed": "heal(?:s|ed|ing)?",
}


@cache
def _words(table: str) -> frozenset[str]:
    tables = tomllib.loads(Path(__file__).with_name("leftovers.toml").read_text(encoding="utf-8"))
    return frozenset(tables[table].split())


@cache
def stems(table: str) -> frozenset[str]:
    return frozenset(map(stem, _words(table)))


def is_ordinary(word: str) -> bool:
    return any(stem(word) in stems(table) for table in ("harmless", "asked", "decisive", "no-name"))


def unread_words(sentence: Sentence, asked: str) -> list[str]:
    """`asked` is the part of the sentence that the claim was read from."""
    story, words, in_claim = sentence.story, Counter(sentence.text.split()), Counter(asked.split())
    harmless = stems("harmless") | (_retold(sentence) - stems("decisive"))
    unread = []
    if story.last_used or story.done or any(each.original or each.is_new for each in story.subjects):
        harmless |= {"same"}
    elif "this turn" in sentence.text.replace(asked, ""):
        unread.append("this turn")
    told = " ".join(_A_CONDITION.findall(sentence.text)).split()
    unread += [word for word in told if word.isdigit() or word in _words("of-the-board")]
    unread += ["is"] * bool(re.search(rf"{CARD} is {CARD}(?! [a-z])", sentence.text))
    understood = harmless | _read_with_the_claim(story, asked)
    return [*unread, *_beyond(words - in_claim, harmless), *_beyond(words & in_claim, understood)]


def deeds_spoken_of(text: str) -> set[str]:
    return {deed for deed, pattern in _DEEDS.items() if says(pattern, text)}


def _retold(sentence: Sentence) -> set[str]:
    parts = (
        part
        for subject in sentence.story.named
        for part in ([subject.part] if subject.part else sentence.cards.script(subject.card).parts())
    )
    return {word for part in parts for word in sentence.cards.words_of(part)}


def _read_with_the_claim(story: Story, asked: str) -> frozenset[str]:
    claim = story.claim
    if claim.ask == "may":
        return stems("asked-of-a-deed")
    known = stems("asked") | {word for word in asked.split() if word.isdigit()}
    if claim.ask == "stops" or claim.needs_all or claim.kinds == ("attacks",):
        return known | {stem("itself"), stem("twice")}
    is_bench_placed = claim.kinds == ("room",) or any(each.spot == "Bench" for each in story.subjects)
    return known - {"bench"} if claim.ask in ("works", "happens") and not is_bench_placed else known


def _beyond(words: Iterable[str], known: frozenset[str]) -> list[str]:
    return [word for word in words if word.isalnum() and stem(word) not in known]
