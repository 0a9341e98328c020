"""A whole event day, on phones."""

import io
from dataclasses import dataclass

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from events.services.samples import SAMPLE_LISTS
from tests.browser.dispute_steps import settle_a_battle
from tests.browser.looking import look

pytestmark = pytest.mark.browser


@dataclass
class Day:
    game: str
    name: str
    broken_rule: str
    broken_line: str
    rule_label: str
    rule_entry: str
    fix: str
    physical_check: str
    win_points: int
    question: str
    answer_source: str
    card: str


DAYS = [
    Day(
        game="palworld",
        name="Palworld",
        broken_rule="The deck has 3 colours",
        broken_line="Line 14 2 EBP01-051 Petallia",
        rule_label="Q&A 17",
        rule_entry="two colours",
        fix="Pengullet – Yearning for the Sky",
        physical_check="different sleeves",
        win_points=1,
        question="how many lucky cards in a deck",
        answer_source="Rule 6.1.1.3",
        card="Jormuntide Ignis",
    ),
    Day(
        game="pokemon",
        name="Pokémon",
        broken_rule="has regulation mark G",
        broken_line="Line 13 2 Iono PAL 185",
        rule_label="TCG Handbook 4.1.1",
        rule_entry="regulation mark",
        fix="Night Stretcher",
        physical_check="No proxies",
        win_points=3,
        question="two ace spec in a deck",
        answer_source="Rulebook: deck, ace spec",
        card="Dragapult ex",
    ),
]
PASTED_NAMES = [f"{(letter * 3).title()} Pasted" for letter in "ABCDEFGHIJ"]


