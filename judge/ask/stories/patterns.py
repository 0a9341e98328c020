"""The notation of the stories' data: regular expressions over words with one space between them.

`{name}` stands for a term. ` ~ ` allows a few words of the same sentence, ` ~~ ` a dozen, and ` ... ` any
words at all. Parts joined by ` & ` may come in any order. A pattern matches whole words only.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

_GAPS = {" ... ": " (?:.* )?", " ~~ ": r" (?:[^ .?!]+ ){0,12}?", " ~ ": r" (?:[^ .;?!]+ ){0,4}?"}
_TERM = re.compile(r"\{([a-z_]+)\}")
_CLAUSE_END = re.compile(r"[.,;:?!]|\b(?:and|but|so|then|because|when|though)\b")
_DENIAL = re.compile(
    r"\b(?:not|never|without|no|nobody|nothing|neither|none|nor|before|impossible|unable)"
    r"(?! show| resolve| use| do)( \w+( (?!has |had |is |was )\w+){0,2})? $"
)
_HEDGE = re.compile(
    r"\b(?:thinks?|suspects?|maybe|might|claims?|accus\w+|whether|possibly|seems?|could be|looks like"
    r"|(?:sure|knows?|wonder\w*|asks?|unclear|tell|remembers?|what|as) if"
    r"|is (?:that|this)|^ ?(?:is|was) (?:it|he|she)|can (?:i|we))( \w+){0,6} $"
)


def compiled(pattern: str, terms: Mapping[str, str]) -> re.Pattern[str]:
    while _TERM.search(pattern):
        pattern = _TERM.sub(lambda term: f"(?:{terms[term[1]]})", pattern)
    for gap, words in _GAPS.items():
        pattern = pattern.replace(gap, words)
    parts = [rf"(?<!\w)(?:{part})(?!\w)" for part in pattern.split(" & ")]
    return re.compile(parts[0] if len(parts) == 1 else "^" + "".join(f"(?=.*{part})" for part in parts))


@dataclass(frozen=True)
class Patterns:
    """Any of several. They are compiled on first use, since most questions need few of them."""

    written: tuple[str, ...]
    terms: Mapping[str, str]

    @cached_property
    def _compiled(self) -> list[re.Pattern[str]]:
        return [compiled(pattern, self.terms) for pattern in self.written]

    def occur_in(self, story: str) -> bool:
        return any(pattern.search(story) for pattern in self._compiled)

    def stances(self, story: str, *, with_guesses: bool = False) -> set[bool]:
        """True for each place where the story says this, and False for each where it denies it."""
        leads = (_lead_up(match) for pattern in self._compiled for match in pattern.finditer(story))
        return {not _DENIAL.search(lead) for lead in leads if with_guesses or not _HEDGE.search(lead)}


def _lead_up(match: re.Match[str]) -> str:
    return _CLAUSE_END.split(match.string[: match.start()])[-1]


@dataclass(frozen=True)
class Fact:
    yes: Patterns
    no: Patterns

    def in_story(self, story: str) -> bool | None:
        """None where the story is silent, or says both."""
        return _agreed([*self.yes.stances(story), *(not stance for stance in self.no.stances(story))])


def _agreed(stances: Iterable[bool]) -> bool | None:
    different = set(stances)
    return different.pop() if len(different) == 1 else None
