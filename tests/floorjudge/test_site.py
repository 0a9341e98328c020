"""What holds for every page and every API operation, including those added later."""

import json
import re
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import transaction
from django.template.loader import render_to_string
from django.test import Client
from django.urls import URLResolver, get_resolver
from rest_framework.test import APIClient

from events.services import players, rounds
from foundation.accounts.models import User
from tests.builders import make_event, sample_list

JUNK = ["1", "9" * 30, "²", "\0<b>'\"😀" + "x" * 3000]
JSON_JUNK = [None, 1, -1, 10**30, "", "\0", "\ud800", "x" * 3000, "0001-01-01T00:00Z", [], [[]], {"a": 1}]
PRIVATE = ("Younger", "ID90417", "my private comment")


def routes(resolver=None, prefix="/"):
    for pattern in (resolver or get_resolver()).url_patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern, prefix + str(pattern.pattern))
        else:
            yield prefix + str(pattern.pattern)


@pytest.fixture
def addresses(organiser, settings):
    """Every route that can be filled in from an event with a round in play."""
    settings.REDIS_URL = ""  # jobs are only queued: a junk form must not start a real sync
    event = make_event(organiser, player_count=3)
    text = f"# my private comment\n{sample_list('pokemon', 'flawed')}"
    player = players.register(None, event, text, name="Robin Younger", official_id="ID90417", birth_year=2015)
    rounds.publish(organiser, rounds.draft_round(organiser, event, 1, seed=1))
    known = {"code": event.code, "player_id": player.id, "game": "pokemon", "card_id": "me01-131"}
    by_kind = {"int": 1, "uuid": "00000000-0000-0000-0000-000000000000"}

    def value(part):
        return str(known.get(part[2], by_kind.get(part[1], "x")))

    filled = [re.sub(r"<(?:(\w+):)?(\w+)>", value, route) for route in routes()]
    assert len(filled) > 80
    return [address for address in filled if "sign-out" not in address]


def undone(request, *args, **options):
    with transaction.atomic():
        response = request(*args, **options)
        transaction.set_rollback(True)
    return response


@pytest.mark.slow
def test_junk_in_any_form_or_address_never_crashes_a_page(staff_client, addresses):
    pages = [address for address in addresses if not address.startswith("/api/")]
    names = {"page", "q"}
    for address in pages:
        response = staff_client.get(address)
        names |= set(re.findall(r'name="([\w-]+)"', response.getvalue().decode(errors="replace")))
    assert {"outcome", "names", "text"} <= names
    for address in pages:
        for junk in JUNK:
            fields = dict.fromkeys(names, junk)
            short_fields = dict.fromkeys(names, junk[:40].lstrip("\0"))
            assert undone(staff_client.post, address, fields).status_code < 500, (address, junk[:20])
            assert undone(staff_client.get, address, short_fields).status_code < 500, (address, junk[:20])
        huge_id = re.sub(r"/1(?=[/.])", "/" + "9" * 30, address)
        assert undone(staff_client.post, huge_id).status_code < 500, huge_id


def test_junk_never_crashes_the_api(organiser, addresses):
    api = APIClient()
    api.force_authenticate(organiser)
    schemas = api.get("/api/schema/", HTTP_ACCEPT="application/json").json()["components"]["schemas"]
    names = {name for schema in schemas.values() for name in schema.get("properties", ())}
    for address in [address for address in addresses if address.startswith("/api/")]:
        for body in [*(dict.fromkeys(names, junk) for junk in JSON_JUNK), [], "words"]:
            for method in ("POST", "PATCH"):
                response = undone(api.generic, method, address, json.dumps(body), "application/json")
                assert response.status_code < 500, (method, address, str(body)[:60])
    assert "2.5 MB" in api.post("/api/check/", {"text": "x" * 3_000_000}).text


def test_no_address_shows_a_childs_details_or_list_to_outsiders(addresses):
    other_organiser = User.objects.create_user("other", can_create_events=True)
    visitors = [Client(), Client(), APIClient()]
    visitors[1].force_login(other_organiser)
    visitors[2].force_authenticate(other_organiser)
    for visitor in visitors:
        for address in addresses:
            shown = visitor.get(address).getvalue().decode(errors="replace")
            assert not [secret for secret in PRIVATE if secret in shown], address


def test_the_api_schema_is_valid_and_complete(db, tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yml")
    assert "/api/events/{code}/rounds/{number}/pair/" in (tmp_path / "schema.yml").read_text()


def test_error_pages_name_the_cause(db, client):
    assert "--lan" in client.get("/", headers={"Host": "laptop.example"}).text
    assert "2.5 MB" in client.post("/check/", {"text": "x" * 3_000_000}).text
    expired = Client(enforce_csrf_checks=True).post("/check/", {"text": "4 Ultra Ball"}).text
    assert ("has expired" in expired, "4 Ultra Ball" in expired) == (True, True)
    assert "Something went wrong" in render_to_string("500.html")


def test_the_python_example_in_the_manual_runs():
    manual = (Path(__file__).parents[2] / "docs" / "command-line.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    names = {}
    exec(example, names)
    assert names["report"].verdict == "illegal"
