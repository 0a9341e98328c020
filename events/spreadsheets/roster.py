"""Read a roster: a header row that names the columns, then a row for each player."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from events.spreadsheets.cells import SheetError, name_key, read_birth_year, read_id, read_name, read_number
from events.spreadsheets.rows import HEADER_WITHIN, MAX_ROWS, Row, Sheet, heading, read_sheets
from events.swiss.tables import LAST_TABLE

MAX_AWARDED_BYES = 30
_MOST_FAULTS = 10

# For each fact, the headings that say so outright, then those that will do if there is no such column.
_HEADINGS = {
    "name": (
        "fullname playername 氏名",
        "name player participant competitor fighter attendee nom nombre 名前",
    ),
    "first": ("firstname givenname forename vorname prenom 名", "first"),
    "last": ("lastname surname familyname nachname apellido 姓", "last"),
    "id": ("playerid popid pokemonid playpokemonid bushinaviid officialid", "id userid memberid"),
    "born": ("yearofbirth birthyear yob", "dateofbirth birthdate birthday dob born 生年月日"),
    "byes": ("awardedbyes", "byes"),
    "table": ("fixedtable staticseat fixedseat", ""),
}
_FACTS = {
    word: (fact, rank)
    for fact, ranks in _HEADINGS.items()
    for rank, words in enumerate(ranks)
    for word in words.split()
}
_FOOTER = re.compile(r"(?:grand |sub)?totals?\b[\s:\d]*(?:players|rows)?|# \D.*", re.IGNORECASE)


class RosterEntry(NamedTuple):
    row: int
    name: str
    official_id: str = ""
    birth_year: int | None = None
    awarded_byes: int = 0
    fixed_table: int | None = None


def read_roster(data: bytes, this_year: int) -> list[RosterEntry]:
    """Raises `SheetError`, and nothing else. Rows that repeat one ID and name are one player."""
    found = [(sheet, at) for sheet in read_sheets(data, _score) if (at := _header_at(sheet)) is not None]
    if not found:
        raise SheetError(
            "No row names the columns. Start with one that has Name, or First name and Last name."
        )
    if len(found) > 1:
        raise SheetError("More than one sheet of the workbook has a column of names. Keep only the roster.")
    sheet, at = found[0]
    header, rows = sheet[at], [row for row in sheet[at + 1 :] if row.cells != sheet[at].cells]
    if len(rows) > MAX_ROWS:
        raise SheetError(f"The file has more than {MAX_ROWS:,} rows.")
    columns = _columns(header)
    entries, faults = [], []
    for row in _without_footer(rows, len(header.cells)):
        try:
            entries.append(_entry(row, len(header.cells), columns, this_year))
        except SheetError as fault:
            faults.append(f"Row {row.number}: {fault}.")
    entries = _without_doubles(entries, faults)
    if faults:
        more = [f"And {len(faults) - _MOST_FAULTS:,} more."] if len(faults) > _MOST_FAULTS else []
        raise SheetError(" ".join([*faults[:_MOST_FAULTS], *more]))
    if not entries:
        raise SheetError("There are no players under the header row.")
    return entries


def _score(cells: Sequence[str]) -> int:
    facts = {_FACTS[word][0] for word in map(heading, cells) if word in _FACTS}
    return len(facts) if "name" in facts or {"first", "last"} <= facts else 0


def _header_at(sheet: Sheet) -> int | None:
    scores = [_score(row.cells) for row in sheet[:HEADER_WITHIN]]
    return scores.index(max(scores)) if any(scores) else None


def _columns(header: Row) -> dict[str, int]:
    candidates = defaultdict(list)
    for column, word in enumerate(map(heading, header.cells)):
        if word in _FACTS:
            fact, rank = _FACTS[word]
            candidates[fact].append((rank, column))
    columns = {}
    for fact, options in candidates.items():
        best, *others = sorted(options)
        if others and others[0][0] == best[0]:
            one, other = header.cells[best[1]], header.cells[others[0][1]]
            raise SheetError(f"The columns “{one}” and “{other}” seem to hold the same thing. Remove one.")
        columns[fact] = best[1]
    if "name" in columns and len({"first", "last"} & columns.keys()) == 1:
        columns["first" if "last" in columns else "last"] = columns.pop("name")  # as in Name, Surname
    return columns


def _without_footer(rows: list[Row], width: int) -> list[Row]:
    rows = [row for row in rows if not _FOOTER.fullmatch(next(cell for cell in row.cells if cell))]
    # A lone cell set apart at the end may be a note or a player, unless lone cells are usual here.
    full = [at for at, row in enumerate(rows) if sum(map(bool, row.cells)) > 1]
    if width > 1 and 0 < len(full) < len(rows) and full[-1] == len(full) - 1:
        last, lone = rows[full[-1]], rows[full[-1] + 1]
        if lone.number > last.number + 1:
            text = lone.cells[-1][:40]
            raise SheetError(
                f"Row {lone.number}, “{text}”, may be a note or a player. Remove it or fill it in."
            )
    return rows


def _entry(row: Row, width: int, columns: dict[str, int], this_year: int) -> RosterEntry:
    def cell(fact: str) -> str:
        return row.cell(columns.get(fact))

    if len(row.cells) > width > 1:
        raise SheetError("it has more cells than the header. Put a name that has a comma in quotation marks")
    name = f"{cell('first')} {cell('last')}".strip() or (cell("name") if width > 1 else ", ".join(row.cells))
    if not name:
        raise SheetError("there is no name")
    return RosterEntry(
        row.number,
        read_name(name),
        read_id(cell("id")),
        read_birth_year(cell("born"), this_year),
        read_number(cell("byes"), "a number of byes", MAX_AWARDED_BYES) or 0,
        read_number(cell("table"), "a table", LAST_TABLE) or None,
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
