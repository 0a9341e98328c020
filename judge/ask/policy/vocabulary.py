"""The words of a question of policy: what each may stand for, and which carry no weight."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from judge.rulings.library import synonyms
from judge.rulings.search.lexicon import Lexicon
from judge.rulings.search.words import FILLER, stem, words

CLAIMS = Path(__file__).parent / "claims"

Terms = frozenset[str]
"""A stem and its groups of synonyms. Two words mean the same if they share a term."""


@dataclass(frozen=True)
class Token:
    word: str
    terms: Terms

    @property
    def is_idle(self) -> bool:
        return is_idle(self.word)

    @property
    def is_filler(self) -> bool:
        return self.word in FILLER


@cache
def wording() -> dict[str, Any]:
    return tomllib.loads((CLAIMS / "wording.toml").read_text("utf-8"))


@cache
def stems_of(listed: str) -> Terms:
    return frozenset(map(stem, words(wording()[listed])))


def is_idle(word: str) -> bool:
    return word in FILLER or stem(word) in stems_of("idle")


def is_off_topic(plain: str) -> bool:
    return bool(re.search(rf"\b(?:{''.join(wording()['off_topic'].splitlines())})\b", plain))


def plainer(plain: str) -> str:
    for formal, simple in wording()["plainer"]:
        plain = " ".join(re.sub(rf"(?<!\w)(?:{formal})(?!\w)", simple, plain).split())
    return plain.removeprefix(", ")


def all_synonyms(game: str) -> list[list[str]]:
    return [*synonyms(game), *wording()["synonyms"]]


def tokens_of(text: str, lexicon: Lexicon) -> list[Token]:
    """A word has the terms of every phrase that it is part of."""
    meant = [lexicon.meant(word, is_last=False) for word in words(text)]
    terms = [{stem(word)} for word in meant]
    for start, end, group in lexicon.synonyms_in(meant):
        for each in terms[start:end]:
            each.add(group)
    return [Token(word, frozenset(each)) for word, each in zip(meant, terms, strict=True)]


def ideas_of(text: str, lexicon: Lexicon, *, with_idle: bool = False) -> list[Terms]:
    """A phrase such as "going first" is one idea, which its words alone do not meet."""
    found: Sequence[str] = words(text)
    spans, ideas, start = list(lexicon.synonyms_in(found)), [], 0
    while start < len(found):
        end = max((last for first, last, _ in spans if first == start), default=start + 1)
        groups = {group for first, last, group in spans if (first, last) == (start, end)}
        if end - start > 1:
            ideas.append(frozenset(groups))
        elif with_idle or not is_idle(found[start]):
            ideas.append(frozenset({stem(found[start]), *groups}))
        start = end
    return ideas
