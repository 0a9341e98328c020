"""A Pocket event from a pasted list to final standings, and a deck fetched from Deck Log."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.floor_steps import open_assistant, open_table, press
from tests.browser.looking import look
from tests.builders import sample_list
from tests.cards.mock_sources import MockSources
from tests.served import serve

pytestmark = pytest.mark.browser


@pytest.fixture
def site(tmp_path):
    with MockSources() as sources:
        with serve(tmp_path, FLOORJUDGE_DECK_LOG_URL=f"{sources.url}/decklog") as served:
            yield served
        sources.shutdown()
    assert "Traceback" not in served.output


def register_with_a_list(phone, event):
    phone.goto(event)
    phone.get_by_label("Full name").fill("Robin Sample")
    phone.get_by_label("Decklist").fill(sample_list("pocket", "flawed"))
    expect(phone.locator(".problem", has_text="3 cards named Lapras")).to_contain_text("second-hand")
    look(phone, "pocket-1-flawed")
    phone.get_by_label("Decklist").fill(sample_list("pocket").replace("2 Giovanni", "1 Giovanni"))
    phone.get_by_text("No export?").click()
    phone.get_by_label("Find a card").fill("sabrin")
    phone.locator("#suggestions button").first.click()
    expect(phone.locator(".verdict")).to_contain_text("Legal")
    look(phone, "pocket-2-built")
    phone.get_by_label("This is my own phone").check()
    press(phone, "Register")
    expect(phone.get_by_role("button", name="Save list")).to_be_visible()


def judge_a_table(page, event):
    """A penalty decides one table, and the other goes to time."""
    page.goto(f"{event}deck-checks/")
    press(page, "Pick tables at random")
    page.locator(".rows a").first.click()
    look(page, "pocket-3-deck-check")
    expect(page.get_by_text("has the list's Energy types")).to_be_visible()

    offender, _ = open_table(page, event, 1)
    expect(page.get_by_role("radio", name="Late or absent")).to_be_visible()
    open_assistant(page, event, 1, offender)
    page.get_by_role("link", name="Unsporting conduct").click()
    expect(page.locator(".advice")).to_contain_text("Floorjudge suggests no penalty")
    expect(page.get_by_role("radio", name="Caution")).not_to_be_checked()
    look(page, "pocket-4-penalty")
    page.get_by_role("radio", name="Match Loss").check()
    press(page, "Record the penalty")
    expect(page.get_by_text("They lose the match")).to_be_visible()

    first, _ = open_table(page, event, 2)
    press(page, "Time is called", "link")
    expect(page.get_by_text("No procedure at time is known for Pocket")).to_be_visible()
    press(page, first, "link")
    press(page, "Enter this result")


def pair(page, event, number):
    page.goto(f"{event}desk/")
    for button in (f"Pair round {number}", "Publish", "Start the round"):
        press(page, button)
    expect(page.get_by_role("timer")).to_be_visible()


def test_a_pocket_event_from_a_pasted_list_to_final_standings(organiser_page, new_phone):
    page = organiser_page
    look(page, "pocket-0-home")
    press(page, "New Pokémon TCG Pocket event", "link")
    page.get_by_label("Name").fill("Pocket Night")
    page.get_by_label("Rounds").fill("2")
    press(page, "Create event")
    page.get_by_label("Names").fill("Amber Sample\nBasalt Sample\nCedar Sample")
    event = page.url.removesuffix("desk/")
    press(page, "Add these players")
    register_with_a_list(new_phone(), event)

    page.goto(f"{event}desk/")
    press(page, "Deck-check sheets", "link")
    press(page, "Make the PDF")
    pdf = page.request.get(page.get_by_role("link", name="Open the PDF").get_attribute("href"))
    sheets = [sheet.extract_text() for sheet in PdfReader(io.BytesIO(pdf.body())).pages]
    (robins,) = [sheet for sheet in sheets if "Robin Sample" in sheet]
    assert all(words in robins for words in ("20 cards listed", "Blastoise ex", "A1 56", "Energy: Water"))

    pair(page, event, 1)
    judge_a_table(page, event)
    pair(page, event, 2)
    for table in page.locator(".match").all():
        table.get_by_role("button", name="wins").first.click()
        expect(table).to_contain_text("Result in")
    page.goto(f"{event}standings/")
    look(page, "pocket-5-standings")
    expect(page.locator("main")).to_contain_text("Final")
    expect(page.locator("tbody td b")).to_have_text(["6", "3", "3", "0"])


def test_a_deck_log_link_becomes_the_list_with_one_tap(new_phone):
    phone = new_phone()
    phone.goto("/check/")
    phone.get_by_label("Decklist").fill("N0NE1")
    press(phone, "Fetch the cards from Deck Log")
    expect(phone.get_by_text("has no deck N0NE1")).to_be_visible()
    look(phone, "deck-log-failed")
    phone.get_by_label("Decklist").fill("https://decklog-en.bushiroad.com/view/5TEST")
    expect(phone.get_by_text("5TEST looks like")).to_be_visible()
    press(phone, "Fetch the cards from Deck Log")
    expect(phone.locator(".verdict")).to_contain_text("Legal")
    assert "50 EBP01-061 Beegarde" in phone.get_by_label("Decklist").input_value()
