"""Adding and taking off copies by tapping."""

import pytest
from playwright.sync_api import expect

from tests.browser.looking import look

pytestmark = pytest.mark.browser


def test_a_player_takes_copies_off_until_no_card_is_marked(new_phone):
    phone = new_phone()
    phone.goto("/check/")
    phone.get_by_label("Game and format").select_option(label="Pokémon: Standard")
    phone.get_by_label("On the date").fill("2026-12-26")
    text = phone.get_by_label("Decklist")
    text.fill("# mine\nDreepy TWM 128 x6\n1 Dreepy ASC 158\n2 Drakloak TWM 129 # borrowed")
    phone.get_by_text("The cards, as read").click()
    expect(phone.locator(".at-fault")).to_have_count(2)
    look(phone, "builder-marked")

    # Quick taps all count, though the check has not caught up between them.
    fewer = phone.get_by_label("One fewer Dreepy").first
    fewer.evaluate("button => button.scrollIntoView({block: 'center'})")
    top = fewer.bounding_box()["y"]
    fewer.dblclick()
    expect(phone.locator(".problem", has_text="5 cards named Dreepy")).to_be_visible()
    phone.get_by_label("One fewer Dreepy").last.click()
    expect(phone.locator(".at-fault")).to_have_count(0)
    assert fewer.bounding_box()["y"] == pytest.approx(top, abs=4)  # though a finding above it has gone
    phone.get_by_label("One more Drakloak").click()
    expect(text).to_have_value("# mine\n4 Dreepy TWM 128\n3 Drakloak TWM 129 # borrowed")
    expect(phone.locator(".card")).to_have_count(2)
    expect(phone.locator(".card").first).to_be_visible()

    phone.get_by_text("No export?").click()
    phone.get_by_label("Find a card").fill("budew")
    suggestion = phone.locator(".suggestion").first
    suggestion.locator(".tile").dblclick()
    expect(suggestion).to_contain_text("× 2")
    look(phone, "builder-suggestions")
    suggestion.get_by_label("One fewer Budew").click()
    suggestion.get_by_label("One fewer Budew").click()
    expect(text).to_have_value("# mine\n4 Dreepy TWM 128\n3 Drakloak TWM 129 # borrowed")
