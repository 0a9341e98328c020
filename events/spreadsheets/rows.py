"""Turn an untrusted CSV or xlsx file, or a saved web page, into rows of text."""

import csv
import io
import re
import sys
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from events.spreadsheets import workbooks
from events.spreadsheets.cells import SheetError, tidy_name
from events.spreadsheets.limits import (
    MAX_BYTES,
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_ROWS,
    SAVE_AGAIN,
    TOO_MANY_CELLS,
    TOO_MANY_ROWS,
)
from events.spreadsheets.web_pages import is_web_page, page_rows
from foundation.text import decode

# A title, notes and the header come before the rows that count.
HEADER_WITHIN = 50

# Far past any name. A workbook can repeat one text in every cell at no cost in size, so cells are interned.
_LONGEST_CELL = 1000
_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[^\w\n]*\n', re.IGNORECASE)
# An empty row, or a line drawn under a table or around a pasted one.
_RULED_OFF = re.compile(r"[-=_:*~` ]*|```\w+")
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


class Row(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


Sheet = list[Row]
# Says how well a row would do as the header; zero is not at all.
HeaderScore = Callable[[Sequence[str]], int]


def check_limits(data: bytes) -> None:
    """Quick enough to run before anything is stored or parsed."""
    if len(data) > MAX_BYTES:
        raise SheetError(f"The file is larger than {MAX_BYTES // 2**20} MB.")
    if data.startswith(_OLD_EXCEL):
        raise SheetError(f"This is an old or password-protected Excel file. {SAVE_AGAIN}")
    if workbooks.is_workbook(data):
        workbooks.checked_parts(data)
    elif max(data.count(b"\n"), data.count(b"\r")) > MAX_ROWS + 1:
        raise SheetError(TOO_MANY_ROWS)


def read_sheets(
    data: bytes, header_score: HeaderScore, *, encoding: str = "", first: int | None = None
) -> list[Sheet]:
    """Each visible sheet's rows, or the `first` so many, without the empty ones.

    The header tells which separator a CSV uses.
    """
    check_limits(data)
    if workbooks.is_workbook(data):
        sheets = [_numbered(values) for values in workbooks.sheet_values(data)]
    else:
        text = data.decode(encoding, errors="replace") if encoding else decode(data)
        sheets = [_numbered(page_rows(text)) if is_web_page(text) else _split(text, header_score)]
    return [list(islice(sheet, first)) for sheet in sheets]


def _split(text: str, header_score: HeaderScore) -> Iterator[Row]:
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a\x00")
    if "\x00" in text:
        raise SheetError(f"This is not a spreadsheet or a text file. {SAVE_AGAIN}")
    declared = _SEPARATOR_LINE.match(text)
    if max(map(text.count, declared[1] if declared else _SEPARATORS)) > MAX_CELLS:
        raise SheetError(TOO_MANY_CELLS)
    if declared:
        return _rows("\n" + text[declared.end() :], declared[1])

    def fit(separator: str) -> tuple[int, int]:
        with suppress(SheetError):
            opening = [row.cells for row in islice(_rows(text, separator), HEADER_WITHIN)]
            return max(map(header_score, opening), default=0), sum(len(cells) > 1 for cells in opening)
        return 0, 0

    return _rows(text, max(_SEPARATORS, key=fit))


def heading(cell: str) -> str:
    """A column's name, as letters and digits alone: `Date of Birth (dd/mm/yyyy)*` is `dateofbirth`."""
    return letters(re.sub(r"\(.*?\)|\[.*?\]", "", cell[:200]))


def letters(cell: str) -> str:
    """In lower case, without accents, spaces or signs."""
    text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", cell[:200].casefold()))
    return "".join(character for character in unicodedata.normalize("NFC", text) if character.isalnum())


def _rows(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            if row := _row(number, cells):
                yield row
            if reader.line_num - number > HEADER_WITHIN or (cells and cells[-1].endswith("\n")):
                raise SheetError(f"Row {number} opens a quotation mark that is never closed.")
            number = reader.line_num + 1
    except csv.Error:
        raise SheetError(
            f"Row {number} is too long, or opens a quotation mark that is never closed."
        ) from None


def _numbered(rows: Iterator[Sequence[object]]) -> Iterator[Row]:
    return (row for number, values in enumerate(rows, 1) if (row := _row(number, values)))


def _row(number: int, values: Sequence[object]) -> Row | None:
    if not any(values):
        return None
    cells = [
        "" if value is None else sys.intern(tidy_name(str(value)[:_LONGEST_CELL]))
        for value in values[:MAX_COLUMNS]
    ]
    while cells and not cells[-1]:
        cells.pop()
    return None if _RULED_OFF.fullmatch("".join(cells)) else Row(number, cells)
