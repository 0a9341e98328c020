"""A judge call that does not go straight from the first tap to Save."""

import pytest
from playwright.sync_api import expect

from tests.browser.floor_steps import open_table, press, start_round_one
from tests.browser.looking import look
from tests.builders import sample_list

pytestmark = pytest.mark.browser

COLD_START = {"timeout": 60_000}


def test_asking_replaying_and_going_back(organiser_page):
    page = organiser_page
    page.set_viewport_size({"width": 360, "height": 640})
    offender, _ = open_table(page, start_round_one(page, "pokemon", sample_list("pokemon")), 1)
    table = page.url
    question, fix = page.get_by_label("Ask, or say what happened"), page.get_by_label("Fix or ruling")

    # The answer's source is clear of the Save bar, and its board opens in the replay.
    question.fill("Does Battle Cage stop Phantom Dive?")
    source = page.locator("#answer .sources")
    expect(source).to_be_in_viewport(ratio=1, **COLD_START)
    assert (
        source.bounding_box()["y"] + source.bounding_box()["height"]
        <= (page.locator(".save-bar").bounding_box()["y"])
    )
    look(page, "call-answer")
    press(page, "Open this board in the replay")
    expect(page.get_by_role("heading", name="attacks with Phantom Dive")).to_be_visible(**COLD_START)
    page.go_back()
    expect(page.locator("#answer")).to_contain_text("Battle Cage stops")

    # What a replay names takes the place of what a story had filled in. Its catch-all does not.
    question.fill("He forgot to take a Prize two turns ago")
    expect(page.get_by_role("radio", name="Other illegal play")).to_be_checked()
    expect(fix).not_to_have_value("")
    press(page, "Replay")
    press(page, "Boss's Orders")
    for prompt, reply in (("first turn", "No"), ("already played", "Yes")):
        expect(page.locator("#question h2")).to_contain_text(prompt)
        page.locator("#question").get_by_role("button", name=reply).tap()
    press(page, "Go on to the penalty", "link")
    expect(page.get_by_role("radio", name="Second Supporter")).to_be_checked()
    expect(fix).to_have_value("")
    page.goto(f"{table}?infraction=pokemon:penalty:5.5.1")
    expect(page.get_by_role("radio", name="Second Supporter")).to_be_checked()

    # Saving too soon shows the question that is still open.
    press(page, "+3")
    press(page, "Save")
    expect(page.get_by_text("What did it do?")).to_be_in_viewport()
    look(page, "call-unanswered")
    press(page, "It can be wholly undone")
    press(page, "Save")
    expect(page.locator(".case")).to_contain_text(f"{offender}: Warning")

    # Back offers a new call, and not the saved one to give again.
    page.go_back()
    expect(page.locator(".who")).to_contain_text("Earlier calls")
    page.wait_for_load_state()
    expect(page.get_by_role("checkbox", name=offender)).not_to_be_checked()
    expect(page.get_by_label("Minutes")).to_have_value("")
