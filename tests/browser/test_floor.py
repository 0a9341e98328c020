"""A judge's round on a phone: a call, a penalty, bad Wi-Fi and the end of the round."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.floor_steps import open_assistant, open_table, press, start_round_one
from tests.browser.looking import look

pytestmark = pytest.mark.browser

CALLS = {
    "pokemon": (
        "shuffled his hand in",
        "Shuffled hand, Prizes or discard pile into the deck",
        "Game Loss",
        "3",
    ),
    "palworld": ("drew two for turn", "Drew extra cards", "Loss of Match", "1"),
}


def points_of(page, event, name):
    page.goto(f"{event}standings/")
    return page.get_by_role("row", name=name.split()[0]).locator("td b")


@pytest.mark.parametrize(("game", "colours"), [("pokemon", "light"), ("palworld", "dark")])
def test_a_call_ends_in_a_loss_that_changes_the_standings(organiser_page, game, colours):
    page, (said, infraction, rank, win) = organiser_page, CALLS[game]
    page.emulate_media(color_scheme=colours)
    event = start_round_one(page, game)
    for number in (1, 3, 4):
        first, _ = open_table(page, event, number)
        press(page, "Time is called", "link")
        press(page, first, "link")
        press(page, "Enter this result")

    offender, opponent = open_table(page, event, 2)
    page.get_by_label("What is the call about?").fill(said)
    press(page, "Log a call")
    expect(page.get_by_role("heading", name="Judge call")).to_contain_text("organiser has it")
    look(page, f"floor-{game}-1-table")
    open_assistant(page, event, 2, offender)
    page.get_by_label("What happened?").fill(said)
    expect(page.locator("#infractions a").first).to_have_text(infraction)
    look(page, f"floor-{game}-2-search")
    press(page, infraction, "link")
    look(page, f"floor-{game}-3-question")
    page.get_by_role("link", name="cannot be").click()
    expect(page.locator(".advice h2")).to_have_text(rank)
    expect(page.get_by_label("Reason for deviating")).to_be_hidden()
    look(page, f"floor-{game}-4-advice")

    page.get_by_label("Caution").check()
    page.get_by_label("What happened").fill("Both players agree.")
    press(page, "Record the penalty")
    expect(page.locator(".errorlist")).to_contain_text("Give your reason")
    expect(page.locator(".errorlist")).to_be_in_viewport()
    expect(page.get_by_label("What happened")).to_have_value("Both players agree.")
    page.get_by_role("radio", name=rank).check()
    press(page, "Record the penalty")
    expect(page.locator("main")).to_contain_text("They lose the match: Round 1, Table 2")
    look(page, f"floor-{game}-5-penalty")

    expect(points_of(page, event, opponent)).to_have_text(win)
    expect(points_of(page, event, offender)).to_have_text("0")
    expect(page.locator("main")).not_to_contain_text(rank)
    page.goto(f"{event}floor/penalties/")
    look(page, f"floor-{game}-6-log")


def test_after_a_win_by_forfeit_the_judge_says_which_match_is_lost(organiser_page):
    page = organiser_page
    event = start_round_one(page, "pokemon")
    for seat in (0, 1):
        open_assistant(page, event, 1, open_table(page, event, 1)[seat])
        press(page, "Packed up before the result was agreed", "link")
        expect(page.locator(".advice h2")).to_have_text("Game Loss")
        expect(page.locator("[name=is_for_next_match]:invalid")).to_have_count(2 * seat)
        page.get_by_label("Round 1, Table 1").check()
        press(page, "Record the penalty")
        expect(page.locator("main")).to_contain_text("They lose the match: Round 1, Table 1")


def test_what_is_entered_as_the_wifi_drops_is_sent_once(organiser_page):
    page = organiser_page
    event = start_round_one(page, "pokemon")
    offender, _ = open_table(page, event, 1)
    table = page.url

    def lose_the_answer(route):
        if route.request.method == "POST":
            route.fetch()
        route.abort()

    # The site records the extension, but the phone never hears back.
    page.context.route(table, lose_the_answer, times=1)
    page.get_by_label("Minutes").fill("4")
    press(page, "Save")
    expect(page.locator("#kept")).to_contain_text("Kept on this phone")
    page.reload()
    expect(page.locator("#kept")).to_contain_text("Sent: Call at Table 1")

    open_assistant(page, event, 1, offender)
    press(page, "Rushed the opponent", "link")
    expect(page.locator(".advice h2")).to_have_text("Warning")
    page.wait_for_load_state()
    page.context.set_offline(True)
    press(page, "Record the penalty")
    expect(page.locator("#kept")).to_contain_text(f"{offender}, Rushed the opponent")
    look(page, "floor-kept")
    page.context.set_offline(False)
    expect(page.locator("#kept")).to_contain_text(f"Sent: {offender}")

    page.goto(table)
    expect(page.get_by_role("heading", level=1)).to_contain_text("+4 min")
    expect(page.locator(".player summary b")).to_have_text(["Warning"])
    expect(page.locator("#kept")).to_be_empty()


def test_the_grid_leads_through_the_procedure_at_time(organiser_page):
    page = organiser_page
    event = start_round_one(page, "pokemon", best_of=3)
    page.goto(f"{event}floor/zones/")
    page.get_by_label("Tables").fill("1-3")
    press(page, "Save")
    look(page, "floor-zones")
    open_table(page, event, 1)
    page.get_by_label("What is the call about?").fill("Appeal on a missed trigger")
    press(page, "Head judge")
    _, second = open_table(page, event, 2)
    page.get_by_label("Minutes").fill("5")
    press(page, "Save")
    press(page, "Table 2", "link")
    press(page, "Watch it")

    press(page, "Floor", "link")
    expect(page.locator("#table-2")).to_contain_text(re.compile(r"\+5.*organiser is watching", re.DOTALL))
    look(page, "floor-grid")
    bar = page.locator(".site-nav")
    assert bar.evaluate("bar => bar.scrollWidth") <= 360
    assert all(link.bounding_box()["width"] >= 44 for link in bar.get_by_role("link").all())
    press(page, "My zone 3", "link")
    expect(page.locator(".table-grid a")).to_have_count(3)
    page.locator("#table-2").click()
    press(page, "Time is called", "link")
    look(page, "floor-time-1")
    for answer in ("No", "Neither, or both", "After game 1, or in game 2", second):
        press(page, answer, "link")
    expect(page.get_by_role("heading", name=f"{second} wins")).to_be_visible()
    look(page, "floor-time-2")
    press(page, "Enter this result")
    press(page, "Open 3", "link")
    expect(page.locator(".table-grid a")).to_have_count(3)
    expect(page.locator("#table-2")).to_have_count(0)
