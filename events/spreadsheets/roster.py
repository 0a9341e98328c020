"""Read a roster: a header row that names the columns, then a row for each player."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from events.spreadsheets.cells import SheetError, name_key, read_birth_year, read_id, read_name, read_number
from events.spreadsheets.columns import Columns, Proposal, check_columns, header_score, propose_columns
from events.spreadsheets.headings import Fact
from events.spreadsheets.limits import MAX_ROWS, TOO_MANY_ROWS
from events.spreadsheets.rows import HEADER_WITHIN, Row, Sheet, read_sheets
from events.swiss.tables import LAST_TABLE

MAX_AWARDED_BYES = 30
# The rows that the columns are told from.
OPENING_ROWS = 250
_MOST_FAULTS = 10

_FOOTER = re.compile(r"(?:grand |sub)?totals?\b[\s:\d]*(?:players|rows)?|# \D.*", re.IGNORECASE)


class RosterEntry(NamedTuple):
    row: int
    name: str
    official_id: str = ""
    birth_year: int | None = None
    awarded_byes: int = 0
    fixed_table: int | None = None


class RosterSheet(NamedTuple):
    header: Row
    rows: list[Row]
    is_recognised: bool
    """Otherwise the header is only the first full row, and may be a player."""

    @property
    def titles(self) -> list[str]:
        """The headings, made distinct. Where there may be none, a column goes by its position: `#2`."""
        cells = self.header.cells if self.is_recognised else [""] * len(self.header.cells)
        return [
            cell if cell and cells.count(cell) == 1 else f"{cell} #{n}".strip()
            for n, cell in enumerate(cells, 1)
        ]

    def proposal(self) -> Proposal:
        opening = [row for row in self.rows if row.number < self.header.number + OPENING_ROWS - HEADER_WITHIN]
        columns, doubts = propose_columns(self.header, opening)
        unnamed = "No row names the columns, as one with Name, or First name and Last name, would."
        return Proposal(columns, doubts if self.is_recognised else [unnamed])

    def columns_titled(self, facts: Mapping[str, str]) -> Columns:
        titles = self.titles
        if missing := [title for title in facts if title not in titles]:
            raise SheetError(f"No column is headed “{missing[0][:80]}”. They are: {', '.join(titles)}.")
        return dict(sorted((titles.index(title), Fact(fact)) for title, fact in facts.items()))

    def without_header(self) -> "RosterSheet":
        blank = Row(0, [""] * len(self.header.cells))
        return RosterSheet(blank, [self.header, *self.rows], is_recognised=False)


def read_roster(data: bytes, this_year: int) -> list[RosterEntry]:
    """By the columns' own headings. Raises `SheetError`, and nothing else."""
    sheet = open_roster(data)
    columns, doubts = sheet.proposal()
    if doubts:
        raise SheetError(" ".join(doubts))
    return read_entries(sheet, columns, this_year)


def open_roster(data: bytes, *, encoding: str = "", first: int | None = None) -> RosterSheet:
    sheets = [sheet for sheet in read_sheets(data, header_score, encoding=encoding, first=first) if sheet]
    if not sheets:
        raise SheetError("The file is empty.")
    found = [(sheet, at) for sheet in sheets if (at := _header_at(sheet)) is not None]
    if len(found) > 1:
        raise SheetError("More than one sheet of the workbook has a column of names. Keep only the roster.")
    widths = [len(row.cells) for row in sheets[0][:HEADER_WITHIN]]
    sheet, at = found[0] if found else (sheets[0], widths.index(max(widths)))
    header, rows = sheet[at], [row for row in sheet[at + 1 :] if row.cells != sheet[at].cells]
    if len(rows) > MAX_ROWS:
        raise SheetError(TOO_MANY_ROWS)
    rows = [row for row in rows if not _FOOTER.fullmatch(next(cell for cell in row.cells if cell))]
    return RosterSheet(header, rows, bool(found))


