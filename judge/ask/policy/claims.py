"""What the digest's entries affirm or deny, each as a sentence that can head an answer.

In `claims/`, `a|b` offers words of which any may be asked about, `_` joins the words of one such choice, and
round brackets hold words that a question may leave out. The sentence's own "can", "cannot", "must",
"need not", "not" or "There is no" gives its sense.
"""

import re
import tomllib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

from judge.ask.policy.vocabulary import CLAIMS, Terms, Token, ideas_of
from judge.rulings.search.lexicon import Lexicon

Mode = Literal["may", "must", "is"]

_SENSES: dict[str, tuple[Mode, bool]] = {
    "cannot": ("may", False),
    "should not": ("may", False),
    "can": ("may", True),
    "need not": ("must", False),
    "must": ("must", True),
    "not": ("is", False),
    "There is no": ("is", False),
}
_SENSE = re.compile(rf"\b({'|'.join(_SENSES)})\b(?![^(]*\))")
_CHOICE = r"[^\s().,]*[|_][^\s().,]*"
_PART = re.compile(rf"(\([^)]*\)|{_CHOICE})")
_EXCEPTION = re.compile(r"unless[^)]*")
_ORDER_WORDS = ("before", "after")


@dataclass(frozen=True)
class Part:
    """Something that a question must mention, in any of several ways."""

    ways: tuple[tuple[Terms, ...], ...]
    is_subject: bool
    is_order: bool = False

    @cached_property
    def terms(self) -> Terms:
        return frozenset(term for way in self.ways for idea in way for term in idea)

    def places(self, tokens: Sequence[Token]) -> list[int]:
        """Where the question says it: nowhere, if it does not."""
        ways = (way for way in self.ways if _is_said(way, tokens))
        return [at for way in ways for at, token in enumerate(tokens) if token.terms & way[0]]


@dataclass(frozen=True)
class Claim:
    entry: str
    written: str
    mode: Mode
    is_affirmed: bool
    is_passive: bool
    parts: tuple[Part, ...]
    terms: Terms
    """Of all its words, optional ones too."""
    exceptions: Terms
    """Of what it says after "unless"."""

    @cached_property
    def needed(self) -> Terms:
        return frozenset().union(*(part.terms for part in self.parts))

    def sentence(self, tokens: Sequence[Token], lexicon: Lexicon) -> str:
        """With the choices that the question made."""

        def chosen(match: re.Match[str]) -> str:
            choices = match[0].replace("_", " ").split("|")
            said = (each for each in choices if _is_said(ideas_of(each, lexicon, with_idle=True), tokens))
            return next(said, choices[0])

        sentence = re.sub(r"[()]", "", re.sub(_CHOICE, chosen, self.written))
        return re.sub(r"\b([Aa])n? (?=(\w))", _article, sentence)


def _article(match: re.Match[str]) -> str:
    return f"{match[1]}n " if match[2].lower() in "aeiou" else f"{match[1]} "


def _is_said(ideas: Sequence[Terms], tokens: Sequence[Token]) -> bool:
    return all(any(token.terms & idea for token in tokens) for idea in ideas)


@cache
def written_claims(game: str) -> dict[str, list[str]]:
    return tomllib.loads((CLAIMS / f"{game}.toml").read_text("utf-8"))


def spelled_out(written: str) -> str:
    return re.sub(r"[|_()]", " ", written)


def read_claim(entry: str, written: str, lexicon: Lexicon) -> Claim:
    sense = _SENSE.search(written)
    mode, is_affirmed = _SENSES[sense[0]] if sense else ("is", True)
    subject, rest = (written[: sense.start()], written[sense.end() :]) if sense else ("", written)
    parts = [*_parts(subject, lexicon, is_subject=True), *_parts(rest, lexicon, is_subject=False)]
    needed = [part for part, has_idle_way in parts if not has_idle_way]
    everything = spelled_out(_EXCEPTION.sub("", f"{subject} {rest}"))
    return Claim(
        entry,
        written,
        mode,
        is_affirmed,
        rest.startswith(" be "),
        tuple(needed if len(needed) > 1 else (part for part, _ in parts)),
        frozenset().union(
            *ideas_of(everything, lexicon, with_idle=True),
            *(idea for part, _ in parts for way in part.ways for idea in way),
        ),
        frozenset().union(*ideas_of(" ".join(_EXCEPTION.findall(written)), lexicon)),
    )


def _parts(text: str, lexicon: Lexicon, *, is_subject: bool) -> Iterator[tuple[Part, bool]]:
    """Each with whether an idle word would do for it."""
    for piece in _PART.split(text):
        if piece.startswith("("):
            continue
        if re.fullmatch(_CHOICE, piece):
            choices = piece.replace("_", " ").split("|")
            ways = (ideas_of(each, lexicon) or ideas_of(each, lexicon, with_idle=True) for each in choices)
            has_idle_way = any(not ideas_of(each, lexicon) for each in choices)
            yield Part(tuple(map(tuple, ways)), is_subject), has_idle_way
            continue
        for run in re.split(rf"\b({'|'.join(_ORDER_WORDS)})\b", piece):
            is_order = run in _ORDER_WORDS
            for idea in ideas_of(run, lexicon, with_idle=is_order):
                yield Part(((idea,),), is_subject, is_order), False
