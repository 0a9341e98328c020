"""What a real browser does with a stream, and without one."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.looking import look
from tests.floorjudge.visiting import create_organiser, finished
from tests.served import serve

pytestmark = pytest.mark.browser


def requests_of(page):
    sent = []
    page.on("request", lambda request: request.resource_type in ("xhr", "document") and sent.append(request))
    return sent


def test_seats_are_pushed_and_outlast_a_blocked_stream_and_a_restart(site, new_phone, tmp_path):
    call = create_organiser(site)
    made = call("POST", "/api/events/", name="Open", game="palworld", date="2026-12-26", time_zone="UTC")
    event = f"/api/events/{made['code']}"
    ada, bo, blocked = new_phone(), new_phone(), new_phone()
    blocked.route("**/stream/", lambda route: route.abort())
    blocked.clock.install()
    blocked.goto(f"/e/{made['code']}/pairings/")
    links = [call("POST", f"{event}/players/", name=name)["secret_url"] for name in ("Ada", "Bo")]
    for page, link in zip((ada, bo), links, strict=True):
        with page.expect_response("**/stream/*"):
            page.goto(link)
    sent = requests_of(ada)

    finished(call, call("POST", f"{event}/rounds/1/pair/"))
    call("POST", f"{event}/rounds/1/publish/")
    expect(ada.locator(".table-number")).to_have_text("Table 1")
    ada.get_by_role("button", name="I won").click()
    expect(ada.get_by_text("Waiting for your opponent")).to_be_visible()
    expect(bo.get_by_text("To agree, press “I lost”")).to_be_visible()
    look(bo, "pushed-seat")
    assert [request.method for request in sent] == ["POST"]
    blocked.clock.fast_forward("00:20")
    expect(blocked.get_by_text("Round 1 pairings")).to_be_visible()

    site.process.terminate()
    site.process.wait(timeout=20)
    assert "graceful shutdown" not in site.output  # as uvicorn says when a response would not end
    expect(ada.get_by_text("lost touch")).to_be_visible()
    expect(ada.locator("#connection")).to_be_hidden()
    look(ada, "lost-touch")
    with serve(tmp_path, "--port", str(urlsplit(site.url).port)):
        bo.get_by_role("button", name="I lost").click()
        expect(ada.get_by_role("cell", name="Win")).to_be_visible()
        expect(ada.get_by_text("lost touch")).to_be_hidden()
        assert "document" not in [request.resource_type for request in sent]

        # More windows than a browser has connections to one host.
        windows = [ada.context.new_page() for _ in range(7)]
        for window in windows:
            window.goto(f"/e/{made['code']}/projector/")
        call("PATCH", f"{event}/", name="Renamed")
        for window in windows:
            expect(window.get_by_role("heading", name="Renamed")).to_be_visible()
