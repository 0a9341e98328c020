import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.dispute_steps import (
    add_card,
    answer,
    change,
    current_step,
    new_dispute,
    press,
    settle_a_battle,
)
from tests.browser.inspecting import faults_of
from tests.browser.looking import look

pytestmark = pytest.mark.browser


@pytest.mark.parametrize(("game", "scheme"), [("palworld", "light"), ("pokemon", "dark")])
def test_a_basic_battle(organiser_page, game, scheme):
    organiser_page.emulate_media(color_scheme=scheme)
    settle_a_battle(organiser_page, game)


def test_an_illegal_attack_is_branched_from_and_the_ruling_printed(organiser_page):
    page = organiser_page
    page.emulate_media(color_scheme="dark")
    new_dispute(page, "Palworld")
    add_card(page, "A", "Base", "Pyrin", "Cinder Steed")
    add_card(page, "B", "Base", "Warsect", "Iron Fortress")
    change(page, "Warsect", "Rested")
    # What is typed counts, though the judge goes straight to another tab.
    press(page, "Player B")
    page.get_by_role("spinbutton", name="Life").fill("6")
    page.keyboard.press("Escape")
    press(page, "Play", "link")
    expect(page.get_by_role("heading", name="Assumed")).to_be_visible()
    expect(page.get_by_role("group", name="Player B's side")).to_contain_text("Life 6")

    page.get_by_text("Something else, legal or not").click()
    page.get_by_role("button", name="Pyrin attacks Player B").click()
    expect(current_step(page)).to_contain_text("has Taunt")
    look(page, "ruling-1-illegal")
    answer(page, "Was it carried out?", "It was carried out")
    answer(page, "Quick step", "Nothing")
    answer(page, "card 1 of 2", "No lucky icon")
    answer(page, "card 2 of 2", "No lucky icon")
    expect(page.locator("#faults")).to_contain_text("Hidden cards have been seen since")

    look(page, "ruling-2-stands")
    assert faults_of(page) == []
    press(page, "Edit action 1")
    look(page, "ruling-2-edit")
    press(page, "Branch from here")
    press(page, "Pyrin attacks Warsect")
    answer(page, "Quick step", "Nothing")
    press(page, "Compare", "link")
    expect(page.locator("#fixes")).to_contain_text("Player B: change Life from 4 to 6.")
    expect(page.locator("#fixes")).to_contain_text("take Pyrin – Cinder Steed out of play")
    look(page, "ruling-3-compare")

    page.get_by_role("region", name="What should have happened").get_by_role(
        "link", name="Adopt this line"
    ).click()
    page.get_by_label("Your decision").fill("Warsect had to be the target. Life goes back to 6.")
    press(page, "Issue the ruling")
    look(page, "ruling-4-issued")
    press(page, "Print as PDF")
    pdf = page.request.get(page.get_by_role("link", name="Open the PDF").get_attribute("href"))
    (sheet,) = PdfReader(io.BytesIO(pdf.body())).pages
    assert all(words in sheet.extract_text() for words in ("Life goes back to 6", "12.10.2", "from 4 to 6"))


def test_unmodelled_text_is_resolved_by_hand_from_a_worked_example(organiser_page):
    page = organiser_page
    press(page, "Replay", "link")
    look(page, "by-hand-1-index")
    page.get_by_role("button", name="The judge resolves an attack's text by hand").click()
    expect(current_step(page)).to_contain_text("Player B's turn begins")

    press(page, "Edit action 1")
    page.get_by_role("link", name="Nothing more to change").click()
    look(page, "by-hand-2-question")
    press(page, "Set damage…", "link")
    page.get_by_label("Card in play").select_option("b1 Miraidon ex")
    page.get_by_label("Number").fill("60")
    look(page, "by-hand-3-override")
    press(page, "Enter it")
    answer(page, "what else changes", "Nothing more to change")
    expect(page.get_by_role("group", name="Player B's side")).to_contain_text("HP 160/220")
    press(page, "File", "link")
    look(page, "by-hand-4-file")
    expect(page.get_by_role("button", name="Restore version")).to_have_count(2)
