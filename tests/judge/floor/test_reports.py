import csv
import io

from judge.floor.models import PenaltyStep
from judge.floor.services import reports, staffing
from judge.floor.services.penalties import act_on_penalty
from tests.events.days import refused


def test_the_summary_needs_every_id_and_holds_what_stands_from_warning_up(floor):
    floor.give("no-reveal", "warning", by=floor.judge, note="Ultra Ball,\n“oops”")
    floor.give("unsigned.at-once", "caution")
    floor.give("packed-up", "game-loss", by=floor.judge)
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
