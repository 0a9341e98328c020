"""A projector and a phone that are left open through an event."""

import pytest
from playwright.sync_api import expect

from tests.browser.looking import look
from tests.floorjudge.visiting import create_organiser, finished

pytestmark = pytest.mark.browser

PROJECTOR = {"viewport": {"width": 1920, "height": 1080}, "is_mobile": False, "device_scale_factor": 1}


def test_a_screen_keeps_its_letters_and_a_phone_its_search(site, new_phone):
    call = create_organiser(site)
    settings = {"game": "palworld", "date": "2026-12-26", "time_zone": "UTC", "planned_rounds": 2}
    code = call("POST", "/api/events/", name="Open", **settings)["code"]
    event = f"/api/events/{code}"
    call("POST", f"{event}/players/names/", names="Ann Lee\nBo Park\nMia Keller\nZoë Day")

    def publish(number):
        finished(call, call("POST", f"{event}/rounds/{number}/pair/"))
        call("POST", f"{event}/rounds/{number}/publish/")

    def score(number, table):
        match = call("GET", f"{event}/rounds/{number}/")["matches"][table - 1]
        address = f"{event}/rounds/{number}/tables/{table}/result/"
        call("POST", address, outcome="first", version=match["version"])

    publish(1)
    screen, phone = new_phone(**PROJECTOR), new_phone()
    screen.goto(f"/e/{code}/projector/")
    screen.get_by_role("button", name="Screens").click()
    screen.get_by_role("link", name="A–B").click()
    expect(screen.locator(".names strong")).to_have_text(["Ann L.", "Bo P."])
    phone.goto(f"/e/{code}/pairings/")
    phone.get_by_role("searchbox", name="Find your name").fill("mia keller")
    phone.keyboard.press("Enter")
    expect(phone.locator("tbody th")).to_have_text(["Mia K. 0–0–0"])

    call("POST", f"{event}/announcements/", text="Lunch until 13:30")
    call("POST", f"{event}/rounds/1/tables/1/extensions/", minutes=3)
    expect(screen.get_by_text("Table 1 +3")).to_be_visible()
    score(1, 1)
    expect(screen.get_by_text("Table 1 +3")).to_be_hidden()
    expect(screen.get_by_text("Lunch until 13:30").first).to_be_visible()
    score(1, 2)
    publish(2)
    expect(screen.get_by_role("heading", name="Round 2")).to_be_visible()
    expect(screen.locator(".names strong")).to_have_text(["Ann L.", "Bo P."])
    expect(phone.get_by_role("heading", name="Round 2 pairings")).to_be_visible()

    phone.get_by_role("link", name="1", exact=True).click()
    expect(phone.locator("tbody .result")).to_have_count(1)
    phone.get_by_role("link", name="Mia K.").click()
    expect(phone.locator(".path li")).to_have_count(2)
    phone.go_back()
    expect(phone.get_by_role("heading", name="Round 1 pairings")).to_be_visible()

    for table in (1, 2):
        score(2, table)
    expect(screen.get_by_role("heading", name="Final standings")).to_be_visible()
    expect(screen.locator(".names strong")).to_have_count(4)
    look(screen, "projector-final")


def test_a_phone_keeps_its_page_which_follows_the_event_to_its_end(site, new_phone):
    call = create_organiser(site)
    settings = {"game": "palworld", "date": "2026-12-26", "time_zone": "UTC", "planned_rounds": 1}
    code = call("POST", "/api/events/", name="Open", **settings)["code"]
    event, phone = f"/api/events/{code}", new_phone()
    call("POST", f"{event}/players/names/", names="Ann Lee")
    phone.goto(f"/e/{code}/")
    phone.get_by_label("Full name").fill("Mia Keller")
    phone.get_by_role("button", name="Register").click()
    expect(phone.locator("input[name=is_own_device]:invalid")).to_have_count(2)
    phone.get_by_label("This is my own phone").check()
    look(phone, "whose-device")
    phone.get_by_role("button", name="Register").click()
    expect(phone.get_by_text("You are registered")).to_be_visible()

    finished(call, call("POST", f"{event}/rounds/1/pair/"))
    call("POST", f"{event}/rounds/1/publish/")
    expect(phone.get_by_text("The list deadline has passed")).to_be_visible()
    expect(phone.get_by_role("button", name="Save list")).to_be_hidden()
    expect(phone.get_by_text("You are registered")).to_be_hidden()
    phone.get_by_role("link", name="Pairings").click()
    phone.get_by_role("link", name="My page", exact=True).click()
    match = call("GET", f"{event}/rounds/1/")["matches"][0]
    call("POST", f"{event}/rounds/1/tables/1/result/", outcome="first", version=match["version"])
    expect(phone.locator(".seat")).to_contain_text("Final standings")
    look(phone, "final-place")
