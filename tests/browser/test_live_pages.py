"""Every page that keeps itself up to date: one person acts, and another sees it without touching anything."""

import re

import pytest
from playwright.sync_api import expect

from events.tom.writing import write_tdf
from tests.browser.floor_steps import open_table, press
from tests.browser.looking import look
from tests.events.tom.samples import tom_event, tom_pod
from tests.floorjudge.visiting import create_organiser

pytestmark = pytest.mark.browser


def sees(page, words):
    """Half a minute passes first. How the news arrives is the page's own business."""
    page.clock.fast_forward("00:30")
    expect(page.locator("main")).to_contain_text(words)


def open_in(person, path):
    page = person.context.new_page()
    page.goto(path)
    return page


def sign_in(page, username):
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill("correct horse")
    press(page, "Sign in")


class Hall:
    """An event of four, its organiser at the desk, and a judge whose phone's time can be moved on."""

    def __init__(self, site, new_phone):
        call = create_organiser(site)
        settings = {"game": "pokemon", "date": "2026-12-26", "time_zone": "UTC", "planned_rounds": 1}
        code = call("POST", "/api/events/", name="Open", cut_size=2, **settings)["code"]
        self.url, self.call = f"/e/{code}/", call
        names = ("Ada", "Bo", "Cy", "Di")
        self.players = [call("POST", f"/api/events/{code}/players/", name=name) for name in names]
        self.desk, self.judge = new_phone(), new_phone()
        self.desk.goto(f"{self.url}staff/")
        sign_in(self.desk, "organiser")
        press(self.desk, "Judge")
        self.judge.clock.install()
        self.judge.goto(self.desk.locator(".share a").first.get_attribute("href"))
        self.judge.get_by_label("Username").fill("judy")
        self.judge.get_by_label("Password", exact=True).fill("correct horse")
        self.judge.get_by_label("Password confirmation").fill("correct horse")
        press(self.judge, "Join")
        self.judge.wait_for_url("**/desk/")

    def publish(self, button):
        self.desk.goto(f"{self.url}desk/")
        press(self.desk, button)
        press(self.desk, "Publish")
        expect(self.desk.locator("#first-1")).to_be_visible()


@pytest.fixture
def hall(site, new_phone):
    return Hall(site, new_phone)


def test_the_staffs_pages_follow_the_hall(hall, new_phone):
    desk, their_desk = hall.desk, hall.judge
    floor, clock = (open_in(hall.judge, f"{hall.url}{path}/") for path in ("floor", "clock"))
    player = new_phone()
    player.goto(hall.players[0]["secret_url"])
    expect(player.get_by_text("Call a judge")).to_be_hidden()
    desk.goto(f"{hall.url}floor/zones/")
    desk.get_by_role("button", name="Turn on", exact=True).click()
    expect(player.get_by_text("Call a judge")).to_be_visible()
    hall.publish("Pair round 1")
    sees(floor, "Open 2")
    sees(clock, "Round 1")
    sees(their_desk, "Round 1")

    press(player, "Call a judge to my table")
    expect(player.get_by_text("A judge has been called")).to_be_visible()
    sees(floor, "Judge call")
    look(floor, "live-floor")
    sees(their_desk, "1 call is open")
    press(floor, "Take")
    expect(player.get_by_text("A judge has taken")).to_be_visible()
    expect(player.get_by_text("keep a hand raised")).to_be_hidden()
    floor.goto(f"{hall.url}floor/")

    clock.goto(f"{hall.url}rounds/1/")
    desk.locator("#first-1").click()
    expect(desk.get_by_text("Result in")).to_be_visible()
    sees(clock, "Result in")
    sees(floor, "Open 1")


def test_a_judge_at_a_table_sees_what_happens_to_it(hall, new_phone):
    hall.publish("Pair round 1")
    table, floor = hall.judge, open_in(hall.judge, f"{hall.url}floor/")
    names = open_table(table, hall.url, 1)
    table.get_by_label("Ask, or say what happened").fill("Half a thought")
    for player in (each for each in hall.players if each["name"] in names):
        phone = new_phone()
        phone.goto(player["secret_url"])
        press(phone, "I won")
    sees(floor, "Disputed")
    look(floor, "live-disputed")
    sees(table, "Disputed")
    hall.desk.locator("#first-1").click()
    sees(table, "Result in")
    hall.desk.locator("#first-2").click()
    sees(table, "Finished")
    look(table, "live-table")
    expect(table.get_by_label("Ask, or say what happened")).to_have_value("Half a thought")