def read_entries(sheet: RosterSheet, columns: Columns, this_year: int) -> list[RosterEntry]:
    """Rows that repeat one ID and name are one player."""
    check_columns(columns)
    _refuse_possible_note(sheet.rows, len(sheet.header.cells))
    entries, faults = [], []
    for row in sheet.rows:
        try:
            entries.append(read_entry(row, len(sheet.header.cells), columns, this_year))
        except SheetError as fault:
            faults.append(f"Row {row.number}: {fault}.")
    entries = _without_doubles(entries, faults)
    if faults:
        more = [f"And {len(faults) - _MOST_FAULTS:,} more."] if len(faults) > _MOST_FAULTS else []
        raise SheetError(" ".join([*faults[:_MOST_FAULTS], *more]))
    if not entries:
        raise SheetError("There are no players under the header row.")
    return entries


def _header_at(sheet: Sheet) -> int | None:
    scores = [header_score(row.cells) for row in sheet[:HEADER_WITHIN]]
    return scores.index(max(scores)) if any(scores) else None


def _refuse_possible_note(rows: list[Row], width: int) -> None:
    # A lone cell set apart at the end may be a note or a player, unless lone cells are usual here.
    full = [at for at, row in enumerate(rows) if sum(map(bool, row.cells)) > 1]
    if width > 1 and 0 < len(full) < len(rows) and full[-1] == len(full) - 1:
        last, lone = rows[full[-1]], rows[full[-1] + 1]
        if lone.number > last.number + 1:
            text = lone.cells[-1][:40]
            raise SheetError(
                f"Row {lone.number}, “{text}”, may be a note or a player. Remove it or fill it in."
            )


def read_entry(row: Row, width: int, columns: Columns, this_year: int) -> RosterEntry:
    def cell(fact: Fact) -> str:
        return " ".join(row.cell(at) for at, each in columns.items() if each is fact and row.cell(at))

    if len(row.cells) > width > 1:
        raise SheetError("it has more cells than the header. Put a name that has a comma in quotation marks")
    name = f"{cell(Fact.FIRST)} {cell(Fact.LAST)}".strip() or cell(Fact.NAME)
    name = name if width > 1 else ", ".join(row.cells)
    if "\ufffd" in name:
        raise SheetError("the name has a letter that cannot be read. Save the file as CSV UTF-8")
    if not name:
        raise SheetError("there is no name")
    return RosterEntry(
        row.number,
        read_name(name),
        read_id(cell(Fact.ID)),
        read_birth_year(cell(Fact.BORN), this_year),
        read_number(cell(Fact.BYES), "a number of byes", MAX_AWARDED_BYES) or 0,
        read_number(cell(Fact.TABLE), "a table", LAST_TABLE) or None,
    )


def _without_doubles(entries: list[RosterEntry], faults: list[str]) -> list[RosterEntry]:
    by_id: dict[str, RosterEntry] = {}
    # By name, then year of birth: the first such entry, and the first of them that has no ID.
    first_seen: dict[str, dict[int | None, RosterEntry]] = defaultdict(dict)
    first_without_id: dict[str, dict[int | None, RosterEntry]] = defaultdict(dict)
    kept = []
    for entry in entries:
        name, year = name_key(entry.name), entry.birth_year
        if earlier := by_id.get(entry.official_id):
            if (name_key(earlier.name), *earlier[3:]) != (name, *entry[3:]):
                faults.append(f"Rows {earlier.row} and {entry.row} give one ID, with different details.")
            continue
        alike = (first_without_id if entry.official_id else first_seen)[name]
        if twin := next((each for born, each in alike.items() if not year or born in (None, year)), None):
            faults.append(
                f"Rows {twin.row} and {entry.row} both have {entry.name}. Remove one, or give both an ID."
            )
        first_seen[name].setdefault(year, entry)
        if entry.official_id:
            by_id[entry.official_id] = entry
        else:
            first_without_id[name].setdefault(year, entry)
        kept.append(entry)
    return kept
