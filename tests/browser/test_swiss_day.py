"""A Swiss day's screens: divisions, slips by keyboard, reports, clocks, the projector, the cut and TOM."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from events.tom.writing import write_tdf
from tests.browser.looking import look
from tests.events.tom.samples import tom_event, tom_pod

pytestmark = pytest.mark.browser

NAMES = [
    "Amber",
    "Basalt",
    "Cedar",
    "Dune",
    "Émile",
    "Fern",
    "Garnet",
    "Hazel",
    "Indigo",
    "Juniper",
    "Kestrel",
    "Larch",
    "Maple",
    "Nettle",
    "桜",
]
ROSTER = "Winter Cup\n\nName;Player ID;Date of birth\n" + "\n".join(
    f"{name} Sample;{100 + at};27/02/{2016 if at < 6 else 1990}" for at, name in enumerate(NAMES)
)
PROJECTOR = {
    "viewport": {"width": 1280, "height": 720},
    "screen": {"width": 1280, "height": 720},
    "is_mobile": False,
}


def click(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.click()


def shot(page, name):
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        look(page, f"swiss-{name}-{scheme}")


def refresh(page):
    """As when a phone is taken out of a pocket, without waiting for the next poll."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def new_event(page, game, level, rounds=""):
    click(page, f"New {game} event", "link")
    page.get_by_label("Name").fill("Winter Cup")
    page.get_by_label("Date").fill("2026-12-26")
    page.get_by_label("Level").select_option(level)
    page.get_by_label("Rounds").fill(rounds)
    click(page, "Create event")
    expect(page.get_by_text("Waiting for players")).to_be_visible()
    return page.url.removesuffix("desk/")


def upload(page, name, content, button):
    page.get_by_label("File", exact=True).set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": content}
    )
    click(page, button)


def type_slips(page, count):
    """Enter, 1, Enter for each: the keyboard alone."""
    for _ in range(count):
        expect(page.locator("#table")).to_be_focused()
        page.wait_for_load_state()
        page.keyboard.press("Enter")
        expect(page.get_by_label("Result")).to_be_focused()
        page.keyboard.type("1\n")
    expect(page.get_by_text("Every table has its result.")).to_be_visible()


def test_a_cup_in_two_pods_from_roster_to_champion(organiser_page, new_phone):
    page = organiser_page
    event = new_event(page, "Pokémon", "cup", rounds="1")
    page.goto(f"{event}players/import/")
    shot(page, "import")
    upload(page, "roster.csv", ROSTER.encode("utf-16"), "Continue")
    click(page, "Import")
    expect(page.get_by_text("15 players added.")).to_be_visible()
    page.goto(f"{event}desk/")
    expect(page.locator(".pod").last).to_contain_text("Then a top 4")
    shot(page, "desk-pods")
    click(page, "Pair round 1")
    page.get_by_role("link", name="Review the pairings").last.click()
    click(page, "Swap two players", "link")
    shot(page, "swap")
    for pod in (1, 2):
        page.goto(f"{event}pods/{pod}/rounds/1/")
        click(page, "Publish")
        click(page, "Start the round")
        expect(page.get_by_role("timer")).to_be_visible()

    click(page, "Clock", "link")
    for label, value in (("Table", "4"), ("Minutes", "5"), ("Reason", "Deck check")):
        page.get_by_label(re.compile(f"^{label}")).fill(value)
    click(page, "Extend")
    click(page, "Pause")
    expect(page.get_by_role("timer").first).to_contain_text("Paused")
    shot(page, "clock")

    screen = new_phone(**PROJECTOR)
    screen.clock.install()
    screen.goto(f"{event}projector/")
    expect(screen.locator(".names li")).to_have_count(15)
    expect(screen.locator(".qr")).to_be_in_viewport()
    shot(screen, "projector")
    screen.route("**/projector/", lambda route: route.abort())  # the Wi-Fi drops, and the clock goes on
    screen.clock.fast_forward("31:00")
    expect(screen.get_by_role("timer").last).to_contain_text(
        re.compile(r"\+\d:\d\d.*Overtime", re.S), use_inner_text=True
    )
    screen.close()

    page.goto(f"{event}print/")
    page.get_by_label("Match slips").check()
    shot(page, "print")
    click(page, "Make the PDF")
    pdf = page.request.get(page.get_by_role("link", name="Open the PDF").get_attribute("href"))
    slips = "".join(sheet.extract_text() for sheet in PdfReader(io.BytesIO(pdf.body())).pages)
    assert (slips.count("Table "), "Amber Sample" in slips) == (7, True)

    page.goto(f"{event}slips/?table=1")
    shot(page, "slip")
    page.keyboard.press("Escape")
    type_slips(page, 7)
    for button, tables in (("Pair the top cut", 2), ("Pair the next round of the cut", 1)):
        click(page, "Back to the desk", "link")
        click(page, button)
        click(page, "Publish")
        click(page, "Type in slips", "link")
        type_slips(page, tables)

    phone = new_phone()
    phone.goto(f"{event}standings/")
    expect(phone.get_by_role("heading", name="Final standings")).to_be_visible()
    shot(phone, "standings")
    champion = phone.locator("tbody th a").first.inner_text()
    phone.locator("tbody th a").nth(5).click()
    expect(phone.get_by_text("Place 6 in the Swiss")).to_be_visible()
    shot(phone, "place")
    phone.go_back()
    click(phone, "Bracket", "link")
    expect(phone.get_by_text(f"Winner: {champion}")).to_be_visible()
    shot(phone, "bracket")


