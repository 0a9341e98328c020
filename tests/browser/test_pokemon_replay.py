import pytest
from playwright.sync_api import expect

from judge.replay.worked_examples import FOLDER
from tests.browser.dispute_steps import answer, current_step, find_card, press, sheet
from tests.browser.inspecting import faults_of
from tests.browser.looking import look

pytestmark = pytest.mark.browser


def pick(page, role, letters, shown):
    side = page.get_by_role("region", name=role)
    find_card(side, letters, shown)
    return side


def test_a_damage_dispute_is_settled(organiser_page):
    page = organiser_page
    press(page, "Replay", "link")
    look(page, "damage-0-index")
    page.get_by_role("button", name="How much damage does this attack do?").click()
    pick(page, "Attacker", "lucario aura jab", "ASC 113")
    pick(page, "Defender", "miraidon ex", "ASC 73").get_by_text("Find the card").click()
    # It is typed and never picked, and still counts.
    page.get_by_role("region", name="Defender").get_by_role("searchbox").fill("Hero's Cape")
    look(page, "damage-2-attacks")

    # 130 is doubled by Weakness, and the Cape makes 220 HP into 320.
    page.get_by_role("button", name="Aura Jab").click()
    result = page.get_by_role("region", name="Answer")
    expect(result).to_contain_text("260 damage to Miraidon ex")
    expect(result).to_contain_text("It has 60 HP left")
    expect(result.get_by_text("260 damage to Miraidon ex")).to_be_in_viewport()

    # Premium Power Pro's 30 goes on before Weakness.
    played = page.get_by_role("group", name="Trainers played")
    played.get_by_text("Find the card").click()
    played.get_by_role("searchbox").fill("premium powr")
    page.keyboard.press("Enter")
    expect(page.locator("#kept-taps")).to_contain_text("Did you mean Premium Power Pro")
    expect(played.get_by_role("searchbox")).to_have_value("premium powr")
    expect(result).to_be_hidden()
    find_card(played, "premium pow", "Premium Power Pro")
    expect(result).to_contain_text("320 damage to Miraidon ex")
    expect(result).to_contain_text("Knocked Out")
    expect(page.locator(".working li > b")).to_have_text([f"Step {number}" for number in range(1, 7)])
    weakness = page.get_by_role("listitem").filter(has_text="160 becomes 320")
    expect(weakness.get_by_role("link")).to_have_attribute("href", "/rules/pokemon:rules:damage.weakness/")
    look(page, "damage-3-answer")
    assert faults_of(page) == []

    page.emulate_media(color_scheme="dark")
    press(page, "Play the whole attack")
    answer(page, "first turn", "No")
    expect(page.get_by_role("group", name="Player B's side")).to_contain_text("+100 HP from Hero's Cape")
    look(page, "damage-4-in-full")
    answer(page, "have the Energy for Aura Jab", "Yes")


def test_energy_that_an_attack_counts_is_asked_for_and_typed(organiser_page):
    page = organiser_page
    page.emulate_media(color_scheme="dark")
    press(page, "Replay", "link")
    page.get_by_role("button", name="How much damage does this attack do?").click()
    pick(page, "Attacker", "teal mask ogerpon ex", "PRE 12").get_by_role("button").click()
    for _ in range(3):
        sheet(page).get_by_role("button", name="Grass Energy", exact=True).click()
    expect(sheet(page).locator(".held")).to_contain_text("3 × Grass Energy")
    press(page, "Done")
    pick(page, "Defender", "miraidon ex", "ASC 73")
    page.get_by_role("button", name="Myriad Leaf Shower").click()
    page.get_by_label("Name the card").fill("2 lightning")
    expect(page.locator("#found-typed")).to_contain_text("Lightning Energy")
    look(page, "damage-5-energy")
    press(page, "Answer")
    # 30, and 30 for each of the five Energy on both Active Pokémon.
    expect(page.get_by_role("region", name="Answer")).to_contain_text("180 damage")
    look(page, "damage-6-dark")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_board_is_drawn_as_players_know_it(organiser_page, scheme):
    page = organiser_page
    page.emulate_media(color_scheme=scheme)
    press(page, "Replay", "link")
    page.get_by_role("button", name="Phantom Dive takes two Knock Outs").click()
    press(page, "First step", "link")
    dragapult = page.locator(".piece", has_text="Dragapult ex")
    expect(dragapult.locator(".pip")).to_have_text(["1 Fire", "1 Psychic"])
    expect(dragapult).to_contain_text("On Drakloak, Dreepy")
    expect(page.locator(".piece", has_text="Miraidon ex")).to_contain_text("HP 200/220")
    look(page, f"board-{scheme}-1-drawn")
    press(page, "Board", "link")
    look(page, f"board-{scheme}-2-form")


def test_a_pasted_log_is_stepped_through(organiser_page):
    page = organiser_page
    press(page, "Replay", "link")
    page.get_by_text("Check a Pokémon TCG Live log").click()
    page.get_by_label("Battle log").fill((FOLDER / "18-live-log.txt").read_text(encoding="utf-8"))
    look(page, "log-1-pasted")
    press(page, "Replay the log")
    expect(page.locator("#faults")).to_contain_text("Dragon Headbutt on Sample2’s Miraidon ex for 90 damage")
    page.get_by_text("Turn 3").click()
    look(page, "log-2-findings")
    assert faults_of(page) == []

    page.emulate_media(color_scheme="dark")
    press(page, "Step through it", "link")
    for turn in (1, 2, 3):
        press(page, "Next turn", "link")
        expect(page.locator("#place")).to_contain_text(f"Turn {turn}")
    press(page, "Next action", "link")
    expect(current_step(page)).to_contain_text("Drakloak")
    expect(page.get_by_role("list", name="In the log")).to_have_text(
        "Sample1 evolved Dreepy to Drakloak in the Active Spot."
    )
    expect(page.locator(".piece", has_text="Drakloak")).to_contain_text("HP 50/90")
    look(page, "log-3-step")
    assert faults_of(page) == []

    press(page, "Log", "link")
    press(page, "Log line 27", "link")
    expect(current_step(page)).to_contain_text("Illegal")
    expect(current_step(page)).to_contain_text("70")
