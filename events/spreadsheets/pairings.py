"""Read a round that another program paired: a table and two players on each row."""

import re
from collections.abc import Iterator, Sequence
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
# TOM stars a player who was late.
_RECORD = re.compile(r"^\*+ ?|(?: ?\*+)?(?: \((?:[0-9]+[/-][0-9]+.*|[0-9]+ ?(?:pts?|points?))\))?(?: ?\*+)?$")
_SECOND_SEAT = re.compile(r"opponent.*|second|(?:player|fighter|name|p)[2b](?:name)?")
_GROUP = r"(?:(?:junior|senior|master)s?|all|(?:pod|flight|group) ?\w{1,2})"
_SECTION = re.compile(
    rf"\W*(?:round [0-9]+\W+)?(?P<group>{_GROUP}(?:(?:\W+| and ){_GROUP})*)"
    r"(?:\W+(?:age|divisions?|pod|pairings|round [0-9]+))*\W*",
    re.IGNORECASE,
)
_DATE = re.compile(r"\b(?:(?:19|20)[0-9]{2}|[0-9]{1,2}[/.:-][0-9]{1,2})\b")
_DAY_AND_MONTH = re.compile(
    r"[0-9]{1,2}\.? (?:(?:jan|febr?)(?:uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|oct(?:ober)?"
    r"|(?:sept?|nov|dec)(?:ember)?)\b(?! \w)",
    re.IGNORECASE,
)
# What TOM prints around its tables: a title, a footnote, and the time of printing.
_FURNITURE = re.compile(
    r"pairings\W+round [0-9]+|tournament: .*|\* this player .*|page [0-9]+(?: of [0-9]+)?"
    r"|(?:.* )?[0-9]{1,4}[/.-][0-9]{1,2}[/.-][0-9]{2,4},? [0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?: [ap]m)?",
    re.IGNORECASE,
)
_EXAMPLE = "Write each like this: 1, Ann Lee, Bo Park"
_LONGEST_LINE = 400


class PastedPairing(NamedTuple):
    row: int
    table: int | None
    first: str
    second: str | None
    """Each is a name or an ID. A bye has no table and no second player."""
    section: str = ""
    """The division or pod that it is listed under, if any."""


def read_pairings(data: bytes) -> list[PastedPairing]:
    """Raises `SheetError`, and nothing else. A list by name gives each table twice, and reads the same."""
    rows = next((sheet for sheet in read_sheets(data, _score) if sheet), [])
    if len(rows) > 2 * MAX_PAIRINGS:
        raise SheetError(f"A round can have at most {MAX_PAIRINGS:,} tables.")
    found: dict[object, PastedPairing] = {}
    for row, columns, section in _body(rows):
        try:
            pairing = _pairing(row, columns)._replace(section=section)
        except SheetError as fault:
            raise SheetError(f"Row {row.number}: {fault}.") from None
        earlier = found.setdefault((section, pairing.table or name_key(pairing.first)), pairing)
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
    players.sort(key=lambda at: bool(_SECOND_SEAT.fullmatch(words[at])))
    return tables + players if len(tables) == 1 and len(players) == 2 else []


def _score(cells: Sequence[str]) -> int:
    return 2 if _columns(cells) else len(cells) >= 3 and bool(_TABLE_CELL.fullmatch(cells[0]))


def _body(rows: Sheet) -> Iterator[tuple[Row, list[int], str]]:
    """The rows that should be pairings, each with the columns of its header and the section it is in."""
    headers = (at for at, row in enumerate(rows[:HEADER_WITHIN]) if _columns(row.cells))
    start = next(headers, None)
    start = _after_titles(rows) if start is None else start
    columns: list[int] = []
    section = ""
    for at, row in enumerate(rows):
        if heads := _SECTION.fullmatch(_text(row)):
            section = heads["group"]
        elif not any(map(str.isdigit, row.cells)) and (header := _columns(row.cells)):
            columns = header
        elif at >= start and (not _FURNITURE.fullmatch(_text(row)) or _is_pairing(row, columns)):
            yield row, columns, section


def _after_titles(rows: Sheet) -> int:
    """A line that starts with a number is a title only if it is a date, or cannot be a table gone wrong."""
    opening = rows[:HEADER_WITHIN]
    tables = {_leading_number(row) or 0 for row in rows if _is_pairing(row, [])}
    for at, row in enumerate(opening):
        text, number = _text(row), _leading_number(row)
        if _is_pairing(row, []):
            return at
        if _DATE.search(text) or _DAY_AND_MONTH.match(text) or _SECTION.fullmatch(text):
            continue
        if _VERSUS.search(text) or (number and number not in tables and number <= max(tables, default=0) + 1):
            return at
    return len(opening)


def _text(row: Row) -> str:
    return " ".join(filter(None, row.cells))[:_LONGEST_LINE]


def _leading_number(row: Row) -> int | None:
    found = re.match(rf"(?:[-*•] )?{_TABLE_NUMBER}\b", _text(row), re.IGNORECASE)
    return int(found["table"]) if found else None


def _is_pairing(row: Row, columns: list[int]) -> bool:
    try:
        pairing = _pairing(row, columns)
    except SheetError:
        return False
    return bool(pairing.table or _BYE_LINE.fullmatch(_text(row)))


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