def click(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()


def create_event(page, day):
    click(page, f"New {day.name} event", "link")
    expect(page.get_by_label("Time zone")).to_have_value("Europe/Paris")
    page.get_by_label("Name").fill("Winter Open")
    page.get_by_label("Date").fill("2026-12-26")
    page.get_by_label("Matches").select_option(label="Best of three")
    page.get_by_label("Rounds").fill("2")
    page.get_by_label("List deadline").fill("2099-01-01T09:30")
    look(page, f"{day.game}-01-new-event")
    click(page, "Create event")
    expect(page.get_by_text("Phones cannot reach this address yet")).to_be_visible()
    return page.locator(".share a").first.get_attribute("href")


def register_with_a_flawed_list_and_mend_it(phone, link, day):
    phone.goto(link)
    phone.get_by_label("Full name").fill("Robin Younger")
    phone.get_by_label("Year of birth").fill("2014")
    phone.get_by_label("Decklist").fill((SAMPLE_LISTS / f"{day.game}-flawed.txt").read_text("utf-8"))
    problem = phone.locator(".problem", has_text=day.broken_rule)
    expect(problem).to_contain_text(day.broken_line)
    look(phone, f"{day.game}-02-register")
    phone.get_by_role("button", name=day.fix).first.click()
    expect(phone.locator(".problem")).to_have_count(1)
    phone.get_by_label("A shared device").check()
    click(phone, "Register")
    expect(phone.get_by_text("Your saved list is illegal")).to_be_visible()
    expect(phone.locator(".verdict")).to_contain_text("Illegal")

    phone.get_by_role("link", name=day.rule_label).click()
    expect(phone.locator(".entry").first).to_contain_text(day.rule_entry, ignore_case=True)
    phone.go_back()
    phone.get_by_label("Decklist").fill((SAMPLE_LISTS / f"{day.game}-legal.txt").read_text("utf-8"))
    click(phone, "Save list")
    expect(phone.get_by_text("Version 2 of your list is saved.")).to_be_visible()
    expect(phone.locator(".verdict")).to_contain_text("Legal")
    look(phone, f"{day.game}-03-my-page")


def register_at_the_desk(page, day):
    click(page, "Register one, with a list", "link")
    page.get_by_label("Full name").fill("Sam Walkup")
    page.get_by_label("Decklist").fill((SAMPLE_LISTS / f"{day.game}-flawed.txt").read_text("utf-8"))
    click(page, "Register")
    expect(page.locator(".verdict")).to_contain_text("Illegal")
    look(page, f"{day.game}-04-player")
    click(page, "Desk", "link")
    page.get_by_label("Names").fill("\n".join(PASTED_NAMES))
    click(page, "Add these players")
    look(page, f"{day.game}-05-desk")
    click(page, "Players", "link")
    page.get_by_role("link", name="Aaa Pasted").click()
    click(page, "Paper list received")
    expect(page.locator(".verdict")).to_contain_text("On paper")
    click(page, "Players", "link")
    look(page, f"{day.game}-06-players")


def print_sheets(page, table=""):
    click(page, "Desk", "link")
    click(page, "Deck-check sheets", "link")
    page.get_by_label("Table").fill(table)
    click(page, "Make the PDF")
    pdf = page.request.get(page.get_by_role("link", name="Open the PDF").get_attribute("href"))
    return [sheet.extract_text() for sheet in PdfReader(io.BytesIO(pdf.body())).pages]


def play_a_round(page, phone, number, day):
    """Robin wins, and so does the first player at every other table."""
    page.goto(page.locator(".site-nav a").first.get_attribute("href"))
    click(page, f"Pair round {number}")
    expect(page.get_by_text("Players cannot see these pairings")).to_be_visible()
    look(page, f"{day.game}-07-draft")
    phone.reload()
    expect(phone.locator(".seat")).not_to_contain_text(f"Round {number}")
    click(page, "Publish")
    click(page, "Start the round")

    robins = page.locator(".match", has_text="Robin Younger")
    opponent = robins.locator("button.side .name", has_not_text="Robin").first.inner_text().split()
    phone.reload()
    expect(phone.locator(".table-number")).to_have_text(robins.locator(".number").text_content())
    expect(phone.locator(".seat")).to_contain_text(f"against {opponent[0]} {opponent[1][0]}.")
    look(phone, f"{day.game}-08-seat")

    for table in page.locator(".match", has=page.locator("form")).all():
        winner = "Robin Younger" if "Robin" in table.inner_text() else "wins"
        table.get_by_role("button", name=winner).first.click()
        expect(table).to_contain_text("Result in")
    expect(page.locator("#round-progress")).to_contain_text("Finished")
    look(page, f"{day.game}-09-results")


def look_things_up(page, day):
    page.get_by_label("Search rules and cards").fill(day.question)
    page.keyboard.press("Enter")
    expect(page.locator(".entry").first).to_contain_text(day.answer_source)
    look(page, f"{day.game}-11-lookup")
    page.get_by_label("Search rules and cards").fill(day.card.lower()[:-1])
    page.locator("a.tile", has_text=day.card).first.click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(day.card)
    look(page, f"{day.game}-12-card")


@pytest.mark.parametrize("day", DAYS, ids=lambda day: day.game)
def test_a_whole_event_day(organiser_page, new_phone, day):
    page, phone = organiser_page, new_phone(color_scheme="dark")
    register_with_a_flawed_list_and_mend_it(phone, create_event(page, day), day)
    register_at_the_desk(page, day)

    sheets = print_sheets(page)
    assert len(sheets) == 12
    (robins,) = [sheet for sheet in sheets if "Robin Younger" in sheet]
    assert all(words in robins for words in ("List version 2", day.card, day.physical_check))
    assert sum(day.broken_rule in sheet for sheet in sheets) == 1

    click(page, "Back", "link")
    play_a_round(page, phone, 1, day)
    assert len(print_sheets(page, table="1")) == 2
    click(page, "Back", "link")
    click(page, "Players", "link")
    page.get_by_role("link", name="Sam Walkup").click()
    click(page, "Drop from the event")
    play_a_round(page, phone, 2, day)
    expect(page.locator(".match").last).to_contain_text("Bye")
    expect(page.locator("main")).not_to_contain_text("Sam Walkup")

    click(phone, "Standings", "link")
    robin = phone.get_by_role("row", name="Robin Y.")
    expect(robin).to_contain_text("2–0–0")
    expect(robin.locator("td b")).to_have_text(str(2 * day.win_points))
    expect(phone.locator("main")).not_to_contain_text("Younger")
    look(phone, f"{day.game}-10-standings")

    look_things_up(page, day)
    settle_a_battle(page, day.game)
