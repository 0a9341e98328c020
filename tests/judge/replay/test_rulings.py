import io
from uuid import uuid4

import pytest
from django.core.exceptions import ValidationError
from pypdf import PdfReader

from foundation.printing.paper import Paper
from foundation.printing.pdf import missing_libraries_advice, render_pdf
from judge.engine.kernel.trace import Fault
from judge.floor.services.penalties import Decision, give_penalty
from judge.replay import rulings, services
from judge.replay.models import MAX_DECISION
from judge.replay.replaying import replayed
from judge.replay.ruling_sheet import ruling_html
from judge.replay.services import Editing
from judge.replay.worked_examples import worked_examples
from tests.judge.engine.palworld.random_play import play_and_check

needs_pango = pytest.mark.skipif(bool(missing_libraries_advice()), reason="Pango is not installed")


def issue(stored, decision="Life goes back to 6.", line=None):
    return rulings.issue_ruling(Editing(stored.opened_by, stored, stored.version), decision, line)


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


def test_only_the_adopted_line_puts_the_table_right(example):
    stored = example(3)
    sheets = [ruling_html(issue(stored, line=line), Paper.A4) for line in (None, 0, 1)]
    assert ["To put the table right" in sheet for sheet in sheets] == [False, False, True]
    assert "adopts the line of play “What happened”" in sheets[1]
    with pytest.raises(ValidationError, match="no such line"):
        issue(stored, line=2)


def test_a_ruling_from_the_first_release_is_shown_and_printed(staff_client, example):
    ruling = issue(example(3))
    ruling.frozen = {
        key: ruling.frozen[key] for key in ("board", "lines", "editions", "catalogue_generation")
    }
    for line in ruling.frozen["lines"]:
        del line["actions"]
        line["faults"] = [{key: fault[key] for key in Fault._fields} for fault in line["faults"]]
    ruling.save()
    for page in (staff_client.get(ruling.get_absolute_url()).text, ruling_html(ruling, Paper.A4)):
        assert all(words in page for words in ("Pyrin (a1) rests", "leaving 4", "change Life from 4 to 6"))


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages).split())


@needs_pango
def test_a_worker_prints_the_whole_case(finish_jobs, organiser, match):
    taken_back = "[play]\nA attacks B with a1\n- illegal: take back\n"
    text = worked_examples()["03-taunt-ignored"].text.replace("[play]\n", taken_back)
    stored = services.open_dispute(organiser, f"{text}\n[play: A third account]\nA concedes\n", match)
    penalty = give_penalty(
        organiser, match.first, Decision(infraction="illegal-state.minor", rank="caution", key=uuid4())
    )
    job = rulings.start_printing(organiser, issue(stored, line=1), Paper.A4)
    finish_jobs()
    job.refresh_from_db()
    printed, (first, second) = text_of(job.file.read()), (match.first.label, match.second.label)
    for words in (
        f"{first}: {penalty}",
        f"1. {first} attacks {second} with Pyrin (taken back)",
        f"2. {first} attacks {second} with Pyrin",
        f"A third account 1. {first} concedes",
        f"To put the table right {first}: take Pyrin",
    ):
        assert words in printed


@needs_pango
def test_a_long_ruling_runs_on_and_keeps_every_action(organiser, match):
    stored = services.open_dispute(organiser, play_and_check(3, reckless=0.15).text, match)
    ruling = issue(stored, ("WHAT A MUDDLE " * 80)[:MAX_DECISION])
    printed = text_of(render_pdf([ruling_html(ruling, Paper.LETTER)]))
    actions = replayed(stored.text).dispute.branches[0].actions
    assert all(f" {number}. " in printed for number in range(1, len(actions) + 1))
    assert "Head judge" in printed
