"""Names, records, the cut and the logo on paper."""

import io

import pytest
from PIL import Image
from pypdf import PdfReader

from events.services import players, printing, sheets
from tests.builders import make_event
from tests.events.days import MASTERS, play, publish, refused

FUENTE, PENA = (f"Juan Carlos Rodríguez Hernández de la {each}" for each in ("Fuente", "Peña"))
SATOS = ["佐藤太郎", "佐藤花子", "佐藤健一"]


def html(organiser, event, kind):
    return printing.browser_page(organiser, event, printing.Order(kind))


def pdf_pages(event, kind):
    if kind == "sheets":
        made = sheets.sheets_pdf(event, sheets.chosen_players(event), "letter", lambda *_: None)
    else:
        made, _ = printing.printout_pdf(event, printing.Order(kind, "letter"), lambda *_: None)
    return PdfReader(io.BytesIO(made)).pages


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["by-name", "by-table", "standings", "slips", "name-cards", "sheets"])
def test_the_longest_names_are_whole_beside_the_logo_and_no_page_runs_over(organiser, kind):
    event = make_event(organiser, name="W" * 120, best_of=3, planned_rounds=3, cut_size=8)
    Image.new("RGB", (300, 100), "navy").save(logo := io.BytesIO(), "PNG")
    event.store.logo = logo.getvalue()
    names = [FUENTE, PENA, "W" * 80, "寿限無" * 26, " ".join(["WWWWWWWW"] * 9)]
    for name in names * 4:
        players.register(organiser, event, name=name, birth_year=MASTERS, is_namesake=True)
    play(organiser, event)
    pages = pdf_pages(event, kind)
    text = "".join("".join(page.extract_text().split()) for page in pages)
    assert [name for name in names if name.replace(" ", "") not in text] == []
    assert all(len(page.images) for page in pages)  # so each is a sheet's own, and none an overflow
    assert len(pages) == {"slips": 3, "name-cards": 3, "sheets": 20}.get(kind, len(pages))


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["W" * 80, "寿限無" * 26, " ".join(["WWWWWWWW"] * 9)], ids=["one", "kanji", "nine"]
)
def test_four_slips_fit_a_page_whoever_meets_whom(organiser, name):
    event = make_event(organiser, name="W" * 120, best_of=3)
    for number in range(8):
        details = {"name": name, "birth_year": MASTERS, "official_id": f"900000{number}"}
        players.register(organiser, event, is_namesake=True, **details)
    publish(organiser, event)
    assert len(pdf_pages(event, "slips")) == 1


def test_lookalikes_are_starred_in_public_and_told_apart_in_private(organiser):
    event = make_event(organiser)
    players.register_names(organiser, event, "\n".join([*SATOS, "Bo Park"]))
    cards = html(organiser, event, "name-cards").split('class="name-card"')[1:]  # before round 1
    publish(organiser, event)
    posted, slips = html(organiser, event, "by-name"), html(organiser, event, "slips")
    for name, card, public in zip(SATOS, cards, ["佐藤…", "佐藤… (2)", "佐藤… (3)"], strict=True):
        assert name in card
        assert f"<strong>{public}</strong>" in card
        assert f"<td>{public} *</td>" in posted
        assert name not in posted
        assert f'{name}</p><p class="facts">0–0–0 · In pairings: {public}<' in slips
    assert "<td>Bo P.</td>" in posted
    assert "your name card" in posted


def test_nobody_needs_a_name_card_where_no_names_look_alike(organiser):
    players.register_names(organiser, event := make_event(organiser), "Ann Lee\nBo Park")
    with refused("nobody needs a name card"):
        html(organiser, event, "name-cards")


def test_two_players_of_one_name_get_different_sheets(organiser):
    event = make_event(organiser)
    ids = [players.register(organiser, event, name="Bo Park", is_namesake=True).id for _ in range(2)]
    first, second = sheets.sheets_page(organiser, event, ids, "a4").split("<section")[1:]
    assert ">Bo Park (1)<" in first
    assert ">Bo Park (2)<" in second


@pytest.mark.parametrize(("best_of", "rows_of_boxes"), [(1, 0), (3, 4)])
def test_slips_have_records_game_boxes_and_a_penalty_line(organiser, best_of, rows_of_boxes):
    play(organiser, event := make_event(organiser, player_count=4, best_of=best_of))
    publish(organiser, event)
    slips = html(organiser, event, "slips")
    counts = [slips.count(each) for each in (">1–0–0", ">0–1–0", "Penalty", "Notes", "☐1 ☐2 ☐3")]
    assert counts == [2, 2, 2, 2, rows_of_boxes]


def test_printed_standings_name_their_round_and_mark_the_cut(organiser):
    event = make_event(organiser, player_count=6, planned_rounds=2, cut_size=4)
    play(organiser, event)
    publish(organiser, event)
    above, below = html(organiser, event, "standings").split("Top 4 cut, as things stand")
    assert "Standings after round 1" in above
    assert (above.count("<tr><td>"), below.count("<tr><td>")) == (4, 2)
