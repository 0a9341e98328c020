"""A judge call on a phone, with lists on file, counting the taps from the Floor page."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.floor_steps import open_table, press, start_round_one
from tests.browser.looking import look
from tests.builders import sample_list

pytestmark = pytest.mark.browser

LAPTOP = {"width": 1280, "height": 800}


class Thumb:
    """Starts on the Floor page. The page itself counts what is tapped and typed."""

    def __init__(self, page, event):
        self.page = page
        page.add_init_script("""if (!window.isCounting) for (const kind of ["pointerdown", "keydown"]) {
            window.isCounting = true;
            // Not on the window, where Playwright cancels a tap whose target has moved, and taps again.
            document.addEventListener(kind, () => sessionStorage.taps++, true);
        }""")
        page.goto(f"{event}floor/")
        page.evaluate("sessionStorage.taps = 0")

    def open(self, table):
        """Gives the names of its two players."""
        self.page.locator(f"#table-{table}").tap()
        self.page.wait_for_url("**/matches/*/")
        return self.page.locator(".player summary > span > strong").all_inner_texts()

    def tap(self, role, name, exact=False):
        self.page.get_by_role(role, name=name, exact=exact).first.tap()

    @property
    def taps(self):
        return int(self.page.evaluate("sessionStorage.taps"))


@pytest.mark.parametrize(
    ("game", "error", "variant", "rank", "fix"),
    [
        ("pokemon", "Second Supporter", "wholly undone", "Warning", "Return the Supporter to the hand"),
        ("palworld", "Extra cards seen", "During", "Caution", "Shuffle the zone"),
    ],
)
def test_a_common_error_takes_six_taps(organiser_page, game, error, variant, rank, fix):
    page = organiser_page
    event = start_round_one(page, game, sample_list(game))
    page.clock.install()
    thumb = Thumb(page, event)
    _, offender = thumb.open(2)
    look(page, f"call-{game}-1-arrival")
    thumb.tap("radio", error)
    thumb.tap("button", variant)
    thumb.tap("checkbox", offender)
    thumb.tap("button", "timer")
    page.clock.fast_forward("02:05")
    expect(page.locator("#summary")).to_have_text(f"{offender}: {rank} · +3")
    look(page, f"call-{game}-2-filled")
    thumb.tap("button", "Save")
    for words in (f"{offender}: {rank}", "+3 min", fix):
        expect(page.locator(".case")).to_contain_text(words)
    assert thumb.taps == 6
    look(page, f"call-{game}-3-record")

    press(page, "A player appeals")
    page.get_by_label("Grounds").fill("Nothing was done wrong.")
    press(page, "Overturn")
    expect(page.locator(".case s")).to_have_text(rank)
    press(page, "Table 2", "link")
    expect(page.locator("#summary")).to_have_text("No penalty, no extension")
    expect(page.locator("#timer")).to_contain_text("0:")
    page.locator(".player summary").first.tap()
    expect(page.get_by_role("button", name="Count their deck").first).to_be_visible()
    expect(page.locator(".player a.card").first).to_be_visible()
    page.set_viewport_size(LAPTOP)
    look(page, f"call-{game}-4-laptop")


def test_a_replay_and_a_printed_ruling_take_twelve_taps(organiser_page):
    """The longer way round: it is the second player's turn."""
    page = organiser_page
    thumb = Thumb(page, start_round_one(page, "pokemon", sample_list("pokemon")))
    _, offender = thumb.open(1)
    thumb.tap("button", "Replay")
    thumb.tap("button", f"{offender}'s turn")
    expect(page.locator("#next-action")).to_contain_text(f"{offender} plays")
    thumb.tap("button", "Boss's Orders")
    for prompt, reply in (
        ("first turn", "No"),
        ("already played", "Yes"),
        ("carried out?", "It was stopped"),
    ):
        expect(page.locator("#question h2")).to_contain_text(prompt)
        page.locator("#question").get_by_role("button", name=reply).tap()
    thumb.tap("link", "Go on to the penalty")
    expect(page.get_by_role("checkbox", name=offender)).to_be_checked()
    thumb.tap("button", "wholly undone")
    thumb.tap("button", "+3", exact=True)
    look(page, "call-replay")
    thumb.tap("button", "Save, print")
    expect(page.get_by_text("The ruling is ready")).to_be_visible(timeout=120_000)
    link = page.locator("a[href$='/file/']")
    (sheet,) = PdfReader(io.BytesIO(page.request.get(link.get_attribute("href")).body())).pages
    assert thumb.taps + 1 == 12  # the last opens the file
    text = " ".join(sheet.extract_text().split())
    for words in (
        f"1. {offender} plays Boss's Orders",
        "Return the Supporter",
        f"{offender}: Warning",
        "+3 min",
    ):
        assert words in text


def test_a_story_fills_in_the_penalty_and_a_cut_network_loses_nothing(organiser_page):
    page = organiser_page
    event = start_round_one(page, "pokemon", sample_list("pokemon"))
    offender, opponent = open_table(page, event, 1)
    table, fix = page.url, page.get_by_label("Fix or ruling")
    page.get_by_label("Ask, or say what happened").fill("He drew an extra card for turn")
    expect(page.get_by_label("Infraction", exact=False).first).to_have_value("extra-draw.seen")
    look(page, "call-story")
    page.locator("#answer .chip", has_text="unseen").tap()
    expect(fix).to_have_value("Put the card back on top of the deck.")

    page.context.set_offline(True)
    page.get_by_role("checkbox", name=offender).tap()
    fix.fill("Card back on top.")
    press(page, "+5")
    page.context.set_offline(False)
    page.reload()
    expect(page.locator("#summary")).to_have_text(f"{offender}: Warning · +5")
    expect(page.locator("#answer")).to_contain_text("Drawing an extra card: Warning")
    expect(fix).to_have_value("Card back on top.")

    # Another judge saves a call here while this phone has no network.
    page.context.set_offline(True)
    press(page, "Save")
    expect(page.locator("#kept")).to_contain_text("Kept on this phone")
    look(page, "call-kept")
    token = page.request.post(
        "/api/token/", data={"username": "organiser", "password": "correct horse"}
    ).json()
    assert page.request.post(
        f"/api/events/{event.split('/')[2]}/floor/records/",
        headers={"Authorization": f"Token {token['token']}"},
        data={"match": int(table.split("/")[-2]), "fix": "Sleeves are fine."},
    ).ok
    page.context.set_offline(False)
    expect(page.locator("#kept")).to_contain_text("Not recorded")
    page.goto(f"{event}floor/")
    expect(page.locator("#kept")).to_contain_text("saved a call at this table")
    press(page, "Enter it again")
    expect(page.locator(".who")).to_contain_text("Sleeves are fine.")
    expect(page.locator("#summary")).to_have_text(f"{offender}: Warning · +5")
    look(page, "call-second-judge")

    page.context.set_offline(True)
    press(page, "Save")
    expect(page.locator("#kept")).to_contain_text("Kept on this phone")
    page.context.set_offline(False)
    for words in ("He drew an extra card", "Drawing an extra card: Warning", "Card back on top.", "+5 min"):
        expect(page.locator(".case")).to_contain_text(words)
    expect(page.locator(".case")).not_to_contain_text(f"{opponent}: ")
    expect(page.locator("#kept")).to_be_empty()
