"""A season as its organiser and a player use it, from the table to an erasure."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.looking import look
from tests.served import laptop_environment

pytestmark = pytest.mark.browser

LAPTOP = {
    "viewport": {"width": 1366, "height": 768},
    "is_mobile": False,
    "has_touch": False,
    "device_scale_factor": 1,
}


@pytest.fixture
def league(organiser_page, tmp_path):
    command = [sys.executable, "-m", "tests.browser.league_nights"]
    return json.loads(subprocess.check_output(command, env=laptop_environment(tmp_path / "data")))


def test_a_season_is_scored_followed_printed_and_a_regular_erased(
    league, organiser_page, new_phone, tmp_path
):
    desk, phone = new_phone(storage_state=organiser_page.context.storage_state(), **LAPTOP), new_phone()
    desk.goto(f"{league['store']}seasons/")
    look(desk, "seasons-index")
    desk.get_by_role("link", name="Winter League").click()
    desk.get_by_role("link", name="Scoring and events").click()
    desk.get_by_label("Count only the best nights").fill("2")
    desk.get_by_role("button", name="Save the scoring").click()
    look(desk, "seasons-manage")
    organiser_page.goto(desk.url)
    look(organiser_page, "seasons-manage-phone")
    desk.get_by_role("link", name="Public table").click()
    look(desk, "seasons-table-laptop")
    desk.get_by_role("button", name="Make a PDF").click()
    pdf = desk.request.get(desk.locator("a[href$='/file/']").get_attribute("href", timeout=90_000)).body()
    assert pdf.startswith(b"%PDF")
    (tmp_path / "season.pdf").write_bytes(pdf)

    phone.goto(league["event"])
    expect(phone.get_by_text("A promo card for everyone")).to_be_visible()
    look(phone, "seasons-details")
    phone.goto(league["own"])
    expect(phone.get_by_text("League night 3")).to_be_visible()
    look(phone, "seasons-own-page")
    phone.get_by_role("link", name="What is kept about you").click()
    expect(phone.get_by_text("Mia Kowalski")).to_be_visible()
    look(phone, "seasons-kept")
    phone.go_back()
    phone.get_by_role("link", name="Your season and history").click()
    expect(phone.get_by_text("In the table you are Mia K. (2)")).to_be_visible()
    look(phone, "seasons-history")
    phone.get_by_role("link", name="Season table").click()
    expect(phone.get_by_text("The best 2 nights count.")).to_be_visible()
    look(phone, "seasons-table")

    organiser_page.goto(league["player"])
    organiser_page.get_by_text("3 earlier penalties at this store").click()
    look(organiser_page, "seasons-earlier-penalties")
    desk.goto(f"{league['store']}privacy/")
    look(desk, "seasons-absent")
    desk.get_by_label("Long Absent").uncheck()
    desk.get_by_label("I know that this cannot be undone").check()
    desk.get_by_role("button", name="Erase those ticked").click()
    expect(desk.get_by_text("1 regular is erased.")).to_be_visible()
    desk.goto(league["regular"])
    desk.get_by_role("link", name="What is kept about them").click()
    look(desk, "seasons-regular")
    desk.get_by_role("link", name="Erase them…").click()
    expect(desk.get_by_text("This reaches all 4 of their events")).to_be_visible()
    look(desk, "seasons-erase")
    desk.get_by_label("I know that this cannot be undone").check()
    desk.get_by_role("button", name="Erase", exact=True).click()
    expect(desk.get_by_text("Their details are erased.")).to_be_visible()
    phone.reload()
    expect(phone.get_by_role("rowheader", name="(erased)")).to_be_visible()
