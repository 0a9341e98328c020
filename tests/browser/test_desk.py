"""The desk on a laptop: a full hall's rows, slips at speed, three divisions and two scorekeepers."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.floor_steps import press
from tests.browser.looking import look
from tests.served import wait_until

pytestmark = pytest.mark.browser

SCREEN = {"width": 1366, "height": 768}
LAPTOP = {
    "viewport": SCREEN,
    "screen": SCREEN,
    "is_mobile": False,
    "has_touch": False,
    "device_scale_factor": 1,
}
GIVEN = ["Amber", "Basalt", "Cedar", "Dune", "Émile", "Fern", "Garnet", "Hazel", "Indigo", "Juniper", "桜"]
FAMILY = ["Alder", "Birch", "Damson", "Elm", "Gorse", "Hawthorn", "Larch", "Maple", "Nettle", "Rowan"]
NAMES = [f"{given} {family}" for family in FAMILY for given in GIVEN]
SLIPS = {
    "1": ("first", None),
    "2": ("second", None),
    "3": ("tie", None),
    "4": ("double-loss", None),
    "2-1": ("first", [2, 1]),
    "0-2": ("second", [0, 2]),
    "1-1": ("tie", [1, 1]),
}


class Cup:
    """An event that is set up, and afterwards read, over the API."""

    def __init__(self, page, **settings):
        credentials = {"username": "organiser", "password": "correct horse"}
        self.request, self.base = page.request, "/api/events/"
        self.token = self.request.post("/api/token/", data=credentials).json()["token"]
        fields = {
            "name": "Winter Cup",
            "game": "pokemon",
            "date": "2026-12-26",
            "time_zone": "UTC",
            "best_of": 3,
        }
        code = self.call("POST", "", **fields, **settings)["code"]
        self.base, self.url = f"/api/events/{code}/", f"/e/{code}/"

    def call(self, method, path, **body):
        headers = {"Authorization": f"Token {self.token}"}
        response = self.request.fetch(self.base + path, method=method, headers=headers, data=body or None)
        assert response.ok, response.text()
        return response.json() if response.body() else None

    def start(self, number):
        self.call("POST", f"rounds/{number}/pair/")
        wait_until(lambda: len(self.call("GET", "rounds/")) == number, "the pairings")
        self.call("POST", "start/", rounds=[{"pod": 1, "number": number}])

    def results(self, number=1):
        matches = self.call("GET", f"rounds/{number}/")["matches"]
        return {each["table"]: (each["outcome"], each["games"]) for each in matches if each["table"]}


@pytest.fixture
def new_laptop(organiser_page, new_phone):
    return lambda: new_phone(**LAPTOP, storage_state=organiser_page.context.storage_state())


def in_round_one(page, players):
    cup = Cup(page)
    cup.call("POST", "players/names/", names="\n".join(NAMES[:players]))
    cup.start(1)
    return cup


def shot(page, name):
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        look(page, f"desk-{name}-{scheme}")


def is_pressed(page, button):
    expect(page.locator(button)).to_have_attribute("aria-pressed", "true")


def test_fifty_slips_at_five_keys_a_second_over_a_slow_line_and_then_fifteen_tables_in_view(new_laptop):
    page = new_laptop()
    cup = in_round_one(page, 101)
    page.goto(f"{cup.url}rounds/1/")
    line = page.context.new_cdp_session(page)
    line.send("Network.enable")
    speed = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    line.send("Network.emulateNetworkConditions", {**speed, "latency": 1000})
    chance = random.Random(1)
    slips = {table: chance.choice(list(SLIPS)) for table in chance.sample(range(1, 51), 50)}
    page.keyboard.type("".join(f"{table}\n{typed}\n" for table, typed in slips.items()), delay=200)
    expect(page.locator("#round-progress")).to_contain_text("Finished", timeout=90_000)
    assert cup.results() == {table: SLIPS[typed] for table, typed in slips.items()}
    expect(page.locator("#table")).to_be_focused()

    line.send("Network.emulateNetworkConditions", {**speed, "latency": 0})
    press(page, "Pair round 2")
    expect(page.get_by_role("heading", name="Draft")).to_be_visible()
    shot(page, "draft")
    press(page, "Publish and start")
    expect(page.locator("#table")).to_be_focused()
    page.keyboard.type("1\n2-1\n2\n2 d1\n4\n3\n7\n")
    cup.call("POST", "rounds/2/tables/3/extensions/", minutes=4)
    expect(page.locator("#table-3")).to_contain_text("+4 min")
    expect(page.locator("#table-2")).to_contain_text("Dropped")
    page.evaluate("scrollTo(0, 0)")
    for table in range(1, 16):
        expect(page.locator(f"#table-{table}")).to_be_in_viewport(ratio=1)
    shot(page, "round")


def test_three_divisions_start_with_two_presses(new_laptop, organiser_page):
    page = new_laptop()
    cup = Cup(page, by_division=True)
    for at, name in enumerate(NAMES[:18]):
        cup.call("POST", "players/", name=name, birth_year=(2017, 2012, 1990)[at % 3])
    page.goto(f"{cup.url}desk/")
    for number in (1, 2):
        shot(page, f"pair-{number}")
        press(page, f"Pair round {number}")
        expect(page.get_by_text("Ready to start")).to_be_visible()
        shot(page, "start")
        press(page, "Publish and start all")
        expect(page.get_by_role("timer")).to_be_visible()
        started = [each["started_at"] for each in cup.call("GET", "rounds/") if each["number"] == number]
        assert started == [started[0]] * 3
        assert started[0]
        page.keyboard.type("\n1\n" * (9 if number == 1 else 2), delay=20)
        expect(page.locator("#slip-log .warning")).to_have_count(0)
    shot(page, "divisions")
    for path in ("desk", "rounds/2", "rounds/1", "slips", "settings", "clock"):
        for size, each in (("laptop", page), ("phone", organiser_page)):
            each.goto(f"{cup.url}{path}/")
            shot(each, f"{path.replace('/', '-')}-{size}")


def test_two_scorekeepers_a_cut_network_and_back_lose_nothing(new_laptop):
    mine, theirs = new_laptop(), new_laptop()
    cup = in_round_one(mine, 16)
    for page in (mine, theirs):
        page.goto(f"{cup.url}rounds/1/")
        page.on("dialog", lambda dialog: dialog.accept())

    # Their results arrive in the middle of my slip, and then while my focus is on the row that they change.
    mine.keyboard.type("1\n2-")
    theirs.click("#second-2")
    is_pressed(mine, "#second-2")
    mine.keyboard.type("1\n")
    is_pressed(theirs, "#games-1-2-1")
    for key in ("ArrowDown", "ArrowDown", "ArrowRight"):
        mine.keyboard.press(key)
    theirs.click("#first-4")
    is_pressed(mine, "#first-4")
    expect(mine.locator("#second-4")).to_be_focused()
    for key in ("ArrowUp", "Enter"):
        mine.keyboard.press(key)
    mine.click("#games-3-0-2")
    is_pressed(theirs, "#games-3-0-2")

    # With my network cut, I enter two tables and correct one. They enter the other differently.
    mine.context.set_offline(True)
    for button in ("#first-5", "#first-6", "#tie-6"):
        mine.click(button)
    expect(mine.get_by_text("It is kept here")).to_have_count(3)
    theirs.click("#second-5")
    is_pressed(theirs, "#second-5")
    mine.context.set_offline(False)
    is_pressed(theirs, "#tie-6")
    expect(mine.locator("#slip-log .error")).to_contain_text("changed this result while you were looking")
    expect(mine.locator("#table-5")).to_contain_text("Not saved")
    shot(mine, "refused")

    # A finished table leaves the outstanding ones, but not from under the pointer.
    mine.get_by_role("link", name="Outstanding").click()
    mine.hover("#first-8")
    before = mine.locator("#first-8").bounding_box()
    theirs.click("#first-7")
    expect(mine.get_by_role("link", name="Outstanding 1")).to_be_visible()
    assert mine.locator("#first-8").bounding_box() == before
    mine.mouse.move(5, 5)
    expect(mine.locator(".match")).to_have_count(1)
    mine.click("#second-8")
    mine.go_back()
    is_pressed(mine, "#second-8")
    expect(mine.locator("#slip-log .error")).to_contain_text("Table 5")
    winners = ["first", "second", "second", "first", "second", "tie", "first", "second"]
    games = {1: [2, 1], 3: [0, 2]}
    assert cup.results() == {table: (each, games.get(table)) for table, each in enumerate(winners, 1)}


def test_a_page_left_open_follows_its_draft_and_never_scores_the_next_round(new_laptop, new_phone):
    page = new_laptop()
    cup = Cup(page)
    phone = new_phone()
    phone.goto(
        cup.call("POST", "players/", name="Juan Carlos Rodríguez Hernández de la Fuente")["secret_url"]
    )
    cup.call("POST", "players/names/", names="\n".join(NAMES[:3]))
    page.goto(f"{cup.url}desk/")
    press(page, "Pair round 1")
    expect(page.get_by_role("heading", name="Draft")).to_be_visible()
    cup.call("POST", "rounds/1/publish/")
    expect(page.locator("#table")).to_be_visible()
    press(phone, "I won 2–1")
    expect(page.get_by_text("1 report")).to_be_visible()
    shot(phone, "phone-report")
    page.locator(".match", has_text="1 report").locator("summary").click()
    shot(page, "menu")
    page.keyboard.press("Escape")
    page.keyboard.type("1\n1\n2\n1\n1\n")
    expect(page.locator("#round-progress")).to_contain_text("Finished")
    cup.start(2)
    page.keyboard.type("2\n")
    expect(page.locator("#slip-log .error")).to_contain_text("Other players are at this table")
    page.keyboard.type("1\n2\n")
    expect(page.locator("#slip-log .error")).to_have_count(2)
    assert cup.results(2) == {1: ("", None), 2: ("", None)}

    expect(page.locator("#reason-1")).to_be_attached()
    page.click("#second-1")
    page.keyboard.type("The slip was")
    shot(page, "correction")
    cup.call("POST", "rounds/1/tables/2/result/", outcome="tie", version=1, reason="Misread")
    is_pressed(page, "#tie-2")
    page.keyboard.type(" misread")
    expect(page.locator("#reason-1")).to_have_value("The slip was misread")
    page.click("#second-1")
    is_pressed(page, "#second-1")


def test_a_late_correction_and_a_drop_are_made_from_the_row(new_laptop):
    page = new_laptop()
    cup = Cup(page, planned_rounds=4)
    cup.call("POST", "players/names/", names="\n".join(NAMES[:8]))
    for number in (1, 2):
        cup.start(number)
        for table in range(1, 5):
            cup.call("POST", f"rounds/{number}/tables/{table}/result/", outcome="first", version=0)
    cup.start(3)
    page.goto(f"{cup.url}rounds/1/")
    page.click("#second-1")
    page.keyboard.type("The slip was misread\n")
    expect(page.locator("#table-1 [name=override]")).to_be_focused()
    shot(page, "override")
    page.keyboard.type(" \n")
    is_pressed(page, "#second-1")
    assert cup.results()[1] == ("second", None)

    page.goto(f"{cup.url}rounds/3/")
    page.click("#more-2")
    shot(page, "drop")
    page.get_by_role("button", name="Drop").first.click()
    expect(page.locator("#table-2")).to_contain_text("Dropped")


def test_only_a_failed_write_is_said_to_be_unsaved(new_laptop):
    page = new_laptop()
    page.goto("/")
    banner = page.locator("#connection")

    def ask(verb):
        page.evaluate("verb => htmx.ajax(verb, '/asked/', { swap: 'none' }).catch(() => {})", verb)

    page.route("**/asked/", lambda route: route.abort())
    ask("GET")
    expect(banner).to_have_text("The site did not answer. Check the Wi-Fi and try again.")
    ask("POST")
    expect(banner).to_contain_text("may not be saved")
    page.route("**/asked/", lambda route: route.fulfill(headers={"HX-Redirect": "#next"}))
    ask("GET")
    expect(banner).to_be_hidden()