def test_a_call_that_another_tab_gets_through_frees_its_own(hall):
    hall.publish("Pair round 1")
    table = hall.judge
    open_table(table, hall.url, 1)
    table.route(
        table.url, lambda route: route.abort() if route.request.method == "POST" else route.fallback()
    )
    table.get_by_role("button", name="+3").click()
    press(table, "Save")
    expect(table.locator("#kept .warning")).to_be_visible()
    open_in(table, f"{hall.url}floor/")
    expect(table.get_by_role("heading", name="Earlier calls at this table")).to_be_visible()
    expect(table.locator("#kept .warning")).to_be_hidden()


def test_a_report_with_no_network_is_sent_when_it_returns(hall, new_phone):
    hall.publish("Pair round 1")
    phone = new_phone()
    phone.goto(hall.players[0]["secret_url"])
    phone.context.set_offline(True)
    press(phone, "I won")
    press(phone, "I lost")
    expect(phone.locator("#connection")).to_be_in_viewport()
    expect(phone.locator("#connection")).to_contain_text("it is sent when the network returns")
    look(phone, "report-waiting")
    phone.context.set_offline(False)
    expect(phone.get_by_role("button", name="✓ I lost")).to_be_visible()
    expect(phone.locator("#connection")).to_be_hidden()


def test_a_page_that_holds_news_back_says_so(hall):
    hall.publish("Pair round 1")
    clock = hall.desk.context.new_page()
    clock.clock.install()
    clock.goto(f"{hall.url}clock/")
    clock.get_by_text("Change this round's length").click()
    hall.call("POST", f"/api{hall.url.replace('/e/', '/events/')}rounds/1/start/")
    clock.clock.run_for("00:40")
    expect(clock.get_by_text("There is news")).to_be_visible()
    look(clock, "held-back")
    press(clock, "Show it now", "link")
    expect(clock.get_by_role("button", name="Pause")).to_be_visible()


def test_the_halls_pages_follow_the_desk(hall, new_phone):
    desk, seat = hall.desk, new_phone()
    seat.clock.install()
    seat.goto(hall.players[0]["secret_url"])
    paths = ("pairings", "projector", "standings", "bracket")
    pairings, projector, standings, bracket = (open_in(seat, f"{hall.url}{path}/") for path in paths)
    hall.publish("Pair round 1")
    sees(seat, re.compile("Table [12]"))
    sees(pairings, "Round 1 pairings")
    sees(projector, "against Ada")
    pairings.get_by_role("searchbox", name="Find your name").press_sequentially("Ad")
    for table in (1, 2):
        desk.locator(f"#first-{table}").click()
        expect(desk.get_by_text("Result in")).to_have_count(table)
    sees(standings, "Standings after round 1")
    hall.publish("Pair the top cut")
    sees(bracket, "Final")
    sees(pairings, "Round 2 (Final) pairings")
    pairings.keyboard.type("a")
    expect(pairings.get_by_role("searchbox", name="Find your name")).to_have_value("Ada")


def test_the_tom_page_follows_an_upload_from_elsewhere(hall):
    settings = {"game": "pokemon", "date": "2026-12-26", "time_zone": "UTC", "level": "challenge"}
    tom = f"/e/{hall.call('POST', '/api/events/', name='Cup', **settings)['code']}/tom/"
    hall.judge.context.clear_cookies()
    hall.judge.goto(tom)
    sign_in(hall.judge, "organiser")
    hall.desk.goto(tom)
    content = write_tdf(tom_event("ABCD", tom_pod("ABCD", "A>B C>D")))
    hall.desk.get_by_label("File").first.set_input_files({"name": "a.tdf", "mimeType": "", "buffer": content})
    press(hall.desk, "Upload")
    expect(hall.desk.get_by_text("Enter this in TOM")).to_be_visible()  # by way of the job's own live page
    sees(hall.judge, "Enter this in TOM")


def test_someone_signed_out_or_removed_is_told_so(hall):
    judge, banner = hall.judge, hall.judge.locator("#connection")
    hall.publish("Pair round 1")
    judge.goto(f"{hall.url}rounds/1/")
    judge.context.clear_cookies(name="sessionid")
    judge.clock.fast_forward("00:30")
    expect(banner).to_contain_text("You are signed out")
    look(judge, "live-signed-out")
    judge.locator("#first-1").click()
    expect(judge.get_by_text("It is kept here: sign in again")).to_be_visible()
    expect(judge.locator("main")).to_have_count(1)
    judge.on("dialog", lambda dialog: dialog.accept())
    judge.reload()
    sign_in(judge, "judy")
    expect(judge.locator("#first-1")).to_have_attribute("aria-pressed", "true")

    hall.desk.goto(f"{hall.url}staff/")
    press(hall.desk, "Remove")
    expect(hall.desk.get_by_text("judy")).to_be_hidden()
    judge.locator("#second-1").click()
    expect(judge.locator("#slip-log")).to_contain_text("You are not on this event's staff")
    expect(judge.get_by_text("Wi-Fi")).to_be_hidden()