def test_players_check_in_report_and_disagree(organiser_page, new_phone):
    page = organiser_page
    event = new_event(page, "Palworld", "1")
    shot(page, "desk-empty")
    page.goto(f"{event}settings/")
    page.get_by_label("Pair only players who have checked in").check()
    shot(page, "settings")
    click(page, "Save settings")
    phones = [new_phone(), new_phone()]
    for phone, name in zip(phones, ("Amber Sample", "Basalt Sample"), strict=True):
        phone.goto(event)
        phone.get_by_label("Full name").fill(name)
        phone.get_by_label("This is my own phone").check()
        click(phone, "Register")
        expect(phone.get_by_text("Check in at the desk")).to_be_visible()
    click(page, "Players", "link")
    for count in (1, 2):
        click(page, "Check in")
        expect(page.get_by_role("button", name="Here")).to_have_count(count)
        shot(page, f"check-in-{count}")
    page.get_by_role("link", name="Amber Sample").click()
    shot(page, "player")
    click(page, "Desk", "link")
    click(page, "Pair round 1")
    click(page, "Publish")
    click(page, "Start the round")
    click(page, "No-shows", "link")
    shot(page, "no-shows")
    page.go_back()

    for phone in phones:
        click(phone, "Pairings", "link")
        expect(phone.locator(".mine")).to_have_count(1)
        shot(phone, "pairings")
        click(phone, "My page", "link")
        shot(phone, "report")
        click(phone, "I won")
    expect(phones[1].get_by_text("reported different results")).to_be_visible()
    refresh(page)
    expect(page.locator(".match")).to_contain_text("Disputed")
    shot(page, "disputed")
    click(phones[1], "I lost")
    expect(phones[1].get_by_role("cell", name="Loss")).to_be_visible()
    refresh(page)
    expect(page.locator("button.side", has_text="Amber")).to_have_attribute("aria-pressed", "true")


def test_mirroring_tom(organiser_page):
    page = organiser_page
    event = new_event(page, "Pokémon", "challenge")
    content = write_tdf(tom_event("ABCD", tom_pod("ABCD", "A>B C>D")))
    page.goto(f"{event}tom/")
    upload(page, "cup.tdf", content, "Upload")
    expect(page.get_by_text("round 1, 2 of 2 results in")).to_be_visible()
    click(page, "Players", "link")
    page.get_by_role("link", name="O'B").click()
    click(page, "Drop from the event")
    click(page, "Desk", "link")
    shot(page, "desk-mirror")
    click(page, "1 thing to enter in TOM", "link")
    upload(page, "cup.tdf", content, "Upload")
    expect(page.get_by_text("Not in TOM's latest file")).to_be_visible()
    shot(page, "tom")


def test_pasted_pairings_turn_their_own_pages_on_the_projector(organiser_page, new_phone):
    page = organiser_page
    event = new_event(page, "Palworld", "2")
    page.goto(f"{event}settings/")
    page.get_by_label("Rounds are paired").select_option("elsewhere")
    click(page, "Save settings")
    click(page, "Paste the pairings", "link")
    page.get_by_label("Pairings").fill(
        "\n".join(f"{n} Amber{n:02} Sample vs Zinnia{n:02} Sample" for n in range(1, 41))
    )
    shot(page, "paste")
    click(page, "Publish")
    expect(page.locator(".match")).to_have_count(40)

    screen = new_phone(**PROJECTOR)
    screen.clock.install()
    screen.goto(f"{event}projector/")
    screen.clock.set_fixed_time(0)
    expect(screen.locator(".names strong", has_text="Amber01 S.")).to_be_in_viewport(ratio=1)
    shot(screen, "projector-first")
    expect(screen.locator(".names strong", has_text="Zinnia40 S.")).not_to_be_in_viewport()
    screen.clock.set_fixed_time(10 * 59)  # the turn of the last page, whether there are two or six
    expect(screen.locator(".names strong", has_text="Zinnia40 S.")).to_be_in_viewport(ratio=1)

    page.goto(f"{event}print/")
    page.get_by_label("Match slips").check()
    click(page, "Print from the browser")
    expect(page.locator(".slip")).to_have_count(40)
    assert len(PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages) == 10
