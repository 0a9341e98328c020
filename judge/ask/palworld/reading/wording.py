"""Brings a question's words to the small vocabulary that the rest of the reading knows."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from judge.ask.linking import is_everyday_word

_WORDING = tomllib.loads(Path(__file__).with_name("wording.toml").read_text(encoding="utf-8"))
VERBS = frozenset(_WORDING["verbs"].split())
HARMLESS = frozenset(_WORDING["harmless"].split())
_ANY_VERB = rf"(?:{'|'.join(sorted(VERBS))})(?:e?d|ped)?(?!\S)"
_SYMBOLS = (
    (r"[◇◆](\d+)", r"\1 cost"),
    (r"(?<=\d),(?=\d{3})", ""),
    (r"(?<![\w-])[-−](?=\d)", " minus "),
    (r"(?<=[a-z])[-−](?=\d{3}\b)", " minus "),
    (r"\b(\d)x\b|\bx(\d)\b", r"\1\2"),
)
_SHORTEST_TYPO = 5


def without_symbols(text: str) -> str:
    for pattern, replacement in _SYMBOLS:
        text = re.sub(pattern, replacement, text)
    return text


def reworded(text: str, stage: str) -> str:
    for pattern, replacement in _rules(stage):
        text, changes = pattern.subn(f"{replacement} ", text)
        if changes:
            text = " ".join(text.split())
    return text


def respelt(words: Sequence[str]) -> list[str]:
    return [word if len(word) < _SHORTEST_TYPO or not word.isalpha() else _respelt(word) for word in words]


def verb_in(word: str) -> str:
    """The verb that this word is, or is the past participle of."""
    forms = (word, word.removesuffix("d"), word.removesuffix("ed"), word.removesuffix("ped"))
    return next((form for form in forms if form in VERBS), "")


def _respelt(word: str) -> str:
    if word in _known_words() or is_everyday_word(word):
        return word
    nearest = process.extractOne(word, _known_words(), scorer=OSA.distance, score_cutoff=1)
    is_a_form = nearest and (word.startswith(nearest[0]) or word.endswith("ed"))
    return nearest[0] if nearest and not is_a_form else word


@cache
def _known_words() -> list[str]:
    written = " ".join(pattern for pattern, _ in _WORDING["before"])
    keywords = "assault stealth taunt retaliate nocturnal vigilance breakthrough legendary"
    return sorted({*re.findall(r"[a-z]{4,}", f"{written} {keywords}"), *VERBS, *HARMLESS})


@cache
def _rules(stage: str) -> list[tuple[re.Pattern[str], str]]:
    return [
        (re.compile(rf"(?<!\S)(?:{pattern.replace('VERB', _ANY_VERB)})(?:(?!\S)|(?<= ))"), replacement)
        for pattern, replacement in _WORDING[stage]
    ]
