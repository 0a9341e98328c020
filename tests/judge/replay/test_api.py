import pytest
from rest_framework.test import APIClient

from events.models import Role
from foundation.jobs.models import Job
from foundation.printing.pdf import missing_libraries_advice
from tests.builders import make_staff
from tests.judge.engine.replaying import dispute_text

BOARD = dispute_text("palworld", "turn: A\nA base: Pyrin\nB base: Warsect; rested")


def client_of(user):
    client = APIClient()
    client.force_authenticate(user)
    return client


@pytest.fixture
def api(organiser):
    return client_of(organiser)


def test_a_dispute_from_opening_to_ruling(api, match):
    at = {"event": match.round.event.code, "round": 1, "table": 1}
    opened = api.post("/api/disputes/", {"text": BOARD, "at": at}).json()
    url = f"/api/disputes/{opened['id']}/"
    assert at.items() <= opened.items()

    trace = api.post(f"{url}actions/", {"version": 1, "text": "A attacks B with a1"}).json()
    assert (trace["outcome"], trace["stop"]["options"]) == ("illegal", ["let stand", "take back"])
    answer = {
        "version": 2,
        "action": trace["stop"]["action"],
        "key": trace["stop"]["key"],
        "value": "let stand",
    }
    assert api.post(f"{url}answers/", answer).json()["stop"]["key"] == "quick step"
    assert api.post(f"{url}answers/", answer).status_code == 409

    branched = api.post(f"{url}branches/", {"version": 3, "action": 0}).json()
    assert (branched["line"], branched["fixes"]) == (1, ["Player A: stand Pyrin – Cinder Steed (a1)."])
    assert api.get(f"{url}trace/", {"line": 1}).json() == branched
    ruling = api.post(f"{url}rulings/", {"version": 4, "decision": "Stand Pyrin."}).json()
    assert api.get(f"{url}rulings/").json() == [ruling]
    assert api.put(url, {"version": 4, "text": BOARD}).json()["version"] == 5
    assert [each["number"] for each in api.get(f"{url}versions/").json()] == [5, 4, 3, 2, 1]


@pytest.mark.skipif(bool(missing_libraries_advice()), reason="Pango is not installed")
def test_printing_is_a_job(api, example, finish_jobs):
    url = f"/api/disputes/{example(3).id}/rulings/"
    ruling = api.post(url, {"version": 1, "decision": "Rewind."}).json()
    assert api.post(f"{url}{ruling['id']}/print/", {}).status_code == 202
    finish_jobs()
    with Job.objects.get().file.open("rb") as pdf:
        assert pdf.read(5) == b"%PDF-"


def test_replaying_without_storing(api):
    assert (
        api.post("/api/replay/", {"text": f"{BOARD}A concedes"}).json()["steps"][-1]["source"]
        == "palworld:cr:1.2.3"
    )
    refused = api.post("/api/replay/", {"text": f"{BOARD}A dances"})
    assert (refused.status_code, refused.json()["text"][0][:7]) == (400, "Line 9:")
    assert api.get("/api/disputes/").json() == []


def test_only_judges_are_answered(api, example, match):
    url = f"/api/disputes/{example(1, match).id}/"
    scorekeeper = client_of(make_staff(match.round.event, Role.SCOREKEEPER))
    assert [each["table"] for each in api.get("/api/disputes/").json()] == [1]
    assert scorekeeper.get("/api/disputes/").json() == []
    assert {scorekeeper.get(url + path).status_code for path in ("", "trace/", "versions/", "rulings/")} == {
        403
    }
    assert APIClient().get(url).status_code == 401
