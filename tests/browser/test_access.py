"""Links that let people in, erasure and export. The fixtures fail any page that breaks the content policy."""

import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.looking import look

pytestmark = pytest.mark.browser


def new_event(page, names):
    page.goto("/events/new/pokemon/")
    page.get_by_label("Name", exact=True).fill("Winter Open")
    page.get_by_role("button", name="Create").click()
    page.locator("#id_names").fill("\n".join(names))
    page.get_by_role("button", name="Add these players").click()
    expect(page.get_by_text("players added")).to_be_visible()
    return page.url.removesuffix("desk/")


def shared_link(page):
    return page.locator(".share a").first.get_attribute("href")


def test_a_judge_joins_loses_their_password_and_is_removed(organiser_page, new_phone):
    page, judge, new_device = organiser_page, new_phone(), new_phone()
    event = new_event(page, ["Ann Alder", "Bo Birch"])
    page.goto(f"{event}staff/")
    page.get_by_role("button", name="Judge", exact=True).click()
    look(page, "staff-invitation")
    invitation, referrers = shared_link(page), set()
    judge.on("request", lambda request: referrers.add(request.headers.get("referer", "")))
    judge.goto(invitation)
    judge.get_by_label("Username").fill("a-judge-with-a-long-name")
    judge.get_by_label("Password", exact=True).fill("first password")
    judge.get_by_label("Password confirmation").fill("first password")
    judge.get_by_role("button", name="Join").click()
    judge.wait_for_url(f"{event}desk/")
    assert {each for each in referrers if "/static/" not in each} == {"", invitation.partition("join/")[0]}

    page.reload()
    look(page, "staff")
    page.get_by_role("button", name="Password link").click()
    look(page, "password-link")
    new_device.goto(shared_link(page))
    new_device.get_by_label("New password", exact=True).fill("second password")
    new_device.get_by_label("New password confirmation").fill("second password")
    look(new_device, "new-password")
    new_device.get_by_role("button", name="Save and sign in").click()
    new_device.get_by_role("button", name="Menu").click()
    expect(new_device.get_by_role("link", name="Account")).to_be_visible()
    judge.reload()
    expect(judge.get_by_role("heading", name="Staff sign-in")).to_be_visible()
    look(judge, "sign-in")

    page.goto(f"{event}staff/")
    page.get_by_role("button", name="Remove").click()
    expect(page.get_by_text("a-judge-with-a-long-name")).to_be_hidden()
    assert new_device.goto(f"{event}desk/").status == 403


def test_a_players_link_is_replaced_and_their_details_erased(organiser_page, new_phone):
    page, phone = organiser_page, new_phone()
    event = new_event(page, ["Ann Alder", "Bo Birch"])
    page.goto(f"{event}players/")
    page.get_by_role("link", name="Bo Birch").click()
    page.get_by_text("Disqualification", exact=True).click()
    page.get_by_label("Grounds").fill("Alder, says Bo Birch, will leave")
    page.get_by_role("button", name="Disqualify").click()
    page.goto(f"{event}players/")
    page.get_by_role("link", name="Ann Alder").click()
    page.get_by_text("Their secret link").click()
    old = shared_link(page)
    page.get_by_role("button", name="Replace the link").click()
    expect(page.get_by_text("The old link no longer works")).to_be_attached()
    assert (phone.goto(old).status, phone.goto(shared_link(page)).status) == (404, 200)

    page.get_by_role("button", name="Drop from the event").click()
    expect(page.get_by_role("button", name="Undo the drop")).to_be_visible()
    page.get_by_text("Erase their personal details").click()
    expect(page.get_by_text("Alder, says Bo Birch, will leave")).to_be_visible()
    expect(page.get_by_label("Change it to")).to_have_value("(erased), says Bo Birch, will leave")
    page.get_by_label("I know that this cannot be undone").check()
    look(page, "erase")
    page.get_by_role("button", name="Erase", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("(erased)")
    look(page, "erased")

    page.goto(f"{event}desk/")
    page.get_by_text("More", exact=True).click()
    page.get_by_role("button", name="Export the whole event").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    roster = zipfile.ZipFile(download.value.path()).read("players.csv")
    assert (b"Alder" in roster, b"Bo Birch" in roster) == (False, True)


def test_a_large_file_is_refused_before_it_is_sent(new_phone):
    page, sent = new_phone(), []
    page.goto("/check/")
    page.get_by_text("No export?").click()
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    photo = {"name": "list.jpg", "mimeType": "image/jpeg", "buffer": b"x" * 300_000}
    page.get_by_label("Or choose a file").set_input_files(photo)
    expect(page.get_by_text("The file is over 256 KB")).to_be_visible()
    look(page, "too-large")
    assert (sent, page.get_by_label("Or choose a file").input_value()) == ([], "")


def test_a_script_that_got_into_a_page_would_not_run(browser, site):
    page, complaints = browser.new_page(), []
    page.on("console", lambda said: complaints.append(said.text))
    for path in ("/check/", "/offline/"):
        page.goto(site.url + path)
        page.evaluate("""document.body.append(
            Object.assign(document.createElement("script"), {textContent: "window.hasRun = true"}))""")
        assert page.evaluate("window.hasRun") is None
    page.close()
    # These are the words that `new_phone` listens for.
    assert len([each for each in complaints if "Content Security Policy" in each]) >= 2
