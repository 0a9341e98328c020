import io
import zipfile
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from events.spreadsheets.cells import SheetError
from events.spreadsheets.pairings import read_pairings
from events.spreadsheets.roster import read_roster
from events.spreadsheets.rows import check_limits

CLEAN = "Name,Player ID,Date of birth\nZoë O’Neil,1234567,2012-03-04\nJosé Núñez,0042,1990-12-31\n"
PLAYERS = [("Zoë O’Neil", "1234567", 2012), ("José Núñez", "0042", 1990)]


def read(data):
    return [entry[1:4] for entry in read_roster(data.encode() if isinstance(data, str) else data, 2026)]


def workbook(*sheets):
    book, output = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(output)
    return output.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252")),
        *(CLEAN.replace(",", separator) for separator in (";", "\t", "|", " , ")),
        *(CLEAN.replace("\n", ending) for ending in ("\r\n", "\r", "\n\n,,\n")),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Winter Open, 26 December\n\n" + CLEAN + "Total: 2\n",
        CLEAN + CLEAN,
        f"```csv\n{CLEAN}```",
        CLEAN.replace("1234567", '"1,234,567"').replace("0042", '="0042"'),
        CLEAN.replace("1234567", "1234567.0").replace("0042", "'0042"),
        *(
            CLEAN.replace("2012-03-04", born)
            for born in ("03/04/2012", "4.3.2012", "4 Mar 2012", "2012", "40972", "20120304", "2012年3月4日")
        ),
        "ID,Surname,First name,POP ID,YOB*\n1,O’Neil,Zoë,1234567,2012\n2,Núñez,José,0042,1990",
    ],
)
def test_a_roster_reads_the_same_however_it_was_saved(data):
    assert read(data) == PLAYERS


def test_a_workbook_with_a_title_real_dates_and_a_sheet_of_notes():
    rows = [
        ["Entries"],
        [],
        [None, "Name", "Player ID", "DOB"],
        [None, "Zoë O’Neil", 1234567, date(2012, 3, 4)],
    ]
    assert read(workbook([["Notes"]], [*rows, [], [None, "José Núñez", "0042", 1990.0]])) == PLAYERS


def test_japanese_excel_and_a_lone_column_with_commas():
    assert read("氏名\n山田 太郎\n".encode("cp932")) == [("山田 太郎", "", None)]
    assert read("Name\nLee, Ann\n") == [("Lee, Ann", "", None)]


def test_a_player_is_not_mistaken_for_a_footer_or_a_comment():
    assert read("No,First name,Last name\n#1,Ann,Lee\n,Sum,Wong") == [
        ("Ann Lee", "", None),
        ("Sum Wong", "", None),
    ]


def test_namesakes_with_their_own_ids_or_years_are_two_players():
    assert len(read("Name,Player ID,Born\nSam,1,\nSam,2,\nBo,,2001\nBo,,2002")) == 4


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (CLEAN.replace("2012-03-04", "04/03/12"), "Row 2: the year of birth in “04/03/12” is not clear"),
        (CLEAN.replace("1234567", "1.23457E+06"), "Row 2: the spreadsheet has shortened an ID"),
        (CLEAN.replace("0042", "1234567"), "Rows 2 and 3 give one ID"),
        (CLEAN + "josé núñez,,", "Rows 3 and 4 both have"),
        (CLEAN + ",77,2001", "Row 4: there is no name"),
        (CLEAN + "Lee, Ann,77,2001", "Row 4: it has more cells than the header"),
        (CLEAN + "\nExported on Friday", "may be a note or a player"),
        (CLEAN.replace("Zoë", '"Zoë'), "Row 2 opens a quotation mark"),
        ("Ann Lee,1\nBo Park,2", "No row names the columns"),
        ("Name,Player\nA,B", "“Name” and “Player” seem to hold the same"),
        ("Name\n", "no players"),
        ("Name,Byes\nAnn,lots", "“lots” is not a number of byes"),
        (b"\xd0\xcf\x11\xe0 an old workbook", "old or password-protected"),
        (b"PK\x03\x04 cut short", "damaged"),
        (workbook([["Name"], ["A"]], [["Name"], ["B"]]), "More than one sheet"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "bytes",
)
def test_what_is_ambiguous_or_wrong_is_named(data, words):
    with pytest.raises(SheetError, match=words):
        read(data)


def test_huge_files_are_refused_before_they_are_parsed():
    def zipped(sheet):
        output = io.BytesIO()
        with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("xl/worksheets/sheet1.xml", sheet)
        return output.getvalue()

    for data, words in (
        (b"Name\n" + b"A\n" * 100_001, "more than 100,000 rows"),
        (b"A" * (20 * 2**20 + 1), "larger than 20 MB"),
        (zipped(b" " * (20 * 2**20 + 1)), "20 MB once unpacked"),
        (zipped(b"<row/>" * 100_002), "more than 100,000 rows"),
    ):
        with pytest.raises(SheetError, match=words):
            check_limits(data)
    check_limits(b"Name\n" + b"A\n" * 100_000)


@given(
    st.binary(max_size=40) | st.text('Name,ID;"\n\t 19 vs bye', max_size=40).map(str.encode),
    st.integers(0, 90),
)
def test_damage_gives_a_sheet_error_and_nothing_else(noise, at):
    data = CLEAN.encode()[:at] + noise + CLEAN.encode()[at:]
    for reader in (read, read_pairings):
        try:
            assert reader(data)
        except SheetError as error:
            assert str(error).endswith((".", "Bo Park"))  # noqa: PT017
