"""Rosters in, and paper and CSV out."""

import csv
import io

import pytest
from django.core.files.storage import default_storage
from pypdf import PdfReader

from events.exports.csv import EXPORTS, as_csv
from events.exports.printouts import Printout, cut_and_stack, pages_of
from events.services import players, printing, rosters
from foundation.printing.pdf import missing_font_advice
from tests.builders import make_event
from tests.events.days import JUNIOR, MASTERS, enter, play, publish, refused

ROSTER = b"Name,Player ID,Born,Fixed table\nAnn Lee,1,2017,4\nBo Park,2,1990,\nCy Day,3,1990,"


def test_a_roster_fills_in_known_players_and_adds_nobody_twice(organiser):
    event = make_event(organiser, player_cap=2)
    ann = players.register(None, event, name="ann lee")
    assert rosters.import_roster(organiser, event, ROSTER)[:3] == (2, 1, 1)
    assert rosters.import_roster(organiser, event, ROSTER)[:3] == (0, 0, 3)
    ann.refresh_from_db()
    assert (ann.official_id, ann.division, ann.fixed_table) == ("1", "junior", 4)


def test_a_row_that_could_be_either_namesake_stops_the_whole_roster(organiser):
    event = make_event(organiser)
    for _ in range(2):
        players.register(None, event, name="Bo Park", is_namesake=True)
    with refused("Row 3: it is not clear which Bo Park"):
        rosters.import_roster(organiser, event, ROSTER)
    assert event.players.count() == 2


def test_the_uploaded_roster_is_not_kept(organiser, finish_jobs):
    job = rosters.start_import(organiser, make_event(organiser), ROSTER)
    finish_jobs()
    job.refresh_from_db()
    assert job.message.startswith("3 players added.")
    assert not default_storage.exists(job.arguments["stored"])


def test_a_name_that_looks_like_a_formula_stays_text_and_comes_back(organiser):
    event = make_event(organiser)
    for name in ("=1+1", "@Bo;=2"):
        players.register(organiser, event, name=name)
    play(organiser, event)
    for export in EXPORTS.values():
        cells = [
            cell for row in csv.reader(io.StringIO(as_csv(export(event)).decode("utf-8-sig"))) for cell in row
        ]
        assert {"'=1+1", "'@Bo;=2"} <= set(cells)
    assert rosters.import_roster(organiser, event, as_csv(EXPORTS["players"](event)))[:3] == (0, 0, 2)


@pytest.mark.parametrize("count", [1, 5, 6, 12, 23])
def test_slips_cut_as_one_pile_stack_in_table_order(count):
    pages = cut_and_stack(range(count))
    assert [page[strip] for strip in range(4) for page in pages if strip < len(page)] == list(range(count))
    assert len(pages) == -(-count // 4)


def test_every_pods_slips_make_one_pile(organiser):
    event = make_event(organiser, by_division=True)
    enter(organiser, event, 6, JUNIOR, "J")
    enter(organiser, event, 6, MASTERS, "M")
    rounds = [publish(organiser, event, pod) for pod in (2, 1)]
    pages = pages_of(Printout.SLIPS, event, rounds[::-1], True)
    assert [[slip.table for slip in page.rows] for page in pages] == [[1, 3, 5], [2, 4, 6]]


def printed(event, kind, **options):
    pdf, _ = printing.printout_pdf(event, printing.Order(kind, "letter", **options), lambda *_: None)
    return [page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages]


def test_every_printout_fits_its_pages_on_letter(organiser):
    event = make_event(organiser, player_count=35)
    players.register_names(organiser, event, f"Émile Müller\n{'Long' * 15} Name")
    play(organiser, event)
    by_name = printed(event, "by-name")
    assert len(by_name) == 2
    assert by_name[0].index("Émile M.") < by_name[0].index("Player N.")
    assert "Müller" not in "".join(by_name)
    assert "Émile Müller" in printed(event, "by-table", full_names=True)[0]
    slips = printed(event, "slips")
    assert [page.count("Table ") for page in slips] == [4, 4, 4, 3, 3]
    assert len(printed(event, "standings")) == 2


def test_standings_cannot_be_printed_before_there_are_any(organiser):
    event = make_event(organiser, player_count=2)
    publish(organiser, event)
    with refused("nothing of that to print"):
        printed(event, "standings")


def test_a_letter_with_no_font_is_named_with_what_to_install():
    assert missing_font_advice("Zoë") == ""
    advice = missing_font_advice("Zoë \U0001b170")  # Nüshu, which no common font has
    assert "\U0001b170" in advice
    assert "Noto Sans" in advice
