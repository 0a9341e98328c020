"""The values in an untrusted xlsx file."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice, pairwise
from typing import Any

from events.spreadsheets.cells import SheetError
from events.spreadsheets.limits import (
    MAX_BYTES,
    MAX_CELLS,
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_SHEETS,
    SAVE_AGAIN,
    TOO_MANY_CELLS,
    TOO_MANY_ROWS,
)

_MOST_PARTS = 1000
# openpyxl holds a whole row, or all the styles, at once, at up to a kilobyte a tag.
_MOST_TAGS_AT_ONCE = 100_000
_RECORD_TAG = re.compile(rb"<(?:\w{1,20}:)?(?:row|si)[ >/]")
_LAST_EXCEL_ROW = 2**20
_ROWS_AT_ONCE = 250
_TOO_INTRICATE = "The workbook holds too much besides its cells. Save the sheet as CSV UTF-8."


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def checked_parts(data: bytes) -> dict[str, bytes]:
    """The files inside, if reading them would take a bounded amount of memory."""
    parts = _unpacked(data)
    sheets = [part for name, part in parts.items() if name.startswith("xl/worksheets/")]
    if not sheets:
        raise SheetError(f"This is not an Excel workbook. {SAVE_AGAIN}")
    if sum(1 for sheet in sheets for _row in _RECORD_TAG.finditer(sheet)) > MAX_ROWS + 1:
        raise SheetError(TOO_MANY_ROWS)
    if sum(part.count(b"<") - part.count(b"</") for part in parts.values()) > 2 * MAX_CELLS:
        raise SheetError(TOO_MANY_CELLS)
    for name, part in parts.items():
        is_streamed = name.startswith(("xl/worksheets/", "xl/sharedStrings"))
        records = [found.start() for found in _RECORD_TAG.finditer(part)] if is_streamed else []
        if any(part.count(b"<", *span) > _MOST_TAGS_AT_ONCE for span in pairwise([0, *records, len(part)])):
            raise SheetError(_TOO_INTRICATE)
    return parts


def sheet_values(data: bytes) -> list[Iterator[Sequence[object]]]:
    """The rows of each visible sheet, read as they are asked for."""
    from openpyxl import load_workbook  # slow to import, and seldom needed

    # Packed again, so that openpyxl meets only what was measured: an archive may misstate its sizes.
    measured = io.BytesIO()
    with _damage_reported():
        with zipfile.ZipFile(measured, "w") as archive:
            for name, part in checked_parts(data).items():
                archive.writestr(name, part)
        workbook = load_workbook(measured, read_only=True, data_only=True, keep_links=False)
    return [_values(each) for each in workbook.worksheets if each.sheet_state == "visible"][:MAX_SHEETS]


def _values(sheet: Any) -> Iterator[Sequence[object]]:
    sheet.reset_dimensions()  # some programs write the wrong size
    rows = islice(sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), _LAST_EXCEL_ROW)
    while True:
        with _damage_reported():
            batch = list(islice(rows, _ROWS_AT_ONCE))
        if not batch:
            return
        yield from batch


def _unpacked(data: bytes) -> dict[str, bytes]:
    if data.count(b"PK\x01\x02") > _MOST_PARTS:
        raise SheetError(_TOO_INTRICATE)
    with _damage_reported(), zipfile.ZipFile(io.BytesIO(data)) as archive:
        entries = archive.infolist()
        if sum(each.file_size for each in entries) > MAX_BYTES:
            raise SheetError(f"The workbook is larger than {MAX_BYTES // 2**20} MB once unpacked.")
        if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in entries):
            raise SheetError(f"This is not an Excel workbook. {SAVE_AGAIN}")
        return {each.filename: archive.open(each).read(each.file_size) for each in entries}


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except SheetError:
        raise
    except Exception:  # zipfile and openpyxl pass on whatever their decompressors and XML readers raise
        raise SheetError(f"The workbook is damaged. {SAVE_AGAIN}") from None
