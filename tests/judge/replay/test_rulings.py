import io

import pytest
from django.core.exceptions import ValidationError
from pypdf import PdfReader

from foundation.printing.paper import Paper
from foundation.printing.pdf import missing_libraries_advice, render_pdf
from judge.replay import rulings, services
from judge.replay.models import MAX_DECISION
from judge.replay.services import Editing
from tests.judge.engine.palworld.random_play import play_and_check

needs_pango = pytest.mark.skipif(bool(missing_libraries_advice()), reason="Pango is not installed")


def issue(stored, decision="Life goes back to 6."):
    return rulings.issue_ruling(Editing(stored.opened_by, stored, stored.version), decision)


def test_a_ruling_is_attached_to_its_match_and_issued_once(example, match):
    stored = example(3, match)
    assert issue(stored) == issue(stored) == match.disputes.get().rulings.get()


def test_a_ruling_needs_a_decision(example):
    with pytest.raises(ValidationError, match="Give your decision"):
        issue(example(3), " \n")


def test_neither_an_edit_nor_the_engine_can_change_a_ruling(staff_client, example, monkeypatch):
    stored = example(3)
    ruling = issue(stored)
    services.save_text(Editing(stored.opened_by, stored, 1), services.blank_text("palworld"))
    monkeypatch.setattr("judge.replay.replaying.replay", None)
    monkeypatch.setattr("judge.replay.replaying._replayed", None)
    page = staff_client.get(ruling.get_absolute_url()).content.decode()
    sheet = staff_client.post(ruling.get_absolute_url(), {"paper": "a4", "as_page": ""}).content.decode()
    for words in (
        "has Taunt",
        "loses 2 life, leaving 4",
        "change Life from 4 to 6",
        "Comprehensive Rules, 1.01",
    ):
        assert words in page
        assert words in sheet


@needs_pango
@pytest.mark.parametrize("paper", Paper)
def test_the_longest_ruling_still_prints_on_one_page(organiser, match, paper):
    text = play_and_check(3, reckless=0.15).text.replace(
        "palworld\n", f"palworld\ntitle: {'Wide ' * 24}\n", 1
    )
    stored = services.open_dispute(organiser, text, match)
    services.branch(Editing(organiser, stored, 1), 0, 0)
    ruling = issue(stored, ("WHAT A MUDDLE " * 80)[:MAX_DECISION])
    (sheet,) = PdfReader(io.BytesIO(render_pdf([rulings.ruling_html(ruling, paper)]))).pages
    assert all(
        words in sheet.extract_text() for words in (match.first.name, "more on the site", "Head judge")
    )
