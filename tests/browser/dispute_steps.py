"""Steps on the replay page, shared by its own tests and by the whole event day."""

import re

from playwright.sync_api import expect

from tests.browser.looking import look


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def saved(page):
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")


def sheet(page):
    return page.get_by_role("dialog")


def find_card(within, letters, shown):
    within.get_by_role("searchbox").fill(letters)
    within.locator(".found").get_by_role("button", name=shown).first.click()
    saved(within.page)


def add_card(page, player, zone, letters, shown):
    press(page, f"Add to Player {player}'s {zone}")
    find_card(sheet(page), letters, shown)


def change(page, opener, label, value=None):
    """Opens the sheet of a card or a player, and taps a button in it or types a value."""
    page.locator(".board").get_by_role("button", name=opener).first.click()
    if value is None:
        sheet(page).get_by_role("button", name=label, exact=True).click()
    else:
        sheet(page).get_by_role("spinbutton", name=label).fill(value)
    look(page, f"sheet-{opener.split()[0].lower()}")
    press(page, "Done")
    saved(page)


def answer(page, prompt, choice):
    question = page.locator("#question")
    expect(question).to_contain_text(prompt)
    question.get_by_role("button", name=choice).first.click()
    saved(page)


def current_step(page):
    return page.locator("#step").get_by_role("status")


def step(page, direction, text, cited):
    """`cited` is the id that the step's link must open."""
    press(page, direction, "link")
    expect(current_step(page)).to_contain_text(text)
    expect(current_step(page).get_by_role("link")).to_have_attribute("href", f"/rules/{cited}/")


def new_dispute(page, game_name):
    page.get_by_role("navigation", name="Main").get_by_role("link", name="Replay").click()
    press(page, f"New {game_name} dispute")


def settle_a_battle(page, game):
    """Starts on any signed-in page, and ends on the digest entry that a step cites."""
    {"palworld": _palworld_battle, "pokemon": _pokemon_attack}[game](page)
    label = current_step(page).get_by_role("link").inner_text()
    current_step(page).get_by_role("link").click()
    expect(page.get_by_role("heading", name=label, level=1)).to_be_visible()
    expect(page.locator(".entry").first).to_be_visible()


def _palworld_battle(page):
    new_dispute(page, "Palworld")
    add_card(page, "A", "Base", "Univolt", "Valiant Thunderclap")
    add_card(page, "A", "Base", "Pyrin", "Cinder Steed")
    add_card(page, "B", "Base", "Surfent", "Swift Swimmer")
    change(page, "Player B", "Life", "10")
    look(page, "palworld-replay-1-board")

    # Brave makes Univolt 900. Surfent blocks at 700, and Stone Blast makes it 1200.
    press(page, "Univolt – Valiant Thunderclap")
    sheet(page).get_by_role("button", name="Univolt attacks Player B").click()
    answer(page, "block with", "Surfent")
    page.get_by_label("Name the card").fill("stone bl")
    expect(page.locator("#found-typed")).to_contain_text("Stone Blast")
    look(page, "palworld-replay-3-question")
    answer(page, "Quick step", "Stone Blast")
    answer(page, "How many standing souls", re.compile("^2$"))
    answer(page, "which card does Player B choose", "Surfent")
    answer(page, "Quick step", "Nothing")
    expect(page.locator(".board")).not_to_contain_text("Univolt")
    expect(page.locator(".piece", has_text="Surfent")).to_contain_text("Damage 900")
    look(page, "palworld-replay-4-battle")

    press(page, "Pyrin attacks Player B")
    answer(page, "Quick step", "Nothing")
    answer(page, "card 1 of 2", "No lucky icon")
    answer(page, "card 2 of 2", "No lucky icon")
    expect(current_step(page)).to_contain_text("The battle ends")
    step(page, "Step back", "loses 2 life, leaving 8", "palworld:cr:11.2.2.3")
    expect(page.locator(".changed")).to_have_text("Life 8")
    look(page, "palworld-replay-5-step")
    step(page, "First step", "as the judge entered it", "palworld:cr:4.4.1")
    step(page, "Step forward", "Univolt rests and attacks", "palworld:cr:9.3.2")
    step(page, "Step forward", "triggers: Brave", "palworld:cr:12.6.2")


def _pokemon_attack(page):
    new_dispute(page, "Pokémon")
    add_card(page, "A", "Active Spot", "Metang", "JTG 62")
    for _ in range(2):
        change(page, "Metang", "Psychic Energy")
    add_card(page, "B", "Active Spot", "Mega Gallade ex", "CRI 48")
    change(page, "Mega Gallade ex", "Damage on it", "250")
    add_card(page, "B", "Bench", "Makuhita", "MEG 72")
    look(page, "pokemon-replay-1-board")

    # 50 is doubled by Weakness, which brings 250 damage up to all 350 HP.
    page.get_by_role("button", name="Metang uses Zen Headbutt").click()
    answer(page, "first turn", "No")
    answer(page, "How many Prize cards", re.compile("^6$"))
    look(page, "pokemon-replay-2-question")
    answer(page, "promote", "Makuhita")
    expect(current_step(page)).to_contain_text("Player B's turn begins")
    step(page, "Step back", "Player A's turn ends", "pokemon:rules:attack.ends-turn")
    step(page, "Step back", "promotes Makuhita", "pokemon:rules:knock-out.promote")
    step(
        page,
        "Step back",
        "takes 3 Prize cards for Mega Gallade ex, leaving 3",
        "pokemon:rules:knock-out.prizes",
    )
    step(page, "Step back", "goes to the discard pile", "pokemon:rules:knock-out")
    step(page, "Step back", "is Knocked Out", "pokemon:rules:knock-out")
    step(page, "Step back", "takes 100 damage", "pokemon:rules:damage")
    look(page, "pokemon-replay-3-step")
    step(page, "Step back", "Step 5", "pokemon:rules:damage.modifiers")
    step(page, "Step back", "no Resistance", "pokemon:rules:damage.resistance")
    step(page, "Step back", "50 becomes 100", "pokemon:rules:damage.weakness")
    step(page, "Step forward", "no Resistance", "pokemon:rules:damage.resistance")
