"""Finding a person in what others have typed."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Any

from events.names import abbreviated
from judge.engine.games import is_log

ERASED = "(erased)"

_WORD = re.compile(r"[^\W\d_](?:[^\W_]|['’‘](?=\w))*")
_BETWEEN_WORDS = r"[\s,._・·-]{0,3}"
# Japanese, Chinese and Korean put no space between a name and the next word.
_SPACED_LETTER = r"[^\W_\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3]"
_SHORTEST_ID = 4  # a shorter one would be found in table numbers and scores
# In a dispute, what the engine does not play: the heading, remarks, names of lines of play and a log's words.
_DISPUTE_PROSE = re.compile(
    r"(?im)^([^\S\n]*(?:(?:title|player\W*[ab]|- unchecked[ #0-9]*)[^\S\n]*:"
    r"|#|\[\s?play\s?:|the log \w+ ))(.*)$"
)


class Mentions:
    """A whole name or an ID means this person anywhere. One word of the name does so only at their table."""

    def __init__(self, names: Iterable[str], ids: Iterable[str]) -> None:
        whole = {re.escape(each) for each in ids if len(each) >= _SHORTEST_ID}
        parts = set()
        for name in names:
            words = _WORD.findall(name)
            spellings = [words, [*words[-1:], *words[:-1]], [*words[1:], *words[:1]]]
            if len(words) > 1:
                spellings += [[words[0], words[-1]], _WORD.findall(abbreviated(name))]
            whole |= {_BETWEEN_WORDS.join(map(_any_spelling, each)) for each in spellings if len(each) > 1}
            if len(words) < 2 or re.search(r"\d", name):
                whole.add(_any_spelling(name))
            parts |= {_any_spelling(word) for word in words if len(word) > 1}
        self._anywhere, self._at_table = _pattern(whole), _pattern(whole | parts)

    def erased(self, value: Any, *, at_table: bool = False) -> Any:
        """Takes text, or JSON that holds some."""
        if isinstance(value, dict):
            return {key: self.erased(each, at_table=at_table) for key, each in value.items()}
        if isinstance(value, list):
            return [self.erased(each, at_table=at_table) for each in value]
        if isinstance(value, str):
            return (self._at_table if at_table else self._anywhere).sub(ERASED, value)
        return value

    def erased_from_dispute(self, text: str, *, at_table: bool = False) -> str:
        """A player may share a name with a card, so the board and the actions are left as they are."""
        if is_log(text):
            return str(self.erased(text, at_table=at_table))
        return _DISPUTE_PROSE.sub(lambda line: line[1] + self.erased(line[2], at_table=at_table), text)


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
