import csv
import io
import re

import pytest

from judge.floor.models import PenaltyStep
from judge.floor.services import reports, staffing
from judge.floor.services.penalties import act_on_penalty
from tests.events.days import refused


def test_the_summary_needs_every_id_and_holds_what_stands_from_warning_up(floor):
    floor.give("no-reveal", "warning", by=floor.judge, note="Ultra Ball,\n“oops”")
    floor.give("unsigned.at-once", "caution")
    act_on_penalty(floor.head, floor.give("markers", "warning"), PenaltyStep.Action.WITHDRAWN, "Found them")
    with refused(f"sanction ID.*{floor.judge}.*{floor.offender}"):
        reports.summary_csv(floor.head, floor.event)

    floor.event.sanction_id = "26-12-000123"
    floor.event.players.filter(id=floor.offender.id).update(official_id="=1+1")
    staffing.set_post(floor.judge, floor.event, floor.judge, official_id="7654321")
    assert list(csv.DictReader(io.StringIO(reports.summary_csv(floor.head, floor.event)))) == [
        {
            "Tournament ID": "26-12-000123",
            "Round of Issue": "1",
            "Judge Player ID": "7654321",
            "Competitor's Player ID": "'=1+1",
            "Category": "Gameplay Error",
            "Severity": "Minor",
            "Penalty": "Warning",
            "Notes": "Did not reveal a searched card | Ultra Ball, “oops”",
        }
    ]


def test_a_penalty_that_waits_is_named_and_never_left_out_in_silence(floor):
    floor.give("cheating", "disqualification", by=floor.judge, note="Stacked the deck")
    with refused(rf"wait for the head judge: {floor.offender.label} \(Disqualification\)"):
        reports.summary_csv(floor.head, floor.event)
    (row,) = csv.DictReader(io.StringIO(reports.summary_csv(floor.head, floor.event, allow_gaps=True)))
    assert row["Penalty"] == "Disqualification (not confirmed)"


def test_the_missing_sanction_id_leads_to_the_page_that_has_the_field(floor, staff_client):
    page = staff_client.get(floor.url("penalties/")).text
    url, field = re.search(r'href="([^"#]+)#(\w+)">Add the sanction ID', page).groups()
    assert f'id="{field}"' in staff_client.get(url).text


@pytest.mark.parametrize(("game", "query"), [("palworld", ""), ("palworld", "?log"), ("pokemon", "?log")])
def test_the_log_holds_every_penalty_and_what_became_of_it(new_floor, staff_client, game, query):
    floor = new_floor(game)
    floor.give("marked.deliberate", "disqualification", by=floor.judge, note="=Bent corners")
    floor.withdraw(floor.give("marked.deliberate", "caution", deviation="New player", to=floor.opponent))
    assert "Download every penalty" in staff_client.get(floor.url("penalties/")).text
    text = staff_client.get(floor.url(f"penalties.csv{query}")).content.decode("utf-8-sig")
    columns = ("Round", "Table", "Player", "Penalty", "State", "Note")
    assert [[row[name] for name in columns] for row in csv.DictReader(io.StringIO(text))] == [
        ["1", "1", floor.offender.label, "Disqualification", "Waiting for the head judge", "'=Bent corners"],
        ["1", "1", floor.opponent.label, "Caution", "Withdrawn", ""],
    ]


def test_the_disqualification_report_is_the_head_judges(floor, client):
    floor.give("no-reveal", "warning")
    staffing.set_post(floor.head, floor.event, floor.head, official_id="7654321")
    penalty = floor.give(
        "cheating", "disqualification", note="Stacked the deck", judges_present="A. Judge 111"
    )
    url = floor.url(f"penalties/{penalty.id}/report/")
    client.force_login(floor.judge)
    assert client.get(url).status_code == 403
    client.force_login(floor.head)
    page = client.get(url).text
    for words in (floor.offender.name, "Stacked the deck", "7654321", "A. Judge 111", "Did not reveal"):
        assert words in page
    assert "Due within 14 days" in page
    assert "by 9 January 2027" in page
