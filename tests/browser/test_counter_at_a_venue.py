import pytest
from playwright.sync_api import expect

from tests.browser.league_steps import Script, fill_in, open_a_league, repeat_last_week
from tests.browser.test_venue import browser, on_the_wifi, press, site  # noqa: F401
from tests.builders import sample_list

pytestmark = pytest.mark.browser


def test_a_phone_that_registered_over_https_checks_in_over_plain_http(organiser_page, new_phone):
    desk, phone = organiser_page, new_phone(ignore_https_errors=True)
    counter = on_the_wifi(open_a_league(desk))
    phone.goto(counter)
    press(phone, "Register", "link")
    press(phone, "Open the form", "link")
    fill_in(phone, "Mia Keller", 2016, list_text=sample_list("pokemon"))
    Script(desk).let_a_week_pass()
    desk.goto("/")
    repeat_last_week(desk)

    schemes = set()
    phone.on("request", lambda request: schemes.add(request.url.partition(":")[0]))
    phone.goto(counter)
    assert "Keller" not in phone.content()
    press(phone, "Check in with this list")
    expect(phone.get_by_text("Mia K. is checked in")).to_be_visible()
    expect(desk.get_by_text("1 of 1 checked in")).to_be_visible()
    assert schemes == {"http"}
