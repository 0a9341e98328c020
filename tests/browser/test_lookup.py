"""The lookup on a phone, with and without a connection."""

import pytest
from playwright.sync_api import expect

from cards.catalogue.shipped import shipped_cards
from judge.rulings.lookup import find
from tests.browser.floor_steps import press, start_round_one
from tests.browser.looking import look
from tests.judge.rulings.questions import labelled_questions, score
from tests.judge.rulings.samples import RULEBOOK
from tests.shared_data import needs_shared_data

pytestmark = pytest.mark.browser

SEARCH = "Search rules and cards"
CACHED = """async () => (await Promise.all((await caches.keys()).map(async (name) =>
    (await (await caches.open(name)).keys()).map((request) => new URL(request.url).pathname)))).flat()"""


def test_the_library_is_searched_once_the_site_is_gone(organiser_page, site):
    page = organiser_page
    event = start_round_one(page, "pokemon")
    page.goto(f"{event}pairings/")
    page.goto("/lookup/?game=pokemon")
    page.wait_for_function("navigator.serviceWorker.controller")
    assert page.evaluate(CACHED) == ["/offline/"]

    page.context.set_offline(True)
    site.process.terminate()
    site.process.wait(timeout=20)
    page.get_by_label(SEARCH).fill("drew an extra crad")
    expect(page.get_by_text("The site cannot be reached")).to_be_visible()
    expect(page.locator(".entry").first).to_contain_text("Double Prize Card")
    look(page, "lookup-offline")

    page.goto("/lookup/?game=palworld")
    page.get_by_label(SEARCH).fill("q&a 17")
    expect(page.locator(".entry").first).to_contain_text("two colours")
    page.goto("/rules/palworld:cr:6.1.1.3/")
    expect(page.locator(".entry").first).to_contain_text("lucky icon")

    page.goto(f"{event}pairings/")
    expect(page.get_by_text("The site cannot be reached")).to_be_visible()
    assert not any(private in page.content() for private in ("Winter Open", "Alder", "csrfmiddlewaretoken"))


@pytest.fixture
def saved_library(new_phone, tmp_path):
    """The single file, opened from the phone's own storage with the network off."""
    page = new_phone()
    page.goto("/library/")
    with page.expect_download() as download:
        press(page, "Save the library", "link")
    download.value.save_as(tmp_path / "library.html")
    page = new_phone(offline=True, color_scheme="dark")
    page.goto((tmp_path / "library.html").as_uri())
    return page


def test_the_saved_file_searches_by_itself(saved_library):
    page = saved_library
    for odd in ('"a" AND (b OR <img src=x>', "🃏", "constructor __proto__", "x" * 10_000):
        page.evaluate("query => lookUp('pokemon', query)", odd)
    page.get_by_label(SEARCH).fill("where is the car park")
    expect(page.locator("#results")).to_contain_text("Nothing fits")
    page.get_by_label(SEARCH).fill("tap a pal to block")
    expect(page.locator(".entry").first).to_contain_text("to block")
    look(page, "lookup-file")


@needs_shared_data
@pytest.mark.parametrize("held_out", [False, True])
def test_offline_search_is_within_five_points_of_the_server(saved_library, held_out):
    questions = labelled_questions(held_out=held_out)
    in_browser = "([game, query]) => lookUp(game, query).entries.map((entry) => entry.sources)"
    offline = score(questions, lambda game, query: saved_library.evaluate(in_browser, [game, query]))
    online = score(
        questions, lambda game, query: [e.sources for e in find(game, query, shipped_cards(game)).entries]
    )
    print(f"offline: {offline}")
    assert offline.first >= online.first - 0.05 * online.asked
    assert offline.in_three >= online.in_three - 0.05 * online.asked
    assert offline.silent >= online.silent


def test_official_text_and_a_head_judges_ruling_come_first(organiser_page):
    page = organiser_page
    event = start_round_one(page, "palworld")
    page.goto("/library/")
    page.get_by_label("File").set_input_files(
        {"name": "rules.txt", "mimeType": "text/plain", "buffer": RULEBOOK.encode()}
    )
    press(page, "Load it")
    expect(page.locator("main")).to_contain_text("7 sections")
    page.goto("/library/")
    look(page, "lookup-library")
    page.get_by_role("link", name="Palworld Comprehensive Rules").click()
    page.locator("#at-6\\.1\\.1").get_by_role("link", name="9.2.3").click()
    expect(page.locator(".document")).to_contain_text("A made-up rule about <b>targets</b>.")

    page.goto(f"{event}rulings/")
    page.get_by_label("The ruling in one line").fill("A standing structure can be attacked")
    page.get_by_label("Cards optional").fill("Wooden Wall")
    press(page, "Add the ruling")
    look(page, "lookup-rulings")
    press(page, "Lookup", "link")
    page.get_by_label(SEARCH).fill("swing at an untapped building")
    expect(page.locator(".entry").first).to_contain_text("Head judge's ruling")
    look(page, "lookup-results")

    page.goto("/offline/?game=palworld")
    page.get_by_label(SEARCH).fill("deck size")
    expect(page.locator(".entry .official").first).to_contain_text("counts to fifty")

    page.goto("/lookup/?game=palworld")
    page.get_by_label(SEARCH).fill("sixth pal")
    expect(page.locator(".entry").first).to_contain_text("sixth Pal")
    press(page, "Step through an example")
    expect(page.locator("#step")).to_contain_text("Rule 11.5.1.1")  # a replay opens on its verdict
