"""The counter, on a small phone with poor Wi-Fi."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.looking import look
from tests.browser.test_alerts import LAPTOP, sign_in
from tests.floorjudge.visiting import create_organiser

pytestmark = pytest.mark.browser


def test_a_claim_is_approved_on_the_roster_and_a_check_in_outlasts_a_cut_network(site, new_phone):
    call, today = create_organiser(site), datetime.now(UTC).date()
    event = call("POST", "/api/events/", name="League", game="pokemon", date=str(today), time_zone="UTC")
    call("POST", f"/api/events/{event['code']}/players/names/", names="Jon Smith")
    desk, jon = sign_in(new_phone(**LAPTOP)), new_phone()
    desk.goto(f"/e/{event['code']}/players/")
    jon.goto(f"/e/{event['code']}/?counter={event['store']}")
    jon.get_by_label("Full name").fill("Jon Smith")
    jon.get_by_label("Year of birth").fill(str((today - timedelta(days=40 * 365)).year))
    jon.get_by_role("button", name="Register").click()
    for answer in ("Yes, get my page", "No, register me"):
        expect(jon.get_by_role("button", name=answer)).to_be_in_viewport(ratio=1)
    look(jon, "counter-question")
    jon.get_by_role("button", name="Yes, get my page").click()
    expect(desk.get_by_label("The player is an adult")).not_to_be_checked()
    look(desk, "roster-request")
    desk.get_by_role("button", name="Approve").click()
    jon.get_by_role("button", name="Go to my page").click()
    expect(jon.get_by_text("In pairings and standings you are Jon S.")).to_be_visible()

    jon.goto(f"/s/{event['store']}/")
    jon.context.set_offline(True)
    jon.get_by_role("button", name="Check in").click()
    expect(jon.get_by_text("there is no connection")).to_be_visible()
    look(jon, "counter-offline")
    jon.context.set_offline(False)
    expect(jon.get_by_text("Jon S. is checked in.")).to_be_visible(timeout=15_000)
