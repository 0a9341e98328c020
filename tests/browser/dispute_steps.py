"""Steps on the replay page, shared by its own tests and by the whole event day."""

import re

from playwright.sync_api import expect

from tests.browser.looking import look


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def add_card(page, player, zone, letters, shown):
    page.get_by_label(f"Add to Player {player}'s {zone}").fill(letters)
    page.locator(f"#found-{player.lower()}-{zone.split()[0].lower()}").get_by_role(
        "button", name=shown
    ).first.click()
    card = page.get_by_role("region", name=f"Player {player}").get_by_role("group", name=letters).last
    expect(card).to_be_visible()
    return card


def answer(page, prompt, choice):
    question = page.locator("#question")
    expect(question).to_contain_text(prompt)
    question.get_by_role("button", name=choice).first.click()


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
    page.get_by_role("region", name="Player B").get_by_label("Life").fill("10")
    look(page, "palworld-replay-1-board")
    press(page, "Save and go to the play")
    look(page, "palworld-replay-2-actions")

    # Brave makes Univolt 900. Surfent blocks at 700, and Stone Blast makes it 1200.
    press(page, "Univolt (a1) attacks Player B")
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

    press(page, "Pyrin (a2) attacks Player B")
    answer(page, "Quick step", "Nothing")
    answer(page, "card 1 of 2", "No lucky icon")
    answer(page, "card 2 of 2", "No lucky icon")
    expect(current_step(page)).to_contain_text("The battle ends")
    step(page, "Step back", "loses 2 life, leaving 8", "palworld:cr:11.2.2.3")
    expect(page.locator(".changed")).to_have_text("Life 8")
    look(page, "palworld-replay-5-step")
    step(page, "First step", "as the judge entered it", "palworld:cr:4.4.1")
    step(page, "Step forward", "Univolt (a1) rests and attacks", "palworld:cr:9.3.2")
    step(page, "Step forward", "triggers: Brave", "palworld:cr:12.6.2")


def _pokemon_attack(page):
    new_dispute(page, "Pokémon")
    add_card(page, "A", "Active Spot", "Metang", "JTG 62").get_by_label("Energy attached").fill("2 Psychic")
    add_card(page, "B", "Active Spot", "Mega Gallade ex", "CRI 48").get_by_label("Damage on it").fill("250")
    add_card(page, "B", "Bench", "Makuhita", "MEG 72")
    look(page, "pokemon-replay-1-board")
    press(page, "Save and go to the play")

    # 50 is doubled by Weakness, which brings 250 damage up to all 350 HP.
    press(page, "Metang (a1) uses Zen Headbutt")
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
