"""A question as it was typed, and as words."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from cards.catalogue.index import CardIndex

MAX_WORDS = 120
MAX_CHARACTERS = 1500

_TOKEN = re.compile(r"[^\W_]+(?:'[^\W_]+)*|[,;:.?!]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_APOSTROPHES = str.maketrans(dict.fromkeys("’‘`´", "'") | {"&": " and ", "+": " plus "})
_SHORT_FORMS = (
    "cant=can not|cannot=can not|wont=will not|dont=do not|doesnt=does not|didnt=did not|isnt=is not|"
    "arent=are not|wasnt=was not|werent=were not|hasnt=has not|havent=have not|hadnt=had not|"
    "couldnt=could not|shouldnt=should not|wouldnt=would not|mustnt=must not|im=i am|ive=i have|"
    "theyre=they are|theyve=they have|youre=you are|youve=you have|whats=what is|thats=that is|"
    "theres=there is|hes=he is|shes=she is|opp=opponent|oppo=opponent|opps=opponent s|"
    "opponents=opponent s|u=you|ur=your|w=with|dmg=damage|thru=through|vs=against|versus=against|"
    "1st=first|2nd=second|3rd=third|4th=fourth|5th=fifth|6th=sixth|t1=turn 1|t2=turn 2"
)
_SPELLED_OUT = {short: full.split() for short, full in (pair.split("=") for pair in _SHORT_FORMS.split("|"))}


class Word(NamedTuple):
    """A word or a mark of punctuation. A possessive's `s` is a word of its own."""

    text: str
    """In lower case, with no accents, and with short forms spelled out."""
    is_capitalised: bool
    """By choice: never true at the start of a sentence."""


@dataclass(frozen=True)
class Question:
    text: str
    game: str
    cards: CardIndex[Any]
    day: date
    """Selects the legal printings and the edition of the handbooks."""
    assuming: Mapping[str, str] = field(default_factory=dict)
    """The assumptions that the asker has changed, by key. Unknown keys and values are ignored."""
    listed: frozenset[str] = frozenset()
    """The functions of the cards on the players' lists, which are the first that a name can mean."""

    @cached_property
    def words(self) -> tuple[Word, ...]:
        return split_words(self.text)

    @cached_property
    def plain(self) -> str:
        """The words with a space between each, for patterns to read."""
        return " ".join(word.text for word in self.words)


def split_words(text: str) -> tuple[Word, ...]:
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.translate(_APOSTROPHES)))
    words: list[Word] = []
    for token in _TOKEN.findall(plain):
        is_capitalised = token[0].isupper() and bool(words) and words[-1].text not in ".?!"
        words += (Word(part, is_capitalised) for part in parts_of(token.lower()))
    return tuple(words)


def parts_of(token: str) -> list[str]:
    """The words that a token in lower case stands for."""
    joined = token.replace("'", "")
    if token == "it's":
        return ["it", "is"]
    if joined in _SPELLED_OUT:
        return _SPELLED_OUT[joined]
    return [joined[:-1], "s"] if token.endswith("'s") else [joined]
