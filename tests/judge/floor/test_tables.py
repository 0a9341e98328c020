import re
from datetime import timedelta
from uuid import uuid4

import pytest
from django.core.exceptions import PermissionDenied
from rest_framework.test import APIClient

from events.services import results
from judge.floor.grid import open_tables
from judge.floor.services import staffing, tables
from tests.events.days import audited, refused


def test_an_extension_reaches_the_clock_once(floor):
    key = uuid4()
    for _ in range(2):
        tables.give_extension(floor.judge, floor.match, 4, key)
    with refused("another extension"):
        tables.give_extension(floor.judge, floor.match, 5, key)
    assert [table.clock.length for table in open_tables(floor.event)] == [
        timedelta(minutes=34),
        timedelta(minutes=30),
    ]


def test_extensions_at_a_regional_stop_at_16_minutes_unless_overridden(new_floor):
    floor = new_floor(level="championship")
    tables.give_extension(floor.judge, floor.match, 10, uuid4())
    tables.give_extension(floor.judge, floor.match, 6, uuid4())
    with refused("16 minutes"):
        tables.give_extension(floor.judge, floor.match, 1, uuid4())
    tables.give_extension(floor.judge, floor.match, 1, uuid4(), override=True)
    assert len(audited(floor.event, "time.cap-overridden")) == 1


def test_who_may_take_each_kind_of_call(floor):
    assert tables.log_call(floor.judge, floor.match).taken_by == floor.judge
    with refused("already taken"):
        tables.take_call(floor.head, floor.event.calls.get())
    appeal = tables.log_call(floor.judge, floor.match, "head-judge", "An appeal")
    with pytest.raises(PermissionDenied):
        tables.take_call(floor.judge, appeal)
    opinion = tables.log_call(floor.judge, floor.match, "second-opinion")
    with refused("another judge"):
        tables.take_call(floor.judge, opinion)
    assert tables.take_call(floor.head, opinion).taken_by == floor.head


def test_a_second_tap_adds_its_note_to_the_open_call(floor):
    for note in ("Prize count", "Prize count", "And sleeves"):
        call = tables.log_call(floor.judge, floor.match, note=note)
    assert floor.event.calls.get().note == "Prize count\nAnd sleeves"
    tables.close_call(floor.judge, call, "Two Prizes")
    assert tables.log_call(floor.judge, floor.match) != call


def test_players_call_from_their_phones_only_once_it_is_turned_on(floor):
    with refused("Raise your hand"):
        tables.call_from_phone(floor.offender)
    with pytest.raises(PermissionDenied):
        staffing.set_players_may_call(floor.judge, floor.event, True)
    staffing.set_players_may_call(floor.head, floor.event, True)
    assert tables.call_from_phone(floor.offender) == tables.call_from_phone(floor.opponent)
    assert open_tables(floor.event)[0].has_call


def test_the_grid_shows_zones_and_watchers_until_the_result_is_in(floor):
    staffing.set_post(floor.judge, floor.event, floor.judge, tables="2-9")
    tables.set_watching(floor.head, floor.match, True)
    shown = [(table.match.table, table.zone_judges, table.watcher) for table in open_tables(floor.event)]
    assert shown == [(1, [], floor.head), (2, [floor.judge], None)]
    results.enter_result(floor.judge, floor.match, "tie", 0)
    assert [table.match.table for table in open_tables(floor.event)] == [2]


def test_only_the_head_judge_sets_anothers_zone(floor):
    with pytest.raises(PermissionDenied):
        staffing.set_post(floor.judge, floor.event, floor.head, tables="1")
    with refused("not a range"):
        staffing.set_post(floor.head, floor.event, floor.judge, tables="by the door")


def test_the_clock_page_and_its_route_keep_to_the_cap_too(new_floor, organiser, staff_client):
    floor, api = new_floor(level="championship"), APIClient()
    api.force_authenticate(organiser)
    route = f"/api/events/{floor.event.code}/rounds/1/tables/1/extensions/"
    assert "more than 16 minutes" in api.post(route, {"minutes": 17}).text
    url = f"/e/{floor.event.code}/clock/"
    page = staff_client.get(url).text
    typed = {"table": 1, "minutes": 17, "version": re.search(r'name="version" value="(\d+)"', page)[1]}
    assert ("Give it anyway" in page, "Give it anyway" in staff_client.post(url, typed).text) == (False, True)
    assert not floor.match.extensions.exists()
    staff_client.post(url, {**typed, "override": "on"})
    assert api.post(route, {"minutes": 1, "override": True}).status_code == 201
    assert len(audited(floor.event, "time.cap-overridden")) == 2
