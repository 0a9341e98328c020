"""A shop's league, week after week."""

import pytest
from playwright.sync_api import expect

from tests.browser.league_steps import LAPTOP, Effort, Script, fill_in, open_a_league, repeat_last_week
from tests.browser.looking import look
from tests.builders import sample_list
from tests.events.stores.pictures import picture

pytestmark = pytest.mark.browser

NAMES = [
    *("Ann Alder", "Bo Birch", "Cy Cedar", "Di Dogwood", "Ed Elm", "Flo Fir", "Gus Gum", "Hal Hazel"),
    *("Ivy Ironwood", "Jo Juniper", "Kit Kapok", "Lou Larch", "Mo Maple", "Zoë Zelkova"),
]


def pair_and_publish(desk, phones):
    desk.get_by_role("button", name="Pair round 1").click()
    desk.get_by_role("button", name="Publish and start").click()
    for phone in phones:
        expect(phone.locator("#seat .table-number")).to_contain_text("Table")


def play_and_go_home(script, phones):
    for phone in phones:
        phone.goto("about:blank")
    event = f"events/{script('GET', 'events/')[0]['code']}/"
    assert {each["list_status"] for each in script("GET", f"{event}players/")} == {"legal"}
    for match in script("GET", f"{event}rounds/1/")["matches"]:
        result = f"{event}rounds/1/tables/{match['table']}/result/"
        script("POST", result, outcome="first", version=match["version"])
    script.let_a_week_pass()
    return script("GET", f"{event}season/") if script("GET", event)["season"] else None


def test_three_nights_with_fourteen_phones(organiser_page, new_phone):
    desk, script = organiser_page, Script(organiser_page)
    at_the_desk, counter = Effort(desk), open_a_league(desk)
    phones = [new_phone() for _ in NAMES]
    efforts = [Effort(phone) for phone in phones]

    for number, (phone, name) in enumerate(zip(phones, NAMES, strict=True)):
        phone.goto(counter)
        phone.get_by_role("link", name="Register").click()
        fill_in(phone, name, 1990 + 2 * number, str(1000 + number), sample_list("pokemon"))
    desk.goto("/")
    desk.get_by_role("link", name="League night").click()
    pair_and_publish(desk, phones)
    play_and_go_home(script, phones)

    for night in (2, 3):
        desk.goto("/")
        look(desk, f"league-front-page-{night}")
        for each in (at_the_desk, *efforts):
            each.since_last_asked()
        repeat_last_week(desk)
        expect(desk.get_by_text("0 of 14 checked in")).to_be_visible()
        for phone in phones:
            phone.goto(counter)
            if phone is phones[0]:
                look(phone, "league-counter")
            phone.get_by_role("button", name="Check in with this list").click()
            expect(phone.get_by_text("is checked in")).to_be_visible()
        expect(desk.get_by_text("14 of 14 checked in")).to_be_visible()
        desk.get_by_role("link", name="On to pairing").click()
        pair_and_publish(desk, phones)
        assert at_the_desk.since_last_asked() == (5, 0)  # the most allowed is six
        assert [each.since_last_asked() for each in efforts] == [(1, 0)] * 14
        season = play_and_go_home(script, phones)
        assert sorted(row["events"] for row in season) == [night] * 14
        assert sum(row["points"] for row in season) == night * 7 * 3


def test_a_night_with_a_family_a_walk_in_and_a_duplicate(organiser_page, new_phone):
    desk, script, parent = organiser_page, Script(organiser_page), new_phone()
    counter = open_a_league(desk)
    desk.get_by_role("link", name="Settings").click()
    desk.get_by_label("Name").fill("Dice & Dragons")
    desk.get_by_label("Logo").set_input_files(
        {"name": "logo.png", "mimeType": "image/png", "buffer": picture(size=(300, 150))}
    )
    desk.get_by_role("button", name="Save").click()
    expect(desk.get_by_text("details are saved")).to_be_visible()
    for name in ("Mia Keller", "Max Keller"):
        parent.goto(counter)
        parent.get_by_role("link", name="Register").click()
        fill_in(
            parent,
            name,
            2016,
            list_text=sample_list("pokemon", "legal" if name == "Mia Keller" else "flawed"),
        )
    first = f"events/{script('GET', 'events/')[0]['code']}/"
    script("POST", f"{first}players/names/", names="\n".join(NAMES))
    script("PATCH", first, entry_fee="£3")
    cup = script("POST", "events/", name="Cup", game="palworld", date="2026-06-06", time_zone="UTC")
    script("POST", f"events/{cup['code']}/players/names/", names="Ann Alder\nRené Rowan\nZoe Zelkova")
    script.let_a_week_pass()

    desk.goto("/")
    desk.get_by_role("link", name="Repeat").first.click()
    look(desk, "league-repeat")
    desk.get_by_role("button", name="Create it").click()
    parent.goto(counter)
    look(parent, "league-counter-family")
    parent.get_by_role("button", name="Check in with this list").click()
    parent.get_by_role("button", name="Check in", exact=True).click()
    expect(parent.get_by_text("Checked in", exact=True)).to_have_count(2)
    look(parent, "league-counter-family-in")
    with parent.expect_navigation():
        parent.get_by_role("link", name="Go to my page").first.click()
    parent.go_back()
    expect(parent.get_by_text("Checked in", exact=True)).to_have_count(2)

    bo = desk.get_by_role("listitem").filter(has_text="Bo Birch")
    expect(desk.get_by_text("2 of 16 checked in")).to_be_visible()
    bo.get_by_role("button", name="Check in").click()
    expect(desk.get_by_text("3 of 16 checked in")).to_be_visible()
    bo.get_by_role("button", name="Unpaid").click()
    expect(desk.get_by_text("1 paid")).to_be_visible()
    look(desk, "league-roster")
    desk.get_by_label("Find or add a player").last.fill("rene")
    rene = desk.get_by_role("listitem").filter(has_text="René Rowan")
    expect(rene).to_be_visible()
    look(desk, "league-completing")
    rene.get_by_role("button", name="Check in").click()
    expect(desk.get_by_text("4 of 17 checked in")).to_be_visible()
    roster = desk.url
    desk.get_by_role("link", name="Register a player").click()
    desk.get_by_label("Full name").fill("zel")
    expect(desk.get_by_role("listitem").filter(has_text="Zoe Zelkova")).to_be_visible()
    look(desk, "league-add-player")

    laptop = new_phone(**LAPTOP, storage_state=desk.context.storage_state())
    for address, name in ((roster, "roster"), ("/", "front-page")):
        laptop.goto(address)
        look(laptop, f"league-laptop-{name}")
    laptop.get_by_role("link", name="Regulars").click()
    look(laptop, "league-laptop-regulars")
    laptop.get_by_role("link", name="2 people may be here more than once").click()
    look(laptop, "league-laptop-duplicates")
    laptop.get_by_role("button", name="They are different people").first.click()
    expect(laptop.get_by_role("button", name="Merge the ticked")).to_have_count(1)
    laptop.get_by_role("button", name="Merge the ticked").click()
    expect(laptop.get_by_text("Nobody looks like a duplicate")).to_be_visible()
    laptop.get_by_role("link", name="Regulars").click()
    laptop.get_by_role("link", name="Zoë Zelkova").click()
    expect(laptop.get_by_role("link", name="Cup")).to_be_visible()
    look(laptop, "league-laptop-regular")
