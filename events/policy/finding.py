"""Finding a name among public names. Nothing here sees a full name, so no search can confirm a hidden one."""

import re
import unicodedata
from typing import NamedTuple

from events.policy.names import abbreviated, with_full_stop

MAX_QUERY_LENGTH = 80

# Letters that Unicode does not take apart, filed as an English index would. And phones curl apostrophes.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'", "‘": "'"}
)
_NAMESAKE_NUMBER = re.compile(r" \(\d+\)$")


def folded(name: str) -> str:
    """For sorting and searching: Émile comes among the Es."""
    if name.isascii():
        return name.lower()
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_PLAIN_LETTERS)
    return "".join(each for each in letters if not unicodedata.combining(each))


class Findable(NamedTuple):
    text: str
    stem: str
    """The letters of a name that was shortened. Empty for a whole one."""

    @classmethod
    def of(cls, public_name: str) -> "Findable":
        text = folded(public_name)
        short = _NAMESAKE_NUMBER.sub("", folded(with_full_stop(public_name)))
        return cls(text, _letters(short) if short.endswith(".") else "")


class NameSearch:
    """People type their whole name, so “Mia Keller” finds “Mia K.”, just as “Mia Kunz” does."""

    def __init__(self, typed: str) -> None:
        self._words = folded(typed).replace(",", " ").split()
        self._letters = _letters(folded(typed))
        self._stem = _letters(folded(abbreviated(typed))) if typed else ""

    def finds(self, name: Findable) -> bool:
        if name.stem and (name.stem == self._stem or self._letters.startswith(name.stem)):
            return True
        return all(word in name.text for word in self._words)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))
