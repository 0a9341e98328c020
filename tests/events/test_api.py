import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from rest_framework.test import APIClient

from events.api.urls.event import event_routes
from events.models import Role
from events.tom.reading import read_tdf
from events.tom.writing import write_tdf
from tests.builders import make_event, make_staff
from tests.events.days import play, publish
from tests.events.test_mirror import saved
from tests.events.test_pages import addresses


class Api:
    """Calls under one event, which must answer with the expected status."""

    def __init__(self, user, code):
        self.client, self.base = APIClient(), f"/api/events/{code}/"
        self.client.force_authenticate(user)

    def __call__(self, method, path, status=200, **body):
        options = {"format": "multipart"} if "file" in body else {}
        response = getattr(self.client, method)(self.base + path, body, **options)
        assert response.status_code == status, response.content
        return response.json() if response.get("Content-Type") == "application/json" else response.content


@pytest.fixture
def event(organiser):
    return make_event(organiser, player_count=4)


@pytest.fixture
def api(organiser, event):
    return Api(organiser, event.code)


def test_a_whole_event(organiser, finish_jobs):
    client = APIClient()
    client.force_authenticate(organiser)
    fields = {"name": "Open", "game": "palworld", "date": "2026-12-26", "time_zone": "UTC"}
    api = Api(organiser, client.post("/api/events/", fields).json()["code"])
    api("patch", "", planned_rounds=1, cut_size=2)
    api("post", "players/names/", 201, names="Ann Lee\nBo Park")
    api("post", "players/import/", 202, file=SimpleUploadedFile("r.csv", b"Name\nCy Day\nDi Fox"))
    finish_jobs()
    for number, step in ((1, "pair"), (2, "cut")):
        assert [(pod["step"], pod["next_number"]) for pod in api("get", "pods/")] == [(step, number)]
        api("post", f"rounds/{number}/pair/", 202)
        finish_jobs()
        for match in api("post", f"rounds/{number}/publish/")["matches"]:
            api("post", f"rounds/{number}/tables/{match['table']}/result/", outcome="second", version=0)

    public = Api(None, api("get", "")["code"])
    winner = public("get", "standings/")[0]
    assert winner["player"] == public("get", "brackets/")[0]["champion"] == match["second"]
    assert public("get", f"standings/{winner['player']}/")["lines"][0]["result"] == "win"
    assert winner["name"] in [row["name"] for row in public("get", "pairings/")]
    assert api("get", "exports/standings/").decode().count("\n") == 5
    job = api("post", "printouts/", 202, kind="slips")
    finish_jobs()
    assert b"".join(client.get(f"/api/jobs/{job['id']}/file/").streaming_content).startswith(b"%PDF")


def test_strangers_get_only_what_is_public_and_nonsense_is_never_a_server_error(organiser, event, api):
    publish(organiser, event)
    anonymous, stranger = (
        APIClient(),
        Api(make_staff(make_event(organiser), Role.ORGANISER), event.code).client,
    )
    nonsense = dict.fromkeys(
        ("minutes", "player", "players", "one", "reason", "text", "kind", "cut_sizes"), 10**30
    )
    for path in set(addresses(event_routes)) - {"pairings/", "standings/", "standings/1/", "brackets/"}:
        for method in ("get", "post", "patch", "put", "delete"):
            assert getattr(anonymous, method)(api.base + path).status_code == 401, path
            assert getattr(stranger, method)(api.base + path).status_code in (403, 405), path
            assert getattr(api.client, method)(api.base + path, nonsense).status_code < 500, path


def test_conflicts_and_overrides_have_their_own_answers(organiser, event, api):
    play(organiser, event, 3)
    api("post", "rounds/3/tables/1/result/", 409, outcome="tie", version=0)
    late = {"outcome": "tie", "version": 1, "reason": "Slip found"}
    assert api("post", "rounds/1/tables/1/result/", 400, **late)["source"] == "pokemon:tournament:5.3.1.1"
    assert api("post", "rounds/1/tables/1/result/", **late, override=True)["version"] == 2
    api("post", "rounds/3/undo/", 204, reason="Paired on a wrong result")
    assert api("post", "pods/1/end-swiss/")["step"] == "done"
    assert "pod" in api("get", "rounds/1/", 400, pod="x")


def test_the_floor_of_a_round(organiser, event, api):
    one, two = publish(organiser, event).matches.all()
    api("post", "rounds/1/start/")
    assert not api("patch", "rounds/1/clock/", paused=True, minutes=40)["is_ticking"]
    given = api("post", "rounds/1/tables/1/extensions/", 201, minutes=5)
    assert 40 * 60 < given["clock"]["seconds_left"] <= 45 * 60
    api("delete", f"extensions/{given['id']}/", 204)
    assert api("post", "rounds/1/tables/1/loss/", player=one.first_id, reason="Late")["outcome"] == "second"
    assert api("post", "rounds/1/no-shows/", players=two.player_ids) == {"count": 2}
    assert api("post", f"players/{one.first_id}/disqualify/", reason="Cheating")["disqualified_at"]
    assert api("post", f"players/{one.first_id}/reinstate/", reason="Appeal")["dropped_at"] is None


def test_a_player_reports_and_drops_with_their_secret(organiser, event):
    match, client = publish(organiser, event).matches.first(), APIClient()
    urls = [f"/api/players/{player.secret}/" for player in (match.first, match.second)]
    assert client.post(f"{urls[0]}report/", {"round": 2, "outcome": "tie"}).status_code == 400
    assert [
        client.post(f"{url}report/", {"round": 1, "outcome": "tie"}).json()["outcome"] for url in urls
    ] == ["", "tie"]
    client.post(f"{urls[0]}drop/")
    assert event.players.exclude(dropped_at=None).get() == match.first


def test_check_in_and_the_waiting_list(api):
    api("patch", "", uses_check_in=True, player_cap=4)
    waiting = api("post", "players/", 201, name="Ann Lee")
    assert waiting["is_waiting"]
    assert api("post", f"players/{waiting['id']}/check-in/")["checked_in_at"]
    assert not api("post", f"players/{waiting['id']}/admit/")["is_waiting"]
    assert api("post", "players/drop-absent/") == {"count": 4}


def test_mirroring_and_pasting(organiser, finish_jobs):
    api = Api(organiser, make_event(organiser).code)
    api("post", "tom/file/", 202, file=SimpleUploadedFile("e.tdf", write_tdf(tom := saved({"AB": None}))))
    finish_jobs()
    api("post", f"players/{api('get', 'players/')[0]['id']}/drop/")
    assert [(each["kind"], each["table"]) for each in api("get", "tom/entries/")] == [("drop", None)]
    assert read_tdf(api("get", "tom/file/")) == tom

    api = Api(organiser, make_event(organiser, "palworld", paired_in="elsewhere").code)
    assert api("post", "rounds/1/paste/", text="7 Ann vs Bo")["matches"][0]["table"] == 7
