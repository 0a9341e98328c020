"""The words of a question that no reader has accounted for. Any one of them takes the verdict away."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from judge.ask.pokemon.reading.claims.clause import kinds_in
from judge.ask.pokemon.reading.sentence import Sentence
from judge.ask.pokemon.reading.words import CARD, IF, says
from judge.ask.pokemon.story import Story
from judge.rulings.search.words import stem

_A_CONDITION = re.compile(rf"\b{IF} (?:(?!that |which |whose )[^ ,.?]+ ?)*")
_DEEDS = {
    "retreat": "retreat(?:s|ed|ing)?",
    "evolve": "evolv(?:e|es|ed|ing)",
    "copy": "cop(?:y|ies|ied|ying)",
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
    unread += [*_verbs_of_idle_cards(sentence, asked), *_stray_figures(story, asked)]
    unread += _stray_sides(story, asked)
    unread += _unread_descriptions(sentence)
    unread += re.findall(rf"\bturn (?:that )?(?:i|it|they)(?= {CARD})", asked)
    understood = harmless | _read_with_the_claim(story, asked)
    return [*unread, *_beyond(words - in_claim, harmless), *_beyond(words & in_claim, understood)]


def _verbs_of_idle_cards(sentence: Sentence, asked: str) -> Iterator[str]:
    """In "can I use it by discarding X?", X was given no part, so its verb was not read."""
    claim = sentence.story.claim
    for verb, written in re.findall(rf"([a-z]+) ({CARD})", asked) if claim.ask == "may" else ():
        card = sentence.subject(written)
        has_part = card is claim.actor or card.is_target or card.is_taken or card.is_copied or card.holder
        if not has_part and card.is_attached and stem(verb) not in stems("harmless"):
            yield verb


def _unread_descriptions(sentence: Sentence) -> list[str]:
    """What is left of "a Pokémon that..." is something that its stand-in lacks."""
    described = re.findall(
        rf"({CARD}) ((?:that|which|who) (?!(?:\w+ )*(?:by|with|using) )[a-z]+)", sentence.text
    )
    return [words for card, words in described if sentence.subject(card).is_plain]


def _stray_sides(story: Story, asked: str) -> list[str]:
    """Something is said to be the opponent's, and nothing was put on that side."""
    is_placed = any(each.player == "B" for each in story.subjects) or story.claim.about == "B"
    if is_placed or story.claim.ask not in ("changes", "works", "happens"):
        return []
    return re.findall(r"\btheir (?:attacks?|bench|side|damage|abilit\w+)", asked)


def _stray_figures(story: Story, asked: str) -> Iterator[str]:
    """A figure that counts something other than what is asked about."""
    for figure, unit in re.findall(r"(?<![@\d])(\d+) (damage|counters|hp|prizes|cards)", asked):
        if story.claim.ask == "happens" and kinds_in(unit) != story.claim.kinds:
            yield f"{figure} {unit}"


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
    if claim.ask != "stops" and not (claim.is_opposite or asked.endswith(tuple(_words("of-stopping")))):
        known -= stems("of-stopping")
    if not (claim.direction or claim.ask in ("changes", "amount", "stops")):
        known -= stems("of-changing")
    if claim.ask == "stops" or claim.needs_all or claim.kinds == ("attacks",):
        return known | {stem("itself"), stem("twice")}
    is_bench_placed = claim.kinds == ("room",) or any(each.spot == "Bench" for each in story.subjects)
    return known - {"bench"} if claim.ask in ("works", "happens") and not is_bench_placed else known


def _beyond(words: Iterable[str], known: frozenset[str]) -> list[str]:
    return [word for word in words if word.isalnum() and stem(word) not in known]
