"""Files from elsewhere, as an organiser meets them: a sign-up form, then the wrong TOM files."""

import pytest
from playwright.sync_api import expect

from events.tom.reading import read_tdf
from events.tom.writing import write_tdf
from tests.browser.looking import look
from tests.browser.test_swiss_day import click, new_event, upload
from tests.events.tom.samples import tom_event, tom_pod

pytestmark = pytest.mark.browser

FORM = "ID,First name,Last name,Player name,League card,Player DOB\n" + "".join(
    f"{n},Pat,Parent,{name} Sample,{n}234567,3/14/2015\n"
    for n, name in enumerate(["Zoë", "Bo", "Cy", "Di"], 1)
)
IDS = [f"{n}234567" for n in range(1, 5)]


def tdf(ids, *rounds):
    data = write_tdf(tom_event("ABCD", tom_pod("ABCD", *rounds)))
    for letter, id_ in zip("ABCD", ids, strict=True):
        data = data.replace(f'"{letter}"'.encode(), f'"{id_}"'.encode())
    return data


def test_a_roster_is_looked_at_first_and_a_wrong_tom_file_is_asked_about(organiser_page):
    page = organiser_page
    event = new_event(page, "Pokémon", "challenge")
    page.goto(f"{event}players/import/")
    upload(page, "form.csv", FORM.encode("mac-roman"), "Continue")
    expect(page.get_by_text("“League card” may hold")).to_be_visible()
    look(page, "roster-preview")
    page.get_by_label("League card").select_option("official_id")
    page.get_by_label("If letters look wrong").select_option("mac-roman")
    expect(page.get_by_role("row", name="Zoë Sample 1234567 2015")).to_be_visible()
    click(page, "Import")
    expect(page.get_by_text("4 players added.")).to_be_visible()

    page.goto(f"{event}tom/")
    page.get_by_label("Organiser's Player ID").fill("7654321")
    page.get_by_label("Country").fill("Canada")
    with page.expect_download() as download:
        click(page, "Download the .tdf file")
    roster = read_tdf(download.value.path().read_bytes())
    assert (roster.organiser_id, sorted(each.id for each in roster.players)) == ("7654321", IDS)

    upload(page, "other.tdf", tdf("WXYZ", "A>B C>D"), "Upload")
    expect(page.get_by_text("it names 0 of 4")).to_be_visible()
    upload(page, "ours.tdf", tdf(IDS, "A>B C>D", "A>C B>D"), "Upload")
    expect(page.get_by_text("In use:")).to_contain_text("round 2")
    upload(page, "older.tdf", tdf(IDS, "A>B C>D"), "Upload")
    expect(page.get_by_text("It would take back round 2")).to_be_visible()
    look(page, "tom-older")
    click(page, "Use that file anyway")
    expect(page.get_by_text("In use:")).to_contain_text("round 1")
    click(page, "Undo the file in use")
    expect(page.get_by_text("In use:")).to_contain_text("round 2")
