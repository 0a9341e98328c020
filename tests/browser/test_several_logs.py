import pytest
from playwright.sync_api import expect

from tests.browser.dispute_steps import press
from tests.browser.inspecting import faults_of
from tests.browser.looking import look
from tests.judge.engine.pokemon.live.test_several_games import CLEAN, WRONG

pytestmark = pytest.mark.browser


def test_the_second_game_of_a_paste_is_replayed_and_one_tap_away(organiser_page):
    page = organiser_page
    press(page, "Replay", "link")
    page.get_by_text("Check a Pokémon TCG Live log").click()
    page.get_by_label("Battle log").fill(CLEAN + WRONG)
    press(page, "Replay the log")
    games = page.get_by_role("navigation", name="Games in this log").get_by_role("link")
    expect(games).to_contain_text(["No fault found", "1 fault"])
    look(page, "games-1-first")
    assert faults_of(page) == []
    games.nth(1).click()
    expect(page.locator("#faults")).to_contain_text("Mega Brave on Rowan’s Dragapult ex for 250 damage")
