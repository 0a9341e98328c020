"""Announcements, sounds and notifications on pages that are left open."""

import pytest
from playwright.sync_api import expect

from tests.browser.looking import look
from tests.browser.test_pushing import requests_of
from tests.floorjudge.visiting import create_organiser, finished

pytestmark = pytest.mark.browser

LAPTOP = {"viewport": {"width": 1366, "height": 768}, "is_mobile": False, "device_scale_factor": 1}
# Each alert is known by how many times it buzzes.
TABLE, TIME, CALL, ANNOUNCEMENT = 2, 3, 4, 1
LISTEN = """
    Object.assign(window, { tones: 0, buzzes: [] });
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };
    navigator.vibrate = (pattern) => buzzes.push((pattern.length + 1) / 2);
"""
# The headless browser shows none, whatever is granted.
ALLOW_NOTIFICATIONS = """
    window.notified = [];
    Object.defineProperty(Notification, "permission", { value: "granted" });
    ServiceWorkerRegistration.prototype.showNotification = async (title) => notified.push(title);
"""
PUT_AWAY = """
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
"""


def sign_in(page):
    page.goto("/account/sign-in/")
    page.get_by_label("Username").fill("organiser")
    page.get_by_label("Password").fill("correct horse")
    page.get_by_role("button", name="Sign in").click()
    return page


def listening(page, address):
    page.add_init_script(LISTEN)
    with page.expect_response(lambda response: "/stream/" in response.url):
        page.goto(address)
    return page


def turn_on_sound(page):
    page.locator(".event-head").click()
    expect(page.get_by_text("Sound is on")).to_be_visible()


def has_buzzed(page, *alerts):
    for _ in range(200):
        if len(page.evaluate("buzzes")) >= len(alerts):
            break
        page.wait_for_timeout(100)
    assert page.evaluate("buzzes") == list(alerts)


@pytest.fixture
def night(site):
    """Gives the API, the event's address there and as a page, and two players' links."""
    call = create_organiser(site)
    code = call("POST", "/api/events/", name="League", game="pokemon", date="2026-12-26", time_zone="UTC")[
        "code"
    ]
    links = [call("POST", f"/api/events/{code}/players/", name=name)["secret_url"] for name in ("Ada", "Bo")]
    return (
        lambda method, path, **body: call(method, f"/api/events/{code}/{path}", **body),
        call,
        f"/e/{code}/",
        links,
    )


def test_an_announcement_reaches_phones_and_the_projector_with_no_page_load(night, new_phone):
    api, _call, event, links = night
    ada, bo = listening(new_phone(), links[0]), listening(new_phone(), links[1])
    screen, desk = listening(new_phone(**LAPTOP), f"{event}projector/"), sign_in(new_phone())
    expect(ada.get_by_text("No sound until you tap")).to_be_visible()
    look(ada, "alerts-locked")
    turn_on_sound(ada)
    bo.get_by_role("button", name="Mute").click()
    sent = [requests_of(page) for page in (ada, bo, screen)]

    desk.goto(f"{event}announce/")
    desk.get_by_label("Announcement").fill("Lunch until 13:30 <b>")
    desk.get_by_role("button", name="Post").click()
    for page in (ada, bo, screen):
        expect(page.locator(".announcements")).to_contain_text("Lunch until 13:30 <b>")
    assert sent == [[], [], []]
    has_buzzed(ada, ANNOUNCEMENT)
    assert (ada.evaluate("tones"), bo.evaluate("[tones, buzzes]")) == (2, [0, []])
    for name, page in {"phone": ada, "projector": screen, "posting": desk}.items():
        look(page, f"announcement-{name}")

    api("PATCH", "", name="Renamed")  # the projector draws itself again, around its announcements
    expect(screen.get_by_role("heading", name="Renamed")).to_be_visible()
    bo.goto(f"{event}pairings/")
    bo.go_back()
    expect(bo.get_by_role("button", name="Unmute")).to_be_visible()
    ada.context.set_offline(True)
    desk.get_by_role("button", name="Take down").click()
    api("POST", "announcements/", text="Round 2 at 14:00")
    for page in (bo, screen):
        expect(page.locator(".announcements li span")).to_have_text(["Round 2 at 14:00"])
    ada.context.set_offline(False)
    expect(ada.locator(".announcements li span")).to_have_text(["Round 2 at 14:00"])


def test_a_new_table_a_call_and_time_each_sound_once(night, new_phone):
    api, call, event, links = night
    ada, bo, judge = new_phone(), new_phone(), sign_in(new_phone())
    ada.add_init_script(ALLOW_NOTIFICATIONS)
    bo.clock.install()
    judge.goto(f"{event}floor/zones/")
    judge.locator("button[name=allow]").click()
    listening(ada, links[0])
    bo.goto(links[1])
    listening(bo, f"{event}standings/")
    listening(judge, f"{event}players/")
    for page in (ada, bo, judge):
        turn_on_sound(page)
    ada.evaluate(PUT_AWAY)

    finished(call, api("POST", "rounds/1/pair/"))
    api("POST", "rounds/1/publish/")
    has_buzzed(ada, TABLE)
    assert ada.evaluate("notified") == ["Round 1 · Table 1"]
    has_buzzed(bo, TABLE)
    look(bo, "alert-on-standings")
    bo.get_by_role("link", name="Round 1 · Table 1").click()
    expect(bo.locator(".table-number")).to_have_text("Table 1")

    bo.get_by_role("button", name="Call a judge").click()
    has_buzzed(judge, CALL)
    look(judge, "alert-for-a-call")
    judge.get_by_role("link", name="Judge call: Table 1").click()
    expect(judge.get_by_role("heading", level=1)).to_contain_text("Table 1")
    judge.go_back()
    expect(judge.get_by_role("link", name="Judge call: Table 1")).to_be_visible()
    has_buzzed(judge)

    turn_on_sound(bo)
    api("POST", "rounds/1/start/")
    expect(bo.locator(".clock[data-ticking]")).to_be_visible()
    bo.context.set_offline(True)
    bo.clock.fast_forward(api("GET", "rounds/1/")["minutes"] * 60_000)
    has_buzzed(bo, TIME)


def test_a_page_whose_stream_is_held_back_still_hears(night, new_phone):
    api, call, _event, links = night
    ada = new_phone()
    ada.route(lambda url: "/stream/" in url and "once" not in url, lambda route: route.abort())
    ada.add_init_script(LISTEN)
    ada.clock.install()
    ada.goto(links[0])
    turn_on_sound(ada)
    finished(call, api("POST", "rounds/1/pair/"))
    api("POST", "rounds/1/publish/")
    api("POST", "announcements/", text="Lunch")
    ada.clock.fast_forward("00:21")
    expect(ada.locator(".announcements")).to_contain_text("Lunch")
    has_buzzed(ada, TABLE, ANNOUNCEMENT)
