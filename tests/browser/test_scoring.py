"""Entering results on a slow or broken network, and from pages left open."""

import pytest
from playwright.sync_api import expect

from tests.browser.floor_steps import press, start_round_one
from tests.browser.looking import look

pytestmark = pytest.mark.browser


def pressed(page, event):
    page.goto(f"{event}rounds/1/")
    return [button.get_attribute("id") for button in page.locator(".match [aria-pressed=true]").all()]


def test_slips_typed_ahead_of_a_slow_site_are_stored_as_typed(organiser_page):
    page = organiser_page
    event = start_round_one(page, "pokemon")
    page.goto(f"{event}slips/")
    look(page, "slips-empty")
    held = []
    page.route("**/slips/?*", lambda route: held.append(route))
    # Nothing answers while these are typed. There is no table 9, no result x, and table 2 is corrected.
    page.keyboard.type("2\n2 d1\n9\n1\n4\nx\n1\n3\n2\n1 d2\n\n2\n", delay=20)
    expect(page.locator("#slip-log .notice")).to_have_count(6)
    look(page, "slips-queued")
    held.pop().abort()
    expect(page.get_by_text("It is kept here").first).to_be_visible()
    page.unroute("**/slips/?*")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(page.locator("#slip-log .success")).to_have_count(4)
    expect(page.locator("#slip-log .error")).to_contain_text(
        ["Table 4, “x”: Not saved.", "Table 9, “1”: Not saved."]
    )
    expect(page.locator("#slip-log")).to_contain_text("is back in.")
    page.keyboard.type("2\n")
    expect(page.get_by_text("Already entered:")).to_contain_text("drops.")
    look(page, "slips-answered")
    assert pressed(page, event) == ["tie-1", "first-2", "second-3"]
    page.goto(f"{event}players/")
    expect(page.get_by_text("Dropped", exact=True)).to_have_count(1)


def test_a_result_that_fails_is_kept_and_old_pages_are_refused(organiser_page):
    page = organiser_page
    event = start_round_one(page, "pokemon")
    page.goto(f"{event}rounds/1/")
    other = page.context.new_page()
    other.goto(f"{event}rounds/1/")

    page.context.route("**/tables/1/result/", lambda route: route.abort())
    page.locator("#first-1").click()
    warning = page.get_by_text("It is kept here")
    expect(warning).to_be_visible()
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(warning).to_be_visible()
    look(page, "result-not-saved")
    page.context.unroute("**/tables/1/result/")
    for each in (page, other):
        expect(each.locator("#first-1")).to_have_attribute("aria-pressed", "true")
    expect(warning).to_have_count(0)

    for each in (page, other):
        each.get_by_text("Undo this round").click()
        each.get_by_label("Why").fill("Wrong pairings")
    press(other, "Undo the round")
    press(other, "Pair round 1")
    press(other, "Publish")
    expect(other.get_by_text("4 tables have no result")).to_be_visible()
    press(page, "Undo the round")
    expect(page.get_by_role("alert").last).to_contain_text("organiser published round 1")
    expect(page.get_by_label("Why")).to_have_value("Wrong pairings")
    look(page, "undo-refused")

    other.goto(f"{event}slips/")
    other.keyboard.type("\n1\n" * 4)
    press(other, "Back to the desk", "link")
    other.get_by_text("More", exact=True).click()
    press(other, "End the Swiss after round 1", "link")
    look(other, "end-swiss")
    press(other, "End the Swiss")
    expect(other.get_by_text("All rounds are played")).to_be_visible()
