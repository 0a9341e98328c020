"""What a real browser does with a 304."""

import pytest
from playwright.sync_api import expect

from tests.floorjudge.visiting import create_organiser, finished

pytestmark = pytest.mark.browser


def poll(page):
    with page.expect_response(lambda response: "hx-request" in response.request.headers) as answered:
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    return answered.value.status


def test_an_unchanged_poll_leaves_the_page_alone_and_news_replaces_it(site, new_phone):
    call = create_organiser(site)
    made = call("POST", "/api/events/", name="Open", game="palworld", date="2026-12-26", time_zone="UTC")
    event = f"/api/events/{made['code']}"
    ada, _ = (call("POST", f"{event}/players/", name=name) for name in ("Ada", "Bo"))
    seat, pairings = new_phone(), new_phone()
    seat.goto(ada["secret_url"])
    pairings.goto(f"/e/{made['code']}/pairings/")
    assert [poll(page) for page in (seat, pairings, seat, pairings)] == [304] * 4

    finished(call, call("POST", f"{event}/rounds/1/pair/"))
    call("POST", f"{event}/rounds/1/publish/")
    for page, news in ((seat, "Table 1"), (pairings, "Round 1 pairings")):
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.get_by_text(news)).to_be_visible()
        expect(page.locator(".htmx-settling, .htmx-added")).to_have_count(0)
        assert [poll(page), poll(page)] == [304, 304]
        expect(page.get_by_text(news)).to_be_visible()
        expect(page.locator("#connection")).to_be_hidden()
