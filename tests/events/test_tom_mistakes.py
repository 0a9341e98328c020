"""An older TOM file, or another event's: refused, confirmed and undone."""

import os
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from django.core.exceptions import PermissionDenied
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import Http404
from rest_framework.test import APIClient

from events.models import Role
from events.queries.tables import current_matches
from events.services import clock, mirror, players
from events.tom.writing import write_tdf
from tests.builders import make_event, make_staff
from tests.events.days import publish, refused
from tests.events.test_mirror import FIRST, SECOND, floor, saved, upload

ROUND_1 = {"AB": FIRST, "CD": FIRST}
ROUND_2 = saved(ROUND_1, {"AC": FIRST, "BD": None})
STRANGERS = replace(saved({"WX": FIRST, "YZ": None}, ids="WXYZ"), sanction_id="9", round_minutes=41)


def undo(organiser, event):
    mirror.undo_file(organiser, event, mirror.file_in_use(event).id)
    event.refresh_from_db()


@pytest.fixture
def event(organiser):
    event = make_event(organiser)
    for id_ in "ABCD":
        players.register(organiser, event, name=f"Player {id_}", official_id=id_)
    return event


@pytest.mark.parametrize(
    ("older", "words"),
    [
        (saved(ROUND_1), "take back round 2.* round 1, 2 of 2 results in"),
        (saved(), "take back round 2.* 4 players, no round yet"),
        (saved(ROUND_1, {"AC": None, "BD": None}), "1 result would go"),
        (
            write_tdf(saved(ROUND_1, {"AC": SECOND, "BD": None}), now=datetime(2026, 2, 1, tzinfo=UTC)),
            "02-01",
        ),
    ],
    ids=["round", "roster", "result", "correction"],
)
def test_an_older_file_changes_nothing(organiser, event, older, words):
    upload(organiser, event, ROUND_2)
    with refused(f"looks older.*{words}"):
        upload(organiser, event, older)
    assert floor(event) == [(1, "AC", "first"), (2, "BD", "")]


def test_a_correction_and_a_round_paired_again_need_no_confirming(organiser, event):
    upload(organiser, event, saved(ROUND_1, {"AC": None, "BD": None}))
    upload(organiser, event, saved({"AB": SECOND, "CD": FIRST}, {"BC": None, "AD": None}))
    assert floor(event) == [(1, "BC", ""), (2, "AD", "")]


def test_undoing_a_wrong_first_file_leaves_no_trace(organiser, event):
    before = list(event.players.values())
    with refused("names 0 of 4"):
        upload(organiser, event, STRANGERS)
    assert (event.players.count(), event.is_mirror) == (4, False)
    upload(organiser, event, STRANGERS, confirmed=True)
    upload(organiser, event, STRANGERS)
    undo(organiser, event)
    assert list(event.players.values()) == before
    assert (event.paired_in, event.sanction_id, event.round_minutes) == ("here", "", None)
    assert event.takes_registrations()
    assert publish(organiser, event).seats.count() == 4


def test_the_right_file_can_follow_a_wrong_one(organiser):
    event = make_event(organiser)
    upload(organiser, event, STRANGERS)
    right = replace(ROUND_2, sanction_id="1")
    with refused("for event 1, and this is 9"):
        upload(organiser, event, right)
    upload(organiser, event, right, confirmed=True)
    assert (event.sanction_id, {each.official_id for each in event.players.all()}) == ("1", set("ABCD"))


def test_an_undo_keeps_what_was_recorded_here(organiser, event):
    upload(organiser, event, saved(ROUND_1))
    later = saved(ROUND_1, {"AE": None, "BD": None}, ids="ABCDE")
    upload(organiser, event, later)
    clock.extend_time(organiser, current_matches(event).first(), 5, "Ruling")
    players.set_dropped(organiser, event.players.get(official_id="C"), True)
    undo(organiser, event)
    assert floor(event) == [(1, "AB", "first"), (2, "CD", "first")]
    assert event.players.get(official_id="C").dropped_at
    upload(organiser, event, later)
    assert current_matches(event).first().extra_minutes == 5
    assert not event.players.get(official_id="E").dropped_at


def test_a_page_left_open_confirms_and_undoes_no_other_file(organiser, event):
    upload(organiser, event, ROUND_2)
    seen_in_use = mirror.file_in_use(event).id
    with refused("older"):
        upload(organiser, event, saved(ROUND_1))
    seen_held = mirror.newest_file(event).id
    with pytest.raises(PermissionDenied):
        mirror.confirm_file(make_staff(event, Role.SCOREKEEPER), event, seen_held)
    upload(organiser, event, saved(ROUND_1, {"AC": FIRST, "BD": FIRST}))
    with refused("no longer waiting"):
        mirror.confirm_file(organiser, event, seen_held)
    with pytest.raises(Http404):
        mirror.start_undo(organiser, make_event(organiser), seen_in_use)
    with refused("no longer the file in use"):
        mirror.start_undo(organiser, event, seen_in_use)


def test_a_watched_file_that_goes_back_waits_for_the_organiser(organiser, event, finish_jobs, tmp_path):
    path = tmp_path / "cup.tdf"
    path.write_bytes(write_tdf(ROUND_2))
    mirror.set_watch(organiser, event, str(path))
    finish_jobs()
    event.refresh_from_db()
    path.write_bytes(write_tdf(saved(ROUND_1)))
    os.utime(path, (1, 1))
    mirror.check_watches()
    finish_jobs()
    assert floor(event)[0] == (1, "AC", "first")
    mirror.confirm_file(organiser, event, mirror.newest_file(event).id)
    finish_jobs()
    assert floor(event)[0] == (1, "AB", "first")


def test_the_api_names_the_round_and_confirms_and_undoes(organiser, event, finish_jobs):
    client = APIClient()
    client.force_authenticate(organiser)

    def post(route, **data):
        job = client.post(f"/api/events/{event.code}/tom/{route}/", data, "multipart")["Location"]
        finish_jobs()
        return client.get(job).json()

    def send(tom):
        return post("file", file=SimpleUploadedFile("cup.tdf", write_tdf(tom)))

    assert "round 2, 1 of 2 results in" in send(ROUND_2)["message"]
    assert send(saved(ROUND_1))["state"] == "failed"
    held = client.get(f"/api/events/{event.code}/tom/files/").json()[-1]
    assert held["needs_confirming"]
    post(f"files/{held['id']}/confirm")
    assert floor(event)[0] == (1, "AB", "first")
    post(f"files/{held['id']}/undo")
    assert floor(event)[0] == (1, "AC", "first")
