"""What a phone's writes ask of the database, which must not depend on the size of the event."""

import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from events.models import Player
from events.services import events, players
from tests.builders import make_event, sample_list
from tests.events.days import publish


def queries_of(send, status):
    with CaptureQueriesContext(connection) as captured:
        assert send().status_code == status
    return [each["sql"] for each in captured if "SAVEPOINT" not in each["sql"]]


def roster_scans(queries):
    """The steps of SQLite's plans that read all of an event's players."""
    if connection.vendor != "sqlite":
        return []
    with connection.cursor() as cursor:
        steps = [row[-1] for sql in queries for row in cursor.execute(f"EXPLAIN QUERY PLAN {sql}").fetchall()]
    return [step for step in steps if re.search(r"SCAN events_player|events_player .*\(event_id=\?\)", step)]


def crowded_event(organiser, size):
    event = make_event(organiser)
    keys = {"full_key": "someone", "public_key": "someone"}
    Player.objects.bulk_create(Player(event=event, name="Someone", **keys) for _ in range(size))
    return event


@pytest.mark.parametrize("crowd", [400, pytest.param(40_000, marks=pytest.mark.slow)])
def test_a_registration_reads_no_more_of_a_long_roster(organiser, crowd):
    def register(size):
        event = crowded_event(organiser, size)
        form = {"name": "Ada Byron", "official_id": "123", "text": sample_list("pokemon")}
        return queries_of(lambda: Client().post(event.get_absolute_url(), form), 302)

    register(0)  # whatever is loaded once in a process
    few, many = register(40), register(crowd)
    assert len(few) == len(many) <= 28 + 2 * connection.features.has_select_for_update
    assert roster_scans(many) == []


@pytest.mark.parametrize("size", [40, pytest.param(40_000, marks=pytest.mark.slow)])
def test_a_result_is_one_request_that_answers_with_the_seat(organiser, size):
    match = publish(organiser, crowded_event(organiser, size)).matches.first()
    lock = connection.features.has_select_for_update
    for player, shown, most in (
        (match.first, "Waiting for your opponent", 11 + 2 * lock),
        (match.second, ">Loss</span>", 18 + 3 * lock),
    ):
        address = f"{player.secret_url}matches/{match.id}/"
        with CaptureQueriesContext(connection) as captured:
            answer = Client().post(address, {"outcome": "first"}, headers={"HX-Request": "true"})
        queries = [each["sql"] for each in captured if "SAVEPOINT" not in each["sql"]]
        assert (answer.status_code, shown in answer.text) == (200, True)
        assert len(queries) <= most
        assert roster_scans(queries) == []
    refused = Client().post(address, {"outcome": "second"}, headers={"HX-Request": "true"})
    assert "already has its result" in refused.text


def test_namesakes_are_found_after_a_new_date_has_changed_their_public_names(organiser):
    event = make_event(organiser)
    born = event.date.year - 19
    players.register(None, event, name="Ada Byron", birth_year=born)
    event = events.change_event(organiser, event, date=event.date.replace(year=event.date.year - 1))
    assert players.register(None, event, name="Ada Brown").public_name == "Ada B. (2)"


def test_the_cached_blank_form_holds_nothing_of_another_visitor(organiser):
    address = make_event(organiser).get_absolute_url()
    assert "Ada Byron" in Client().post(address, {"name": "Ada Byron", "birth_year": "soon"}).text
    pages = [Client().get(address, headers={"Accept-Language": each}).text for each in ("en", "en", "de")]
    assert len({re.search(r'name="secret" value="(.+?)"', page)[1] for page in pages}) == 3
    assert ["Find a card" in page for page in pages] == [True, True, False]
    assert "Ada Byron" not in "".join(pages)
