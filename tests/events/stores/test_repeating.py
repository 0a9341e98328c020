from datetime import UTC, date, datetime, timedelta

import pytest
from django.core.exceptions import PermissionDenied
from rest_framework.test import APIClient

from events.models import Event, Role
from events.queries.seat import seating_of
from events.services import attendance, events, players, repeating, rosters
from events.services.repeating import repeat_event
from judge.floor.models import FloorSettings
from tests.builders import EVENT_DATE, make_event, make_staff
from tests.events.days import publish, refused, seated
from tests.events.stores.nights import WEEK, a_week_later, names, tonight

NEXT_WEEK = EVENT_DATE + WEEK


def test_the_api_gives_the_same_settings_staff_and_season_and_lists_the_regulars(organiser):
    details = {"venue": "Upstairs", "entry_fee": "£3", "sanction_id": "26-12-0001", "lists_public": True}
    event = make_event(organiser, best_of=3, round_minutes=40, banned_cards=["Ultra Ball"], **details)
    judge = make_staff(event, Role.JUDGE)
    FloorSettings.objects.create(event=event, players_may_call=True)
    players.register(organiser, event, name="Mia Keller", official_id="77", birth_year=2015, paid=True)
    api = APIClient()
    api.force_authenticate(organiser)

    answer = api.post(f"/api/events/{event.code}/repeat/", {"date": str(NEXT_WEEK)}, format="json")
    made, first = answer.json(), api.get(f"/api/events/{event.code}/").json()
    assert (answer.status_code, made["date"], bool(made["season"])) == (201, str(NEXT_WEEK), True)
    differing = {name for name in first if made[name] != first[name]} - {"version"}
    assert differing == {"code", "date", "uses_check_in", "sanction_id", "lists_public"}
    repeat = Event.objects.get(code=made["code"])
    assert set(repeat.staff.values_list("user", "role")) == {(organiser.id, "organiser"), (judge.id, "judge")}
    assert FloorSettings.objects.get(event=repeat).players_may_call
    (mia,) = api.get(f"/api/events/{repeat.code}/players/").json()
    assert [mia[each] for each in ("name", "official_id", "division", "checked_in_at", "paid")] == [
        *("Mia Keller", "77", "junior"),
        *(None, False),
    ]
    assert api.post(f"/api/events/{event.code}/repeat/", {"date": "soon"}).json().keys() == {"date"}


def test_a_deadline_keeps_its_time_of_day_when_the_clocks_change(organiser):
    deadline = datetime(2027, 3, 25, 18, tzinfo=UTC)  # summer time begins in London on the 28th
    event = make_event(organiser, date=date(2027, 3, 25), list_deadline=deadline)
    assert repeat_event(organiser, event, date(2027, 4, 1)).list_deadline == datetime(
        2027, 4, 1, 17, tzinfo=UTC
    )


def test_only_those_who_are_ticked_are_paired_even_with_check_in_turned_off(organiser):
    repeat = a_week_later(organiser, tonight(organiser, "Ann", "Bo", "Cy"))
    for player in repeat.players.exclude(name="Cy"):
        attendance.set_checked_in(organiser, player, True)
    assert attendance.drop_absentees(organiser, repeat) == 0
    repeat = events.change_event(organiser, repeat, uses_check_in=False)
    assert names(seated(publish(organiser, repeat))) == ["Ann", "Bo"]


def test_someone_who_misses_a_night_is_listed_until_they_have_missed_many(organiser, monkeypatch):
    monkeypatch.setattr(repeating, "RECENT_NIGHTS", 2)
    event, listed = make_event(organiser), []
    players.register_names(organiser, event, "Ann\nBo")
    for _ in range(3):
        event = repeat_event(organiser, event, event.date + WEEK)
        listed.append(names(event.players.all()))
        attendance.set_checked_in(organiser, event.players.get(name="Ann"), True)
    assert listed == [["Ann", "Bo"], ["Ann", "Bo"], ["Ann"]]
    assert event.store.seasons.get().events.count() == 4


def test_a_regular_holds_no_place_and_queues_behind_whoever_came_first(organiser):
    first = tonight(organiser, "Ann", "Bo", "Cy", player_cap=2)
    repeat = a_week_later(organiser, first)
    di, _ed, flo = players.register_names(organiser, repeat, "Di\nEd\nFlo")
    attendance.set_checked_in(organiser, ann := repeat.players.get(name="Ann"), True)
    assert [seating_of(each).place_in_queue for each in (di, flo, ann)] == [0, 1, 2]
    players.set_dropped(organiser, di, True)
    assert names(repeat.players.waiting()) == ["Ann"]


def test_typing_pasting_or_importing_an_expected_name_enters_that_regular(organiser):
    repeat = a_week_later(organiser, tonight(organiser, "Ann Lee", "Bo Park", "Cy Young", "Di Ray"))
    assert players.register(organiser, repeat, name="ann lee", birth_year=1990).regular.birth_year == 1990
    players.register_names(organiser, repeat, "Bo Park\nNew Face")
    rosters.import_roster(organiser, repeat, b"Name\nCy Young\n")
    assert (repeat.players.count(), repeat.store.regulars.count()) == (5, 5)
    assert names(repeat.players.filter(is_expected=True)) == ["Di Ray"]
    with refused("Already on the list: Bo Park"):
        players.register_names(organiser, repeat, "Bo Park")


def test_two_regulars_with_one_id_do_not_stop_a_repeat(organiser):
    event = make_event(organiser)
    for name in ("Ann Lee", "Bo Park", "Bo Park"):
        event.players.filter(is_expected=True).delete()
        players.register(None, event, name=name, official_id="5")
        event = repeat_event(organiser, event, event.date + WEEK)
    assert sorted(event.players.values_list("name", "official_id")) == [("Ann Lee", ""), ("Bo Park", "5")]


@pytest.mark.parametrize(("days_ago", "days_ahead"), [(0, 7), (1, 6), (6, 0), (7, 0), (40, 0)])
def test_the_date_that_is_offered(days_ago, days_ahead):
    today = datetime.now(UTC).date()
    event = Event(date=today - timedelta(days_ago), time_zone="UTC")
    assert repeating.usual_next_date(event) == today + timedelta(days_ahead)


def test_pressing_twice_makes_one_event(organiser, staff_client):
    event = make_event(organiser)
    form = {"name": event.name, "date": NEXT_WEEK}
    assert len({staff_client.post(f"/e/{event.code}/repeat/", form).url for _ in range(2)}) == 1
    assert Event.objects.count() == 2


def test_the_organiser_of_one_event_cannot_call_up_the_stores_regulars(organiser):
    event = make_event(organiser)
    with pytest.raises(PermissionDenied, match="standing staff"):
        repeat_event(make_staff(event, Role.ORGANISER), event, NEXT_WEEK)
