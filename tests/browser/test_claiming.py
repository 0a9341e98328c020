"""Players claim their names, and judges join by one code, while the desk's page stays open."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.looking import look
from tests.browser.test_alerts import LAPTOP, sign_in
from tests.floorjudge.visiting import create_organiser

pytestmark = pytest.mark.browser

NAMES = ["Noa Brandt", "佐藤花子", "佐藤太郎", "Juan Carlos Rodríguez Hernández de la Fuente", "Mia Keller"]


@pytest.fixture
def event(site):
    call, today = create_organiser(site), datetime.now(UTC).date().isoformat()
    code = call("POST", "/api/events/", name="League", game="pokemon", date=today, time_zone="UTC")["code"]
    call("POST", f"/api/events/{code}/players/names/", names="\n".join(NAMES))
    return f"/e/{code}/"


def request_from(phone, desk):
    number = phone.locator(".showing .number").inner_text()
    return desk.locator(".requests li").filter(has_text=number)


def test_the_desk_approves_the_right_phone_with_one_tap(event, new_phone):
    desk, noa, other, hanako = sign_in(new_phone(**LAPTOP)), new_phone(), new_phone(), new_phone()
    desk.goto(f"{event}desk/")
    for phone, name in ((other, "Noa B."), (noa, "Mia K."), (hanako, "佐藤…")):
        phone.goto(f"{event}claim/")
        look(phone, "claim-find")
        phone.get_by_role("button", name=name).click()
    noa.go_back()
    noa.get_by_role("button", name="Noa B.").click()
    expect(request_from(noa, desk)).to_contain_text("Another phone asks")
    expect(desk.locator(".requests li")).to_have_count(3)
    look(noa, "claim-waiting")
    look(desk, "claim-desk")

    noa.context.set_offline(True)
    request_from(noa, desk).get_by_role("button", name="Approve").click()
    expect(other.get_by_text("did not approve")).to_be_visible()
    expect(noa.get_by_text("lost touch")).to_be_visible()
    noa.context.set_offline(False)
    noa.get_by_role("button", name="Go to my page").click()
    expect(noa.get_by_role("heading", level=1)).to_contain_text("Noa")

    desk.goto(f"{event}claims/")
    look(desk, "claims-page")
    request_from(hanako, desk).get_by_role("button", name="佐藤花子").click()
    hanako.get_by_role("button", name="Go to my page").click()
    expect(hanako.get_by_role("heading", level=1)).to_contain_text("佐藤花子")


def test_registering_leads_to_the_desk_and_a_printed_code_works_once(event, new_phone):
    desk, mia, noa, finder = sign_in(new_phone()), new_phone(), new_phone(), new_phone()
    desk.goto(f"{event}claims/")
    mia.goto(event)
    mia.get_by_label("Full name").fill("Mia Keller")
    mia.locator("textarea[name=text]").fill("4 Ultra Ball MEG 131")
    mia.get_by_label("This is my own phone").check()
    mia.get_by_role("button", name="Register").click()
    expect(mia.get_by_text("“Mia K.” is on the list already")).to_be_visible()
    look(mia, "claim-question")
    mia.get_by_role("button", name="Yes, get my page").click()
    expect(request_from(mia, desk)).to_be_visible()
    look(desk, "claims-page-phone")
    request_from(mia, desk).get_by_role("button", name="Approve").click()
    mia.get_by_role("button", name="Go to my page").click()
    expect(mia.locator("textarea[name=text]")).to_have_value("4 Ultra Ball MEG 131")

    desk.get_by_role("button", name="Open as a page").click()
    expect(desk.locator(".code-slip")).to_have_count(len(NAMES) - 1)
    code = desk.locator(".code-slip", has_text="Noa Brandt").locator(".letters").inner_text()
    for phone in (noa, finder):
        phone.goto(f"{event}claim/")
        phone.get_by_label("printed code").fill(code)
        phone.get_by_role("button", name="Open").click()
    look(noa, "claim-code")
    noa.get_by_role("button", name="This is me").click()
    expect(noa.get_by_role("heading", level=1)).to_contain_text("Noa")
    finder.get_by_role("button", name="This is me").click()
    expect(finder.get_by_text("This code has been used")).to_be_visible()
    noa.go_back()
    noa.get_by_role("button", name="This is me").click()
    expect(noa.get_by_role("heading", level=1)).to_contain_text("Noa")


def test_judges_scan_one_code_and_are_approved_with_a_tap(event, new_phone):
    desk, ada, stranger = sign_in(new_phone(**LAPTOP)), new_phone(), new_phone()
    desk.goto(f"{event}staff/")
    desk.get_by_role("button", name="Many judges").click()
    link = desk.locator(".share a").first.get_attribute("href")
    for phone, name in ((ada, "ada"), (stranger, "stranger")):
        phone.goto(link)
        look(phone, "team-join")
        phone.get_by_label("Username").fill(name)
        phone.get_by_label("Password", exact=True).fill("correct horse")
        phone.get_by_label("Password confirmation").fill("correct horse")
        phone.get_by_role("button", name="Ask to join").click()
    expect(desk.locator(".requests li")).to_have_count(2)
    ada.go_back()
    look(ada, "team-waiting")
    look(desk, "team-desk")
    ada.context.set_offline(True)
    request_from(ada, desk).get_by_role("button", name="Approve").click()
    request_from(stranger, desk).get_by_role("button", name="Refuse").click()
    expect(stranger.get_by_text("was not approved")).to_be_visible()
    ada.context.set_offline(False)
    ada.get_by_role("button", name="Start").click()
    expect(ada.get_by_label("Table number")).to_be_visible()
