"""Splits a list into lines, each with its count and the words that name a card. It knows no cards."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cards.catalogue.names import fold
from foundation.text import decode

MAX_BYTES = 256 * 1024
MAX_LINES = 2000
MAX_LINE_LENGTH = 300

LINE_BREAK = re.compile("\r\n|[\r\n\u2028\u2029\x85\x0b\x0c]")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]")
_MISREAD_UTF8 = re.compile("[ÃÂ].|â..")  # as Windows-1252 shows it
_LOST_ACCENT = re.compile("(?<=Pok)(?:\\?|\ufffd)+", re.IGNORECASE)
_COMMENT = re.compile(r"^(?:#|//|\*{3}|sep=.$).*|\s(?://|#\s).*")
_BULLET = re.compile(r"^(?:[-*•·–>]+\s*)")
_LEADING_COUNT = re.compile(
    r"(?:[xX×*]\s?(?P<a>\d{1,4})\s|\((?P<b>\d{1,4})[xX×]?\)"
    r"|(?P<c>\d{1,4})(?:\.0+)?(?:\s?[xX](?![a-zA-Z])|x(?=[A-Z])|\s?[×*枚]|[.):]?\s|(?=[A-Z][a-zé])))"
    r"[\s:–-]*(?P<text>\S.*)"
)
_TRAILING_COUNT = re.compile(
    r"(?P<text>.*?\S)(?:(?:\s+|(?<=\d))[xX]\s?(?P<a>\d{1,4})|\s*[×*]\s?(?P<b>\d{1,4})|\s*[(\[][xX×]?(?P<c>\d{1,2})[xX×]?[)\]]"
    r"|\s+(?P<d>\d{1,4})\s?[xX×枚])"
)
_NUMBERED_ITEM = re.compile(r"\d{1,3}[.)]\s+(.*)")
_HEADING_WORDS = (
    "pokemons?|trainers?|energy|energies|supporters?|items?|tools?|stadiums?|special|basic|cards?|total|main"
    "|deck|list|pals?|structures?|gears?|events?|colou?rs?"
    "|energie|karten|insgesamt|deckliste|dresseur|de|cartes|treinador|energia|cartas|entrenador|totales?"
    "|carte|allenatore|メイン|デッキ|合計|枚"
)
_HEADING = re.compile(rf"\d*(?:{_HEADING_WORDS}|soulsdeck|souldeck)+\d*(?:cards)?")
_SOUL_HEADING = re.compile(r"(?:souls?|ソウル)\s*(?::\s*\d*|\(\d+\):?)", re.IGNORECASE)
_NOT_TEXT = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a spreadsheet or document",
    b"{\\rtf": "rich text",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_COLUMNS = {
    "count": "count|qty|quantity|amount|copies|num|anzahl|quantite|quantidade|cantidad|quantita|枚数",
    "name": "name|card|cardname|karte|nom|nome|nombre|カード名",
    "set": "set|setcode|expansion|edition",
    "number": "number|no|nr|cardnumber|cardno|collectornumber|collnumber|coll|code|cardcode|id|cardid|番号",
}


class UnreadableListError(ValueError):
    """There is no list to judge. The message says why."""


class Line(NamedTuple):
    number: int
    count: int | None  # type: ignore[assignment]  # shadows tuple.count
    text: str


def text_of_file(content: bytes) -> str:
    if len(content) > MAX_BYTES:
        raise UnreadableListError(f"The file is over the limit of {MAX_BYTES // 1024} KB.")
    for signature, kind in _NOT_TEXT.items():
        if content.startswith(signature):
            raise UnreadableListError(f"The file is {kind}. Paste its text, or save it as text or CSV.")
    text = decode(content).rstrip("\0\x1a")
    if "\0" in text:
        raise UnreadableListError("The file is not text. Paste the list, or save it as text or CSV.")
    return text


def refuse_oversized(text: str) -> None:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise UnreadableListError(f"The list is over the limit of {MAX_BYTES // 1024} KB.")
    if len(LINE_BREAK.findall(text.rstrip())) >= MAX_LINES:
        raise UnreadableListError(f"The list is over the limit of {MAX_LINES:,} lines.")


def read_lines(text: str) -> Iterator[Line]:
    """Every line but blank ones, comments and headings. A heading's own figure is never trusted."""
    columns: dict[str, int] = {}
    for number, raw in enumerate(LINE_BREAK.split(text), start=1):
        if len(raw := raw.rstrip()) > MAX_LINE_LENGTH:
            raw = raw.rstrip(",;\t ")[:MAX_LINE_LENGTH]
        cells = _cells(raw)
        if len(cells) > 1 and (heading := _column_headings(cells)):
            columns = heading
            continue
        if columns and len(cells) > columns["count"] and cells[columns["count"]]:
            cells = tuple(
                cells[columns[name]] for name in _COLUMNS if columns.get(name, len(cells)) < len(cells)
            )
        if counted := _count_and_text(" ".join(cells)):
            yield Line(number, *counted)


@lru_cache(maxsize=8192)
def _cells(raw: str) -> tuple[str, ...]:
    raw = _MISREAD_UTF8.sub(_reread, raw)
    line = _LOST_ACCENT.sub("é", _INVISIBLE.sub("", unicodedata.normalize("NFKC", raw)))
    delimiter = next((mark for mark in "\t;|," if mark in line), ",")
    if delimiter not in line and not line.startswith('"'):
        return (line,)
    return tuple(
        cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    )


def _reread(misread: re.Match[str]) -> str:
    try:
        return misread[0].encode("cp1252").decode()
    except UnicodeError:
        return misread[0]


def _column_headings(cells: tuple[str, ...]) -> dict[str, int]:
    found: dict[str, int] = {}
    for position, cell in enumerate(cells):
        for column, words in _COLUMNS.items():
            if re.fullmatch(words, fold(cell)):
                found.setdefault(column, position)
    return found if "count" in found and ("name" in found or "number" in found) else {}


@lru_cache(maxsize=8192)
def _count_and_text(line: str) -> tuple[int | None, str] | None:
    line = _BULLET.sub("", _COMMENT.sub("", " ".join(line.split())))
    folded = fold(line)
    if not folded or _HEADING.fullmatch(folded) or _SOUL_HEADING.fullmatch(line):
        return None
    if line.isdecimal() and len(line) <= 4:
        return int(line), ""
    numbered = _NUMBERED_ITEM.fullmatch(line)
    match = (
        (numbered and (_LEADING_COUNT.fullmatch(numbered[1]) or _TRAILING_COUNT.fullmatch(numbered[1])))
        or _LEADING_COUNT.fullmatch(line)
        or _TRAILING_COUNT.fullmatch(line)
    )
    if not match:
        return None, line
    parts = match.groupdict()
    text = parts.pop("text").rstrip(" :–-")
    return int(next(count for count in parts.values() if count)), text
