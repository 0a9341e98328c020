"""Two children register on the shop's tablet, one of them twice, and the desk tidies up."""

import pytest
from playwright.sync_api import expect

from tests.browser.looking import look
from tests.browser.test_access import new_event

pytestmark = pytest.mark.browser


def test_the_next_child_sees_nothing_of_the_last_and_mistakes_are_deleted(organiser_page, new_phone):
    page, tablet = organiser_page, new_phone()
    event = new_event(page, ["Ann Alder", "Bo Birch"])
    tablet.goto(event)
    for _twice in range(2):
        tablet.get_by_label("Full name").fill("Mia Keller")
        expect(tablet.get_by_role("radio", checked=True)).to_have_count(0)
        tablet.get_by_label("A shared device").check()
        tablet.get_by_role("button", name="Register").click()
        expect(tablet.get_by_role("heading", name="Mia Keller")).to_be_visible()
        look(tablet, "shared-tablet")
        tablet.get_by_role("link", name="Done: next player").click()
        expect(tablet.get_by_label("Full name")).to_have_value("")
        assert not any(each in tablet.content() for each in ("Mia", "/p/"))
    tablet.evaluate("history.back()")
    tablet.wait_for_event("framenavigated", lambda frame: frame.url == event)
    expect(tablet.get_by_label("Full name")).to_have_value("")

    page.reload()
    look(page, "double-registration")
    page.get_by_role("link", name="Mia Keller (2)").click()
    page.get_by_role("link", name="Entered by mistake?").click()
    look(page, "delete-player")
    page.get_by_role("button", name="Delete this player").click()
    expect(page.get_by_role("link", name="Mia Keller")).to_have_count(1)

    page.goto(f"{event}settings/")
    page.get_by_role("link", name="Delete this event").click()
    page.get_by_label("Type the event's name").fill("Summer Open")
    page.get_by_role("button", name="Delete this event").click()
    expect(page.get_by_text("Nothing was deleted")).to_be_visible()
    look(page, "delete-event")
    page.get_by_label("Type the event's name").fill("winter open")
    page.get_by_role("button", name="Delete this event").click()
    expect(page.get_by_text("Winter Open is deleted")).to_be_visible()
    assert tablet.goto(event).status == 404
