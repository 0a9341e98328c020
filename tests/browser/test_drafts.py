"""Lists and counts through reloads, Back, a cut network and a shared tablet."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.floor_steps import press
from tests.browser.looking import look
from tests.builders import sample_list

pytestmark = pytest.mark.browser

LEGAL = sample_list("pokemon").rstrip()
ILLEGAL = f"{LEGAL}\n1 Dreepy ASC 158"


@pytest.fixture
def event(organiser_page):
    organiser_page.goto("/events/new/pokemon/")
    organiser_page.get_by_label("Name", exact=True).fill("Winter Open")
    organiser_page.get_by_role("button", name="Create").click()
    organiser_page.wait_for_url("**/desk/")
    return organiser_page.url.removesuffix("desk/")


def type_name(page, name):
    page.locator("#id_name").fill(name)
    page.locator("#id_name").blur()


def test_a_list_is_never_lost_nor_shown_as_saved_when_it_is_not(event, new_phone):
    page = new_phone()
    text, verdict = page.get_by_label("Decklist"), page.locator(".verdict")

    # A half-filled registration comes back to whoever began it, and to nobody else.
    page.goto(event)
    type_name(page, "Ann Alder")
    text.fill(ILLEGAL)
    page.reload()
    expect(text).to_have_value(ILLEGAL)
    expect(verdict).to_contain_text("Illegal")
    press(page, "Pairings", "link")
    press(page, "Register", "link")
    type_name(page, "Bo Birch")
    expect(text).to_have_value("")
    type_name(page, "ann alder")
    expect(text).to_have_value(ILLEGAL)
    page.get_by_label("A shared device").check()
    press(page, "Register")
    expect(page.get_by_text("Your saved list is illegal")).to_be_in_viewport()
    look(page, "drafts-1-registered")
    assert page.evaluate("localStorage.length") == 0
    own_page = page.url

    text.fill(LEGAL)
    expect(verdict).to_contain_text("Legal")
    expect(page.get_by_text("version 1 is saved")).to_be_hidden()
    expect(page.get_by_text("The judges still have version 1 (Illegal)")).to_be_visible()
    look(page, "drafts-2-unsaved")
    page.goto(f"{event}standings/")
    page.go_back()
    expect(text).to_have_value(LEGAL)
    expect(verdict).to_contain_text("Legal")
    expect(page.get_by_text("These changes are not saved")).to_be_visible()
    press(page, "Discard it")
    expect(verdict).to_contain_text("Illegal")
    expect(page.get_by_text("version 1 is saved")).to_be_visible()

    page.context.set_offline(True)
    text.fill(LEGAL)
    expect(verdict).to_be_hidden()
    press(page, "Save list")
    expect(page.get_by_text("Not saved yet")).to_be_in_viewport()
    look(page, "drafts-3-waiting")
    page.context.set_offline(False)
    expect(page.get_by_text("Version 2 of your list is saved")).to_be_visible()

    # What waited for the network does not replace a list that was saved in the meantime.
    page.context.set_offline(True)
    text.fill(ILLEGAL)
    press(page, "Save list")
    laptop = new_phone()
    laptop.goto(own_page)
    laptop.get_by_label("Decklist").fill(f"# final\n{LEGAL}")
    press(laptop, "Save list")
    expect(laptop.get_by_text("Version 3 of your list is saved")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("Version 3 was saved while this was open")).to_be_visible()
    expect(text).to_have_value(ILLEGAL)
    press(page, "Save list")
    expect(page.get_by_text("Version 4 of your list is saved")).to_be_visible()


def test_a_count_outlives_a_reload_and_is_sent_once_the_site_answers(event, organiser_page):
    page = organiser_page
    page.goto(f"{event}players/new/")
    type_name(page, "Ann Alder")
    page.get_by_label("Decklist").fill(LEGAL)
    press(page, "Register")
    press(page, "Count their deck")
    page.wait_for_url(re.compile(r"deck-checks/\d+/$"))
    for pile in page.locator(".tally").filter(has_not_text="Ultra Ball").all():
        pile.get_by_role("checkbox").check()
    page.get_by_label("Counted: Ultra Ball").fill("3")
    page.get_by_label("No marked or altered cards").check()
    page.reload()
    expect(page.locator(".tally :not(:checked)[type=checkbox]")).to_have_count(1)
    look(page, "drafts-4-count")

    page.context.route(page.url, lambda route: route.abort(), times=1)
    press(page, "Record the check")
    expect(page.get_by_text("Not saved yet")).to_be_visible()
    page.reload()
    expect(page.get_by_text("4 listed, 3 counted")).to_be_visible()
    expect(page.get_by_text("Failed: No marked or altered cards")).to_be_visible()
