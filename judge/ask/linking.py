"""Finds names in a question: of cards, attacks or anything else, through typos and plurals."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import cache, lru_cache
from typing import Generic, NamedTuple, TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cards.catalogue.games import GAME_NAMES
from cards.catalogue.names import fold
from judge.ask.question import Word, parts_of, split_words
from judge.rulings.library import entries
from judge.rulings.search.words import FILLER, stem

T = TypeVar("T", bound=Hashable)
_LONGEST_NAME = 9
_LONGEST_TYPO = 4
_PLAIN_NAME = re.compile("[A-Za-z ]+")
_OF_A_CARD = {"attack", "ability", "effect", "damage"}
_STOPS = {";", "?", "!"}


class Mention(NamedTuple, Generic[T]):
    start: int
    end: int
    """The position after its last word."""
    meanings: tuple[T, ...]
    """In the order that they were given to `Names`."""
    is_everyday: bool
    """It is made of ordinary words in lower case, such as "switch", and may be no name at all."""
    is_misspelt: bool = False


class Names(Generic[T]):
    def __init__(self, named: Iterable[tuple[str, T]]) -> None:
        grouped: dict[str, dict[T, None]] = defaultdict(dict)
        for name, meaning in named:
            grouped[key_of(name)][meaning] = None
        self._meanings = {key: tuple(meanings) for key, meanings in grouped.items() if key}
        self._keys_by_initial = defaultdict(list)
        for key in self._meanings:
            self._keys_by_initial[key[0]].append(key)

    def find(self, words: Sequence[Word]) -> list[Mention[T]]:
        """In reading order. Of two names that overlap, the longer is taken."""
        found: list[Mention[T]] = []
        taken: set[int] = set()
        for length in range(min(_LONGEST_NAME, len(words)), 0, -1):
            for match in (self._exact, self._misspelt):
                for start in range(len(words) - length + 1):
                    span, places = words[start : start + length], range(start, start + length)
                    if taken.isdisjoint(places) and _may_be_a_name(span) and (key := match(span)):
                        meanings, is_misspelt = self._meanings[key], match != self._exact
                        found.append(Mention(start, places.stop, meanings, _is_everyday(span), is_misspelt))
                        taken.update(places)
        return sorted(found, key=lambda mention: mention.start)

    def _exact(self, span: Sequence[Word]) -> str | None:
        key = _key(span)
        singulars = () if span[-1].text == "s" else (key.removesuffix("s"), key.removesuffix("es"))
        return next((each for each in (key, *singulars) if each in self._meanings), None)

    def _misspelt(self, span: Sequence[Word]) -> str | None:
        key = _key(span)
        if len(span) > _LONGEST_TYPO or len(key) < 5 or not all(word.text.isalnum() for word in span):
            return None
        # A slip in a name is not a short word beside it, and one ordinary word is never a slip.
        ends = ((span[1:], span[0].text), (span[:-1], span[-1].text)) if span[1:] else ()
        is_padded = any(self._exact(part) and (len(end) < 4 or end in _OF_A_CARD) for part, end in ends)
        is_ordinary = all(is_everyday_word(word.text) for word in span)
        if (
            is_padded
            or (is_ordinary and len(key) < 12)
            or not FILLER.isdisjoint((span[0].text, span[-1].text))
        ):
            return None
        slips = 1 if len(key) < 8 or is_ordinary else 2
        keys = self._keys_by_initial.get(key[0], ())
        nearest = process.extractOne(key, keys, scorer=OSA.distance, score_cutoff=slips)
        return nearest[0] if nearest else None


@lru_cache(maxsize=32768)
def key_of(name: str) -> str:
    if _PLAIN_NAME.fullmatch(name):
        return "".join(part for word in name.lower().split() for part in parts_of(word))
    return _key(split_words(name.replace("♀", " f").replace("♂", " m")))


def _key(span: Sequence[Word]) -> str:
    return fold("".join(word.text for word in span if word.text.isalnum()))


def _may_be_a_name(span: Sequence[Word]) -> bool:
    has_word_at_each_end = span[0].text.isalnum() and span[-1].text.isalnum() and span[0].text != "s"
    return has_word_at_each_end and not any(word.text in _STOPS for word in span)


def _is_everyday(span: Sequence[Word]) -> bool:
    return all(is_everyday_word(word.text) and not word.is_capitalised for word in span)


def is_everyday_word(word: str) -> bool:
    return word.isdigit() or stem(word) in _everyday_stems()


@cache
def _everyday_stems() -> frozenset[str]:
    """What the digest writes in lower case, outside its example questions, is no name."""
    texts = (f"{entry.title} {entry.text}" for game in GAME_NAMES for entry in entries(game))
    written = {word.strip('.,:;()“”"') for text in texts for word in text.split()}
    return frozenset(stem(word) for word in FILLER | written if word.isalpha() and word.islower())
