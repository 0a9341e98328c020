"""Splits a list into lines, each with its count and the words that name a card. It knows no cards."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cards.catalogue.names import fold
from decklists.checker.files import LINE_BREAK, MAX_LINE_LENGTH
from decklists.checker.tables import Table

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufe0f\ufeff]")
_MISREAD_UTF8 = re.compile("[ÃÂ].|â..")  # as Windows-1252 shows it
_LOST_ACCENT = re.compile("(?<=Pok)(?:\\?|\ufffd)+", re.IGNORECASE)
_SPREADSHEET_ERROR = r"[A-Z/0]+[!?]|N/A"
_COMMENT = re.compile(rf"^(?:#(?!{_SPREADSHEET_ERROR})|//|\*{{3}}|```|sep=).*|\s(?://|#\s).*")
_SIDEBOARD = re.compile(r"\W*((?:side|maybe) ?(?:board|deck))\W*\d*\W*", re.IGNORECASE)
_MARKDOWN_LINK = re.compile(r"\[([^\]]+)\]\(http[^)]*\)")
_DECORATION = re.compile(
    r"""^\[\d\d?:\d\d[^\]]*\][^:]{1,40}:    # who said it in a chat, and when
    | ^[-*•·–>+\s]*(?:\[[ xX]?\])?          # a bullet or a tick box
    | [`「」《》\U0001F300-\U0001FAFF] | \*\*
    | \((?:(?:reverse\ )?(?:holo|foil|holofoil)|(?:alternate\ |alt\ )?(?:full\ )?art|secret)\)
    | [$€£]\ ?\d+(?:[.\ ]\d\d)?\s*$ | (?<=\d)\.\s*$""",
    re.VERBOSE | re.IGNORECASE,
)

_LEADING_COUNT = re.compile(
    r"""(?: [xX×*]\s?(?P<a>\d{1,4})\s | \((?P<b>\d{1,4})[xX×]?\)
          | (?P<c>\d{1,4}) (?: \s?[xX](?![a-zA-Z]) | x(?=[A-Z]) | \s?[×*枚] | [.):]?\s | (?=[A-Z][a-zé]) ) )
        [\s:–-]* (?P<text>\S.*)""",
    re.VERBOSE,
)
_TRAILING_COUNT = re.compile(
    r"""(?P<text>.*?\S)
        (?: (?:\s+|(?<=\d))[xX]\s?(?P<a>\d{1,4}) | \s*[×*]\s?(?P<b>\d{1,4})枚?
          | \s*[(\[][xX×]?(?P<c>\d{1,2})[xX×]?[)\]] | \s+(?P<d>\d{1,4})\s?[xX×枚] )""",
    re.VERBOSE,
)
_COUNT_IN_THE_MIDDLE = re.compile(r"(\D.*?) [x×](\d{1,2}) (.+)")
_NUMBERED_ITEM = re.compile(r"\d{1,3}[.)]\s+(.*)")

_KINDS = (
    "pokemons?|trainers?|energy|energies|supporters?|items?|tools?|stadiums?|special|basics?|stage|evolutions?"
    "|acespecs?|lucky|pals?|structures?|gears?|events?|energien?|dresseurs?|treinador(?:es)?|energias?"
    "|entrenador(?:es)?|allenator[ei]|パル|建築物|ギア|イベント"
)
_WHOLES = "cards?|total(?:es?)?|main|deck|liste?|karten|insgesamt|de|cartes?|cartas|メイン|デッキ|合計|枚"
_HEADING = re.compile(rf"(?:{_KINDS}|{_WHOLES}|\d)+")
_TOTAL = re.compile(rf"(?:{_WHOLES}|\d)+")
_SOUL_HEADING = re.compile(
    r"(?:souls?(?: ?deck)?|ソウル(?:デッキ)?)(?::? ?\(?(\d{1,3})枚?\)?)?:?", re.IGNORECASE
)


class Line(NamedTuple):
    number: int
    count: int | None  # type: ignore[assignment]  # shadows tuple.count
    text: str
    may_be_heading: bool = False
    """`10 Pokémon` or `Souls: 10`, which head the lines below only if those add up to it."""


def read_lines(text: str, as_written: re.Pattern[str] | None = None) -> Iterator[Line]:
    """Every line but blank ones, comments and headings. The figure after a heading is never trusted."""
    table = Table()
    for number, raw in enumerate(LINE_BREAK.split(text), start=1):
        cleaned = _cleaned(raw[: 20 * MAX_LINE_LENGTH])
        if as_written and as_written.match(cleaned):
            yield Line(number, None, cleaned[:MAX_LINE_LENGTH])
            continue
        for line in table.lines_of(cleaned):
            if read := _read(line):
                yield Line(number, *read)


@lru_cache(maxsize=8192)
def _cleaned(raw: str) -> str:
    line = unicodedata.normalize("NFKC", _MISREAD_UTF8.sub(_reread, raw))
    return _LOST_ACCENT.sub("é", _INVISIBLE.sub("", line))


def _reread(misread: re.Match[str]) -> str:
    try:
        return misread[0].encode("cp1252").decode()
    except UnicodeError:
        return misread[0]


@lru_cache(maxsize=8192)
def _read(line: str) -> tuple[int | None, str, bool] | None:
    line = " ".join(line.split())
    if sideboard := _SIDEBOARD.fullmatch(line[:MAX_LINE_LENGTH]):
        return None, sideboard[1], False  # even as a comment: the cards below may not be in the deck
    line = _COMMENT.sub("", line)
    if len(line) > MAX_LINE_LENGTH:
        return None, f"{line[:60]}…", False
    line = " ".join(_DECORATION.sub(" ", _MARKDOWN_LINK.sub(r"\1", line)).split())
    label, colon, rest = line.partition(": ")
    if colon and fold(rest) and not _HEADING.fullmatch(fold(rest)) and _is_heading(label):
        line = rest  # a heading and its first card on one line
    if line.isdecimal() and len(line) <= 4:
        return int(line), "", False
    if souls := _SOUL_HEADING.fullmatch(line):
        return (int(souls[1]), "Soul", True) if souls[1] else None
    if not fold(line) or _TOTAL.fullmatch(fold(line)) or _is_heading(line):
        return None
    count, text = _count_and_text(line)
    return count, text, bool(count and _HEADING.fullmatch(fold(text)))


def _is_heading(words: str) -> bool:
    folded = fold(words)
    return bool(_HEADING.fullmatch(folded)) and not folded[0].isdecimal()


def _count_and_text(line: str) -> tuple[int | None, str]:
    numbered = _NUMBERED_ITEM.fullmatch(line)
    match = (
        (numbered and (_LEADING_COUNT.fullmatch(numbered[1]) or _TRAILING_COUNT.fullmatch(numbered[1])))
        or _LEADING_COUNT.fullmatch(line)
        or _TRAILING_COUNT.fullmatch(line)
    )
    if match:
        parts = match.groupdict()
        text = parts.pop("text").rstrip(" :–-")
        return int(next(count for count in parts.values() if count)), text
    if middle := _COUNT_IN_THE_MIDDLE.fullmatch(line):
        return int(middle[2]), f"{middle[1]} {middle[3]}"
    return None, line
