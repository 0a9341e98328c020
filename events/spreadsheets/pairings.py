"""Read a round that another program paired: a table and two players on each row."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from events.spreadsheets.cells import SheetError, name_key, read_name, read_number
from events.spreadsheets.rows import HEADER_WITHIN, Row, Sheet, heading, read_sheets
from events.swiss.tables import LAST_TABLE

MAX_PAIRINGS = 10_000

_TABLE_HEADINGS = {"table", "tableno", "tablenumber", "tbl", "board", "卓", "卓番号"}
_PLAYER_HEADING = re.compile(r"(?:player|fighter|name|opponent|p)[12ab]?(?:name)?|first|second")
_TABLE_NUMBER = r"(?:table|tbl|t)?[\s#.]*(?P<table>[0-9]{1,9})(?:\.0+)?"
_TABLE_CELL = re.compile(rf"{_TABLE_NUMBER}[.:)]?", re.IGNORECASE)
_LINE = re.compile(rf"(?:[-*•] )?(?:{_TABLE_NUMBER}[\s.:)–—-]+)?(?P<players>.*)", re.IGNORECASE)
_VERSUS = re.compile(r" (?:vs?|versus|Vs|VS)\.? ")
_BYE = re.compile(r"\W*(?:awarded )?bye\W*|不戦勝", re.IGNORECASE)
_BYE_LINE = re.compile(r"bye\W+(?P<after>.+)|(?P<before>.+?)[\s:(–—-]+bye\)?", re.IGNORECASE)
# As in `Ann Lee (2/1/0 (6) - MA)` or `Ann Lee (6 pts)`.
_RECORD = re.compile(r" \((?:[0-9]+[/-][0-9]+.*|[0-9]+ ?(?:pts?|points?))\)$")
_EXAMPLE = "Write each like this: 1, Ann Lee, Bo Park"
_LONGEST_LINE = 400


class PastedPairing(NamedTuple):
    row: int
    table: int | None
    first: str
    second: str | None
    """Each is a name or an ID. A bye has no table and no second player."""


def read_pairings(data: bytes) -> list[PastedPairing]:
    """Raises `SheetError`, and nothing else. A list by name gives each table twice, and reads the same."""
    rows = next((sheet for sheet in read_sheets(data, _score) if sheet), [])
    if len(rows) > 2 * MAX_PAIRINGS:
        raise SheetError(f"A round can have at most {MAX_PAIRINGS:,} tables.")
    found: dict[object, PastedPairing] = {}
    for row, columns in _body(rows):
        try:
            pairing = _pairing(row, columns)
        except SheetError as fault:
            raise SheetError(f"Row {row.number}: {fault}.") from None
        earlier = found.setdefault(pairing.table or name_key(pairing.first), pairing)
        if _players(earlier) != _players(pairing):
            raise SheetError(
                f"Rows {earlier.row} and {pairing.row} put different players at table {pairing.table}."
            )
    if not any(pairing.table for pairing in found.values()):
        raise SheetError(f"There are no tables in that. {_EXAMPLE}")
    return list(found.values())


def _players(pairing: PastedPairing) -> set[str]:
    return {name_key(pairing.first), name_key(pairing.second or "")}


def _columns(cells: Sequence[str]) -> list[int]:
    """Where a header puts the table and the two players. Empty if this is no header."""
    words = [heading(cell) for cell in cells]
    tables = [at for at, word in enumerate(words) if word in _TABLE_HEADINGS]
    players = [at for at, word in enumerate(words) if _PLAYER_HEADING.fullmatch(word)]
    return tables + players if len(tables) == 1 and len(players) == 2 else []


def _score(cells: Sequence[str]) -> int:
    return 2 if _columns(cells) else len(cells) >= 3 and bool(_TABLE_CELL.fullmatch(cells[0]))


def _body(rows: Sheet) -> list[tuple[Row, list[int]]]:
    """The rows under the header, or under the title if there is no header."""
    for at, header in enumerate(rows[:HEADER_WITHIN]):
        if columns := _columns(header.cells):
            return [(row, columns) for row in rows[at + 1 :] if row.cells != header.cells]
    start = next((at for at, row in enumerate(rows) if not _is_title(row)), len(rows))
    return [(row, []) for row in rows[start:]]


def _is_title(row: Row) -> bool:
    text = " ".join(row.cells)[:_LONGEST_LINE]
    starts_with_table = re.match(rf"{_TABLE_NUMBER}\b", text, re.IGNORECASE)
    return not (starts_with_table or _VERSUS.search(text) or _BYE_LINE.fullmatch(text))


def _pairing(row: Row, columns: list[int]) -> PastedPairing:
    table, *players = [row.cell(column) for column in columns] if columns else _split(row)
    players = [read_name(_RECORD.sub("", player[:_LONGEST_LINE])) for player in players if player]
    named = [player for player in players if not _BYE.fullmatch(player)]
    if len(named) == 1 and (len(players) == 2 or not table or _BYE.fullmatch(table)):
        return PastedPairing(row.number, None, named[0], None)
    if len(named) != 2:
        raise SheetError(f"it does not name two players, or one and a bye. {_EXAMPLE}")
    found = _TABLE_CELL.fullmatch(table)
    number = read_number(found["table"] if found else table, "a table", LAST_TABLE)
    if not number:
        raise SheetError(f"it has no table number. {_EXAMPLE}")
    return PastedPairing(row.number, number, *named)


def _split(row: Row) -> list[str]:
    """The table, then the players, of a row with no header above it."""
    cells = [cell for cell in row.cells if not _VERSUS.fullmatch(f" {cell} ")]
    text = ", ".join(cells)[:_LONGEST_LINE]
    if len(cells) > 1 and not _VERSUS.search(text):
        has_table = _TABLE_CELL.fullmatch(cells[0]) or len(cells) > 2
        return cells if has_table else ["", *cells]
    line = _LINE.fullmatch(re.sub(r"^(\W*\w*\W*[0-9]+),", r"\1", text))
    table, players = (line["table"] or "", line["players"]) if line else ("", text)
    if not _VERSUS.search(players) and (bye := _BYE_LINE.fullmatch(players)):
        return ["", bye["after"] or bye["before"], "Bye"]
    return [table or "?", *_VERSUS.split(players)]
