"""Turn an untrusted CSV or xlsx file into rows of text."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from events.spreadsheets.cells import SheetError, tidy_name
from foundation.text import decode

# Not counting the header.
MAX_ROWS = 100_000
MAX_BYTES = 20 * 2**20
MAX_COLUMNS = 200
MAX_SHEETS = 20
# A title, notes and the header come before the rows that count.
HEADER_WITHIN = 50

# Far past any name. A workbook can repeat one huge text in every cell at no cost in size.
_LONGEST_CELL = 1000
_SEPARATORS = ",;\t|"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[^\w\n]*\n', re.IGNORECASE)
# An empty row, or a line drawn under a table or around a pasted one.
_RULED_OFF = re.compile(r"[-=_:*~` ]*|```\w+")
_ROW_TAG = re.compile(rb"<(?:\w{1,20}:)?row[ >/]")
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_TOO_MANY_ROWS = f"The file has more than {MAX_ROWS:,} rows."
_SAVE_AGAIN = "Save it again as .xlsx, or as CSV UTF-8."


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
        raise SheetError(f"This is an old or password-protected Excel file. {_SAVE_AGAIN}")
    if not data.startswith(b"PK\x03\x04"):
        if max(data.count(b"\n"), data.count(b"\r")) > MAX_ROWS + 1:
            raise SheetError(_TOO_MANY_ROWS)
        return
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
                raise SheetError(f"The workbook is larger than {MAX_BYTES // 2**20} MB once unpacked.")
            parts = [name for name in archive.namelist() if name.startswith("xl/worksheets/")]
            rows = sum(len(_ROW_TAG.findall(archive.read(name))) for name in parts)
    except SheetError:
        raise
    except Exception:  # a damaged archive fails in as many ways as there are compression methods
        raise SheetError(f"The workbook is damaged. {_SAVE_AGAIN}") from None
    if not parts:
        raise SheetError(f"This is not an Excel workbook. {_SAVE_AGAIN}")
    if rows > MAX_ROWS + 1:
        raise SheetError(_TOO_MANY_ROWS)


def read_sheets(data: bytes, header_score: HeaderScore) -> list[Sheet]:
    """Each visible sheet's rows, without the empty ones. The header tells which separator a CSV uses."""
    check_limits(data)
    if data.startswith(b"PK\x03\x04"):
        return _workbook(data)
    return [split_text(decode(data), header_score)]


def split_text(text: str, header_score: HeaderScore) -> Sheet:
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a\x00")
    if "\x00" in text:
        raise SheetError(f"This is not a spreadsheet or a text file. {_SAVE_AGAIN}")
    if declared := _SEPARATOR_LINE.match(text):
        return list(_rows("\n" + text[declared.end() :], declared[1]))

    def fit(separator: str) -> tuple[int, int]:
        with suppress(SheetError):
            opening = [row.cells for row in islice(_rows(text, separator), HEADER_WITHIN)]
            return max(map(header_score, opening), default=0), sum(len(cells) > 1 for cells in opening)
        return 0, 0

    return list(_rows(text, max(_SEPARATORS, key=fit)))


def heading(cell: str) -> str:
    """A column's name, as letters and digits alone: `Date of Birth (dd/mm/yyyy)*` is `dateofbirth`."""
    text = unicodedata.normalize("NFKD", re.sub(r"\(.*?\)|\[.*?\]", "", cell[:200]).casefold())
    return "".join(character for character in text if character.isalnum())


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


def _row(number: int, values: Sequence[object]) -> Row | None:
    if not any(values):
        return None
    cells = ["" if value is None else tidy_name(str(value)[:_LONGEST_CELL]) for value in values[:MAX_COLUMNS]]
    while cells and not cells[-1]:
        cells.pop()
    return None if _RULED_OFF.fullmatch("".join(cells)) else Row(number, cells)


def _workbook(data: bytes) -> list[Sheet]:
    from openpyxl import load_workbook  # slow to import, and seldom needed

    sheets = []
    try:
        with warnings.catch_warnings(action="ignore"):
            workbook = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            for sheet in [each for each in workbook.worksheets if each.sheet_state == "visible"][:MAX_SHEETS]:
                sheet.reset_dimensions()  # some programs write the wrong size
                values = islice(sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), 2**20)
                sheets.append([row for number, cells in enumerate(values, 1) if (row := _row(number, cells))])
    except Exception:  # openpyxl passes on whatever its XML and style readers raise
        raise SheetError(f"The workbook is damaged. {_SAVE_AGAIN}") from None
    return sheets
