"""Building a list with no export, and a deck check from the pick to the penalty."""

import pytest
from playwright.sync_api import expect

from tests.browser.looking import look
from tests.builders import sample_list

pytestmark = pytest.mark.browser


def test_a_player_builds_a_list_by_tapping_or_brings_a_file(new_phone):
    phone = new_phone()
    phone.goto("/check/")
    phone.get_by_label("Game and format").select_option(label="Pokémon: Standard")
    phone.get_by_label("On the date").fill("2026-12-26")
    phone.get_by_text("No export?").click()
    phone.get_by_label("Find a card").fill("dreep")
    for _ in range(5):
        phone.locator("#suggestions button").first.click()
    expect(phone.get_by_label("Decklist")).to_have_value("5 Dreepy ASC 158")
    expect(phone.locator(".problem", has_text="Line 1")).to_contain_text("5 cards named Dreepy")
    look(phone, "lists-1-builder")

    saved = {"name": "deck.txt", "mimeType": "text/plain", "buffer": sample_list("pokemon").encode("utf-16")}
    phone.get_by_label("Or choose a file").set_input_files(saved)
    expect(phone.locator(".verdict")).to_contain_text("Legal")
    expect(phone.get_by_label("Decklist")).to_have_value(sample_list("pokemon").rstrip())

    phone.context.set_offline(True)
    phone.get_by_label("Decklist").fill("4 Dreepy")
    expect(phone.get_by_text("The site did not answer")).to_be_visible()


def test_a_judge_counts_a_picked_deck_and_goes_on_to_the_time_and_the_penalty(organiser_page):
    page = organiser_page
    page.get_by_role("button", name="Add sample events").click()
    page.get_by_role("link", name="Sample Pokémon event").click()
    page.get_by_role("button", name="Pair round 1").click()
    page.get_by_role("button", name="Publish", exact=True).click()
    page.get_by_role("link", name="Desk").first.click()
    page.get_by_role("link", name="Deck checks").click()
    page.get_by_role("button", name="Pick tables at random").click()
    expect(page.get_by_text("To count")).to_have_count(2)
    look(page, "lists-2-board")

    page.locator(".rows a").filter(has_not_text="Indigo").first.click()  # Indigo has no list
    for pile in page.locator(".tally").filter(has_not_text="Ultra Ball").all():
        pile.get_by_role("checkbox").check()
    page.get_by_role("button", name="Record the check").click()
    expect(page.get_by_text("Still open: Ultra Ball")).to_be_visible()
    page.get_by_label("Counted: Ultra Ball").fill("3")
    look(page, "lists-3-count")
    page.get_by_role("button", name="Record the check").click()
    expect(page.get_by_text("4 listed, 3 counted")).to_be_visible()

    page.get_by_label("Minutes").fill("6")
    page.get_by_role("button", name="Extend the table's time").click()
    expect(page.get_by_text("already has 6 extra minutes")).to_be_visible()
    look(page, "lists-4-result")
    page.get_by_role("link", name="Go on to the penalty").click()
    expect(page.locator("main")).to_contain_text("Deck Legality")
    look(page, "lists-5-penalty")
    page.goto("/catalogue/")
    look(page, "lists-6-catalogue")


def test_a_players_page_fetches_the_cards_when_they_are_unfolded(organiser_page, new_phone):
    organiser_page.get_by_role("button", name="Add sample events").click()
    organiser_page.get_by_role("link", name="Sample Pokémon event").click()
    phone = new_phone()
    phone.goto(organiser_page.url.removesuffix("desk/"))
    phone.get_by_label("Full name").fill("Ada Sample")
    phone.get_by_label("Decklist").fill(sample_list("pokemon"))
    phone.get_by_label("This is my own phone").check()
    phone.get_by_role("button", name="Register").click()
    expect(phone.get_by_text("version 1 is saved")).to_be_visible()
    expect(phone.locator(".piles")).to_have_count(0)

    phone.get_by_text("The cards, as read").click()
    phone.get_by_role("button", name="One fewer Ultra Ball").click()
    expect(phone.locator(".verdict")).to_contain_text("59 cards")
