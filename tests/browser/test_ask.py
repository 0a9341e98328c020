"""A question typed on a phone, and what its answer leads to."""

import pytest
from playwright.sync_api import expect

from tests.browser.floor_steps import press, start_round_one
from tests.browser.looking import look

pytestmark = pytest.mark.browser

COLD_START = {"timeout": 60_000}


def type_in(page, question):
    page.goto("/lookup/?game=pokemon")
    page.get_by_label("Search rules and cards").fill(question)


def test_an_answer_fits_the_first_screen_and_leads_on(organiser_page):
    page, answer = organiser_page, organiser_page.get_by_role("article", name="Answer")
    start_round_one(page, "palworld")
    event = start_round_one(page, "pokemon")

    # On a busy machine a process's first search is slow enough for the page to go to the offline library.
    page.request.get("/lookup/?game=pokemon&q=Does+Mist+Energy+stop+Mind+Bend", **COLD_START)

    type_in(page, "Does Battle Cage stop Phantom Dive?")
    expect(answer.get_by_role("heading", level=2)).to_have_text("Yes", **COLD_START)
    for part in (".reason", ".sources"):
        expect(answer.locator(part)).to_be_in_viewport(ratio=1)
    look(page, "ask-answer")
    press(page, "Open this board in the replay")
    expect(page.get_by_text("Phantom Dive").first).to_be_visible(**COLD_START)
    assert "/replay/" in page.url

    type_in(page, "Can I attack with Budew?")
    expect(answer.get_by_role("heading", level=2)).to_have_text("Yes")
    press(page, "First turn, going first", "link")
    expect(answer.get_by_role("heading", level=2)).to_have_text("No")

    page.emulate_media(color_scheme="dark")
    type_in(page, "Can I play Items two turns after Itchy Pollen?")
    expect(page.locator("#results > *").first).to_contain_text("No answer.", **COLD_START)
    expect(page.get_by_role("heading", name="Related", exact=True)).to_be_visible()
    look(page, "ask-no-answer-dark")

    story = "I drew an extra card and put it in my hand"
    type_in(page, story)
    press(page, "Give this penalty", "link")
    assert event in page.url
    page.get_by_label("Who?").fill("Ash")
    page.locator("#candidates a").first.click()
    expect(page.locator("[name=note]").last).to_have_value(story)
