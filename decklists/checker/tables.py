"""Rows of a spreadsheet, turned into lines that start with their count."""

import csv
import re
from collections.abc import Sequence

from cards.catalogue.names import fold

_HEADINGS = {
    "count": "count|qty|quantity|amount|copies|num|anzahl|quantite|quantidade|cantidad|quantita|枚数",
    "name": "name|card|cardname|karte|nom|nome|nombre|カード名",
    "set": "set|setcode|setname|expansion|edition",
    "number": "(?:card|set|coll|collector)?(?:number|no|nr|code|id)|coll|print|printing|番号|カード番号",
}
_QUOTED = re.compile(r'"[^"]*"')
_WHOLE_NUMBER = re.compile(r"(\d+)\.0+")
_COUNT_AND_CARD = re.compile(r"\d{1,2}x? +\D.*")
_SECTION = re.compile("pokemon|trainer|energy|pal|structure|gear|event")

Columns = dict[str, int]


class Table:
    """Reads rows in order, remembering the last heading row. A plain line is a row of one cell."""

    def __init__(self) -> None:
        self._delimiter = ""
        self._blocks: list[Columns] = []

    def lines_of(self, row: str) -> list[str]:
        delimiter = self._delimiter if self._delimiter and self._delimiter in row else _delimiter_of(row)
        if not delimiter and not row.startswith('"'):
            return [row]
        split = next(csv.reader([row], delimiter=delimiter or ",", skipinitialspace=True))
        cells = [
            _WHOLE_NUMBER.sub(r"\1", c) if _WHOLE_NUMBER.fullmatch(c) else c for c in map(str.strip, split)
        ]
        if blocks := _headings(cells):
            self._delimiter, self._blocks = delimiter, blocks
            return []
        if self._blocks and delimiter == self._delimiter:
            return [_by_headings(cells, columns) for columns in self._blocks]
        return _without_headings([cell for cell in cells if cell])


def _delimiter_of(row: str) -> str:
    unquoted = _QUOTED.sub("", row) if '"' in row else row
    return next((mark for mark in "\t;|," if mark in unquoted), "")


def _headings(cells: Sequence[str]) -> list[Columns]:
    """Several blocks, where tables stand side by side."""
    blocks: list[Columns] = [{}]
    for position, cell in enumerate(cells):
        words = fold(cell.replace("#", "number"))
        column = next((column for column, known in _HEADINGS.items() if re.fullmatch(known, words)), None)
        if column in ("count", "name") and {"count", "name"} <= blocks[-1].keys():
            blocks.append({})
        if column:
            blocks[-1][column] = position
    return [block for block in blocks if "count" in block and block.keys() & {"name", "number"}]


def _by_headings(cells: Sequence[str], columns: Columns) -> str:
    found = {column: cells[position] for column, position in columns.items() if position < len(cells)}
    numbers_the_rows = columns.get("number") == 0 and "set" not in columns and cells[0].isdecimal()
    if numbers_the_rows:
        del found["number"]
    return " ".join(found.get(column, "") for column in _HEADINGS)


def _without_headings(cells: list[str]) -> list[str]:
    if len(cells) > 1 and all(_COUNT_AND_CARD.fullmatch(cell) for cell in cells):
        return cells  # several cards on one line
    if (
        len(cells) > 2
        and cells[1].isdecimal()
        and (cells[0].isdecimal() or _SECTION.fullmatch(fold(cells[0])))
    ):
        del cells[0]  # a row number, or the kind of card
    elif len(cells) > 2 and cells[1].isdecimal() and not cells[2].isdecimal():
        cells[:2] = cells[1], cells[0]  # the count follows the name
    return [" ".join(cells)]
