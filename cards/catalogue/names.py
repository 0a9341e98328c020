"""Names and numbers, folded so that the ways people type them compare equal."""

import re
import unicodedata
from functools import lru_cache

_SPELLED_OUT = str.maketrans(
    {
        "♀": "f",
        "♂": "m",
        "◇": "prismstar",
        "♢": "prismstar",
        "★": "star",
        "☆": "star",
        "δ": "delta",
        "&": "and",
        "!": "exclamation",
        "?": "question",
        "+": "plus",
    }
)
_LATIN_ACCENTS = re.compile("[\u0300-\u036f]")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_LEADING_ZEROS = re.compile(r"(?<!\d)0+(?=\d)")


@lru_cache(maxsize=16384)
def fold(name: str) -> str:
    """Drops case, accents, spacing and punctuation."""
    if not name.isascii():
        name = unicodedata.normalize("NFC", _LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", name)))
    return _NOT_ALPHANUMERIC.sub("", name.casefold().translate(_SPELLED_OUT))


def fold_number(number: str) -> str:
    """`007`, `tg02` and `98A` become `7`, `TG2` and `98A`."""
    return (_LEADING_ZEROS.sub("", number) if "0" in number else number).upper()
