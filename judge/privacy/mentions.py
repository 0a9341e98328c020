"""Finding a person in what others have typed."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache

from rapidfuzz.distance import OSA

from events.policy.names import ERASED, abbreviated
from judge.engine.games import is_log

_WORD = re.compile(r"[^\W\d_](?:[^\W_]|['’‘](?=\w))*")
_BETWEEN_WORDS = r"[\s,._・·-]{0,3}"
# Japanese, Chinese and Korean put no space between a name and the next word.
_UNSPACED = r"\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3"
_SPACED_LETTER = rf"[^\W_{_UNSPACED}]"
_SHORTEST_ID = 4  # a shorter one would be found in table numbers and scores
_SHORTEST_MISSPELT = 6
# Names that a judge's note is likelier to use as words. Without a capital, they are shown but left in.
_EVERYDAY = re.compile(
    "al|an|art|ash|ben|best|bill|black|can|case|chance|da|day|de|del|der|di|do|drew|du|early|el|ex|grant|green|"
    "hand|he|hope|judge|king|la|le|little|long|lose|lost|mark|mat|max|may|miles|my|new|no|page|park|read|"
    "red|rose|said|sat|short|small|so|son|to|top|van|von|ward|white|will|win|won|young"
)
# In a dispute, what the engine does not play: the heading, remarks, names of lines of play and a log's words.
_DISPUTE_PROSE = re.compile(
    r"(?im)^([^\S\n]*(?:(?:title|player\W*[ab]|- unchecked[ #0-9]*)[^\S\n]*:"
    r"|#|\[\s?play\s?:|the log \w+ )[^\S\n]*)(.*?)(\]?[^\S\n]*)$"
)


class Mentions:
    """Any word of a name may mean this person. `others` are the names of everyone else who is there."""

    def __init__(self, names: Iterable[str], ids: Iterable[str], others: Iterable[str] = ()) -> None:
        whole = {re.escape(each) for each in ids if len(each) >= _SHORTEST_ID}
        self._words: set[str] = set()
        for name in names:
            words = _WORD.findall(name)
            whole |= _spellings(words, _WORD.findall(abbreviated(name)))
            if not name.isalpha() and (len(words) < 2 or re.search(r"[\d@]", name)):
                whole.add(_any_spelling(name))
            self._words |= {part for word in words for part in _parts(word)}
        parts = {_any_spelling(word) + _ending(word) for word in self._words}
        self._whole, self._part = _pattern(whole), _pattern(parts)
        alike = [name for name in others if self._part.search(name)]
        self._of_others = "\n".join(alike)
        theirs = {_joined(words) for name in alike if len(words := _WORD.findall(name)) > 1}
        self._any = _pattern(whole | parts | theirs)

    def may_be_in(self, text: str) -> bool:
        return any(self._is_theirs(found) for found in self._any.findall(text)) or self._is_misspelt_in(text)

    def erased(self, text: str, *, at_table: bool = False) -> str:
        """The likeliest reading. Away from their table, a word that is another's name too is left in."""
        return self._any.sub(lambda found: self._replacement(found[0], at_table), text)

    def in_dispute(self, text: str, change: Callable[[str], str]) -> str:
        """A player may share a name with a card, so the board and the actions are left as they are.

        A log names a player on most lines, and must do so the same way on each.
        """
        if is_log(text):
            return self._any.sub(lambda found: change(found[0]), text)
        return _DISPUTE_PROSE.sub(lambda line: line[1] + change(line[2]) + line[3], text)

    def _is_theirs(self, found: str) -> bool:
        return bool(self._whole.fullmatch(found) or self._part.fullmatch(found))

    def _replacement(self, found: str, at_table: bool) -> str:
        if not self._is_theirs(found):
            return found
        is_shared = _pattern({_any_spelling(found.removesuffix("s")) + "s?"}).search(self._of_others)
        if _EVERYDAY.fullmatch(found) or (is_shared and not at_table):
            return found
        start, _, last = found.rpartition(" ")
        return (
            f"{ERASED} {last}" if start.istitle() and _EVERYDAY.fullmatch(last) else ERASED
        )  # "Turner will"

    def _is_misspelt_in(self, text: str) -> bool:
        long_words = [word.casefold() for word in self._words if len(word) >= _SHORTEST_MISSPELT]
        typed = [word.casefold() for word in _WORD.findall(text) if word.istitle()]
        return any(OSA.distance(one, other) == 1 for one in long_words for other in typed)


def _spellings(words: list[str], short: list[str]) -> set[str]:
    orders = [words, [*words[-1:], *words[:-1]], [*words[1:], *words[:1]], words[:1] + words[-1:], short]
    return {_joined(each) for each in orders if len(each) > 1 and len(words) > 1}


def _parts(word: str) -> set[str]:
    """Where two names are written without a space, the join may be anywhere."""
    if re.fullmatch(f"[{_UNSPACED}]{{3,}}", word):
        pieces = {piece for at in range(len(word)) for piece in (word[:at], word[at:])}
    else:
        pieces = {word, *re.findall("[A-Z][a-z]{2,}", word)}  # as in MiaKeller
    return {piece for piece in pieces if len(piece) > 1}


def _ending(word: str) -> str:
    """As in “the Turners' bag” and “Mias Deck”, unless that would make an everyday word."""
    return "s?" if len(word) > 2 and not _EVERYDAY.fullmatch(word.casefold()) else ""


def _joined(words: list[str]) -> str:
    return _BETWEEN_WORDS.join(map(_any_spelling, words))


def _pattern(choices: set[str]) -> re.Pattern[str]:
    longest_first = "|".join(sorted(choices, key=lambda each: (-len(each), each))) or "(?!)"
    return re.compile(rf"(?<!{_SPACED_LETTER})(?:{longest_first})(?!{_SPACED_LETTER})", re.IGNORECASE)


def _any_spelling(word: str) -> str:
    return "".join(map(_any_form, word))


@cache
def _any_form(letter: str) -> str:
    """Judges type names without their accents, and phones curl apostrophes."""
    if letter in "'’‘":
        return "['’‘]?"
    apart = unicodedata.normalize("NFD", letter)
    if apart == letter or not apart[0].isascii():
        return re.escape(letter)
    return f"(?:{letter}|{apart}|{apart[0]})"
