"""The commonest questions, counted in taps from the Floor page, and a board entered with no network."""

import pytest
from playwright.sync_api import expect

from tests.browser.dispute_steps import press, saved, sheet
from tests.browser.floor_steps import start_round_one
from tests.browser.inspecting import faults_of
from tests.browser.looking import look
from tests.builders import sample_list

pytestmark = pytest.mark.browser

POKEMON = sample_list("pokemon").replace(
    "4 Rare Candy MEG 125", "1 Hero's Cape TEF 152\n3 Gravity Mountain SSP 177"
)
PALWORLD = "4 Univolt – Valiant Thunderclap\n4 Stone Blast\n" + sample_list("palworld")


class Thumb:
    """Counts taps, and pages loaded, from the Floor page on."""

    def __init__(self, page, game, decklist):
        page.goto(f"{start_round_one(page, game, decklist)}floor/")
        self.page, self.taps, self.loads = page, 0, []
        page.on("load", self.loads.append)
        self.tap(page.locator("#table-1"))

    def tap(self, target):
        target.tap()
        self.taps += 1

    def card(self, name, *groups):
        within = self.page
        for role, label in groups:
            within = within.get_by_role(role, name=label).last
        self.tap(within.get_by_role("button", name=name).last)
        saved(self.page)


def test_damage_with_a_tool_and_a_stadium(organiser_page):
    page = organiser_page
    thumb = Thumb(page, "pokemon", POKEMON)
    thumb.card("Damage")
    look(page, "taps-damage-1")
    thumb.card("Dragapult ex", ("region", "Attacker"))
    thumb.card("Dragapult ex", ("region", "Defender"))
    thumb.card("Hero's Cape", ("region", "Defender"))
    thumb.card("Gravity Mountain", ("group", "Stadium"))
    thumb.card("Jet Headbutt")
    # 320 HP, with 100 more from the Cape and 30 less from the Mountain.
    expect(page.get_by_text("70 damage to Dragapult ex")).to_be_in_viewport()
    expect(page.get_by_role("region", name="Answer")).to_contain_text("It has 320 HP left")
    assert (thumb.taps, len(thumb.loads)) == (7, 2)
    look(page, "taps-damage-2")
    assert faults_of(page) == []

    press(page, "Board", "link")
    look(page, "taps-damage-3-board")
    page.context.set_offline(True)
    page.get_by_role("button", name="Dragapult ex").first.tap()
    for step in ("+50", "+50", "+10"):
        sheet(page).get_by_role("button", name=step, exact=True).tap()
    press(page, "Done")
    page.get_by_role("button", name="'s Bench").first.tap()
    sheet(page).get_by_role("button", name="Budew").tap()
    expect(page.locator("#kept-taps")).to_contain_text("Budew")
    look(page, "taps-damage-4-cut")

    # The page is closed before the network is back, and the first answer is then lost on its way.
    address = page.url
    page.goto("about:blank")
    page.context.set_offline(False)
    page.route(
        address,
        lambda route: (route.fetch(), route.abort()) if route.request.method == "POST" else route.continue_(),
        times=2,
    )
    page.goto(address)
    expect(page.locator(".board")).to_contain_text("Budew")
    expect(page.locator(".mark.damage")).to_have_text("Damage 110")
    expect(page.locator("#kept-taps")).to_be_empty()
    assert faults_of(page) == []


def test_a_blocked_attack_with_a_quick_card(organiser_page):
    page = organiser_page
    thumb = Thumb(page, "palworld", PALWORLD)
    thumb.card("Battle")
    thumb.card("Univolt", ("region", "Attacker"))
    look(page, "taps-battle-1")
    thumb.card("the player")
    thumb.card("Surfent", ("region", "Blocker"))
    thumb.card("Stone Blast", ("region", "Quick cards"))
    thumb.tap(page.locator("#question").get_by_role("button", name="Surfent"))
    # Brave makes Univolt 900. Surfent blocks at 700, and Stone Blast makes it 1200.
    expect(page.get_by_text("Univolt – Valiant Thunderclap leaves play")).to_be_in_viewport()
    expect(page.get_by_role("region", name="Answer")).to_contain_text("has Damage 900")
    assert (thumb.taps, len(thumb.loads)) == (7, 2)
    expect(page.locator("main")).not_to_contain_text("Player B")
    look(page, "taps-battle-2")
    assert faults_of(page) == []
