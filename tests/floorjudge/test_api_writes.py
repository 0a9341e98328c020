"""A write that the API does not understand is refused, never half done and answered with success."""

import pytest
from django.urls import resolve
from rest_framework.test import APIClient

from events.models import Event
from floorjudge.api.fields import declared_request
from judge.floor.policy.penalties import Rank
from tests.access.walking import routes
from tests.builders import make_event


@pytest.fixture
def api(organiser):
    client = APIClient()
    client.force_authenticate(organiser)
    return client


def test_a_write_without_its_slash_is_refused(api, organiser):
    address = f"/api/events/{make_event(organiser).code}/players"
    response = api.post(address, {"name": "Ann Lee"}, follow=True)
    assert (response.status_code, response.json()["detail"].split()[-1]) == (400, f"{address}/")
    assert api.get(address, follow=True).json() == []


def test_a_write_over_plain_http_is_not_redirected_either(client, settings):
    settings.SECURE_SSL_REDIRECT = True
    assert "Send it to https://" in client.post("/api/check/").json()["detail"]


def test_a_misspelt_field_is_named_and_nothing_is_saved(api):
    event = {"name": "Cup", "game": "pokemon", "date": "2026-12-26", "time_zone": "UTC"}
    response = api.post("/api/events/", {**event, "bestof": 3})
    assert (response.status_code, Event.objects.count()) == (400, 0)
    assert "Did you mean best_of?" in response.json()["bestof"][0]
    made = api.post("/api/events/", event).json()
    assert (
        api.patch(f"/api/events/{made['code']}/", made).status_code == 200
    )  # what was read can be sent back


def test_every_write_refuses_an_unknown_field(api):
    parts = {"<job_id>": "0" * 8 + "-0000" * 3 + "-" + "0" * 12}
    tried = 0
    for route, view in routes():
        for method in {"POST", "PUT", "PATCH", "DELETE"} & set(
            view.cls().allowed_methods if hasattr(view, "cls") else ()
        ):
            address = "/".join(parts.get(each, "1") if "<" in each else each for each in route.split("/"))
            takes_file = "file" in getattr(declared_request(resolve(address).func, method), "fields", {})
            send = getattr(api, method.lower())
            response = send(address, {"bestof": 3}, format="multipart" if takes_file else "json")
            assert (response.status_code, list(response.json())) == (400, ["bestof"]), (method, route)
            tried += 1
    assert tried > 60


def test_the_schema_lists_games_levels_and_ranks(client):
    shapes = client.get("/api/schema/", headers={"Accept": "application/json"}).json()["components"][
        "schemas"
    ]
    event = shapes["EventRequest"]["properties"]
    assert {"palworld", "pokemon"} <= set(event["game"]["enum"])
    assert {"1", "3", "league", "cup"} <= set(event["level"]["enum"])
    assert shapes["DecisionRequest"]["properties"]["rank"]["enum"] == list(Rank)


def test_the_schema_says_which_writes_can_be_stale(client):
    paths = client.get("/api/schema/", headers={"Accept": "application/json"}).json()["paths"]
    check_in = paths["/api/events/{code}/players/{player_id}/check-in/"]
    assert "409" in check_in["post"]["responses"].keys() & check_in["delete"]["responses"].keys()
    assert "409" not in paths["/api/check/"]["post"]["responses"]
