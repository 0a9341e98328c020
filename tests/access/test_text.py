"""What people type stays text in every file that we write, and the files that we read are only data."""

import csv
import io
import re
import zipfile
from xml.etree import ElementTree

import pytest
from openpyxl import Workbook
from pypdf import PdfReader

from events.services import players, printing
from events.spreadsheets.cells import SheetError
from events.spreadsheets.roster import read_roster
from events.tom.reading import read_tdf
from events.tom.records import TdfError
from judge.floor.services.penalties import Decision, give_penalty
from tests.builders import make_event, sample_list
from tests.events.days import play

NAMES = [
    "=1+1 Formula",
    'Semi;=2+2;" Colon',
    '<img src="x"> <b>Tag',
    "]]> &amp; <!-- Entity",
    "Bell\x07\ufffe\u202e Control",
]


@pytest.fixture
def event(organiser):
    event = make_event(organiser, name='../"<b>Open"\r\n\x01;x=.exe', sanction_id="@1\x02")
    for number, name in enumerate(NAMES):
        player = players.register(
            None, event, sample_list("pokemon"), name=name, official_id=f"-{number};=3\x03", birth_year=1990
        )
        give_penalty(organiser, player, Decision("no-reveal", "warning", f"x;{name}"))
    play(organiser, event)
    return event


@pytest.mark.parametrize(
    "path",
    [
        "exports/players.csv",
        "exports/pairings.csv",
        "exports/standings.csv",
        "lists/all.csv",
        "floor/penalties.csv",
    ],
)
def test_no_cell_is_a_formula(staff_client, event, path):
    response = staff_client.get(f"/e/{event.code}/{path}?with-gaps")
    assert response["Content-Disposition"].endswith(f'-{event.code}.csv"')
    text = response.content.decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row]
    assert any("=1+1 Formula" in cell for cell in cells)
    assert [cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@"))] == []
    # Or a spreadsheet that splits on semicolons would start a cell inside one.
    assert all(f'"{cell.replace(chr(34), 2 * chr(34))}"' in text for cell in cells if ";" in cell)


def test_a_tom_file_holds_names_as_text(staff_client, event):
    response = staff_client.get(f"/e/{event.code}/tom/event.tdf")
    assert response["Content-Disposition"] == 'attachment; filename="bopen-xexe.tdf"'
    assert not ElementTree.fromstring(response.content).findall(".//img")
    assert set(NAMES[:4]) <= {player.name for player in read_tdf(response.content).players}


def test_a_pdf_holds_names_as_text(event):
    pdf, _advice = printing.printout_pdf(event, printing.Order("by-name"), lambda done, total: None)
    (page,) = PdfReader(io.BytesIO(pdf)).pages
    assert ('<imgsrc="x">' in re.sub(r"[^!-~]", "", page.extract_text()), list(page.images)) == (True, [])


@pytest.fixture(params=["expanding", "external"])
def doctype(request, tmp_path):
    (tmp_path / "private.txt").write_text("Private Words")
    if request.param == "external":
        return f'<!DOCTYPE x [<!ENTITY e SYSTEM "{(tmp_path / "private.txt").as_uri()}">]>'
    return '<!DOCTYPE x [<!ENTITY a "Ann Lee "><!ENTITY e "&a;&a;&a;">]>'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_tom_file_may_declare_no_entity(doctype, encoding):
    with pytest.raises(TdfError, match="DOCTYPE"):
        read_tdf(f"{doctype}<tournament>&e;</tournament>".encode(encoding))


@pytest.mark.parametrize("part", ["xl/styles.xml", "xl/worksheets/sheet1.xml", "xl/workbook.xml"])
def test_a_workbook_may_declare_no_entity(doctype, part):
    book, saved, changed = Workbook(), io.BytesIO(), io.BytesIO()
    book.active.append(["Name"])
    book.active.append(["Bo Park"])
    book.save(saved)
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(changed, "w") as target:
        assert part in source.namelist()
        for name in source.namelist():
            text = source.read(name).decode()
            target.writestr(name, doctype + text.replace("Bo Park", "&e;") if name == part else text)
    assert [entry.name for entry in read_roster(saved.getvalue(), 2026)] == ["Bo Park"]
    with pytest.raises(SheetError, match="damaged"):
        read_roster(changed.getvalue(), 2026)
