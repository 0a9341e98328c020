from datetime import UTC, date, datetime

import pytest
from django.test import Client
from django.utils import timezone

from events.models import Event, Regular, RememberedPhone
from events.queries.counter import is_tonight
from events.services import events, players
from events.services.repeating import repeat_event
from foundation.accounts.models import User
from tests.builders import sample_list
from tests.events.days import publish
from tests.events.stores.nights import WEEK, a_week_later, come, counter, names, phone_of, tonight

LIST = sample_list("pokemon")


def test_a_phone_checks_in_with_last_weeks_list_however_often_it_is_pressed(organiser):
    first = tonight(organiser)
    phone = phone_of(first, "Mia Keller", official_id="77", birth_year=2015, text=LIST)
    assert first.players.get().checked_in_at
    second, mia = a_week_later(organiser, first), Regular.objects.get()
    assert "Check in with this list" in counter(phone, second)
    for _ in range(2):
        assert "Mia K. is checked in." in come(phone, second, mia.id, with_list="")
    player = second.players.get()
    assert (bool(player.checked_in_at), player.is_expected, player.official_id) == (True, False, "77")
    assert [each.text for each in player.decklist.versions.all()] == [
        first.players.get().list_check.version.text
    ]
    assert player.list_check.terms["date"] == str(second.date)


def test_a_list_that_is_no_longer_legal_is_not_the_first_choice(organiser):
    first = tonight(organiser)
    phone = phone_of(first, "Mia Keller", text=LIST)
    second = events.change_event(organiser, a_week_later(organiser, first), banned_cards=["Ultra Ball"])
    page = counter(phone, second)
    assert ("Illegal" in page, "put it right" in page, "with this list" in page) == (True, True, False)
    come(phone, second, Regular.objects.get().id)
    assert second.players.get().decklist is None


def test_a_parents_phone_holds_each_child_and_forgets_one(organiser):
    first = tonight(organiser)
    phone = phone_of(first, "Mia Keller", "Mia Kunz")
    other_game = tonight(organiser, game="palworld")
    keller, kunz = Regular.objects.order_by("id")
    assert "Mia K. (2)" in counter(phone, other_game)
    come(phone, other_game, kunz.id)
    assert names(other_game.players.exclude(checked_in_at=None)) == ["Mia Kunz"]
    phone.post(f"/s/{first.store.code}/forget/", {"regular": kunz.id})
    assert [each.regular for each in RememberedPhone.objects.all()] == [keller]
    assert kunz.players.first().secret not in counter(phone, first)


def test_a_phone_acts_only_for_those_whom_it_remembers_at_that_store(organiser):
    event = tonight(organiser, "Ann Lee")
    elsewhere = tonight(User.objects.create_user("rival", can_create_events=True))
    phone = phone_of(event, "Mia Keller")
    ann, mia = event.players.order_by("id")
    page = come(phone, event, ann.regular_id)
    assert ("no longer remembers" in page, ann.secret in page) == (True, False)
    assert "Mia" not in come(phone, elsewhere, mia.regular_id)
    Client().post(f"/s/{event.store.code}/forget/", {"regular": mia.regular_id})
    assert mia.secret in counter(phone, event)
    assert (elsewhere.players.count(), names(event.players.exclude(checked_in_at=None))) == (
        0,
        ["Mia Keller"],
    )


def test_typing_a_regulars_details_does_not_make_anyone_them(organiser):
    first = tonight(organiser)
    phone_of(first, "Mia Keller", official_id="77", text=LIST)
    second = tonight(organiser)
    page = counter(phone_of(second, "Mia Keller", official_id="77"), second)
    assert (first.players.get().secret in page, "Your list from" in page) == (False, False)


def test_a_new_link_shuts_out_the_phones_that_could_fetch_it(organiser):
    event = tonight(organiser)
    phone = phone_of(event, "Mia Keller")
    players.replace_link(organiser, event.players.get())
    assert event.players.get().secret not in counter(phone, event)


def test_a_shared_device_is_not_remembered_and_a_link_from_the_desk_can_be(organiser):
    event, tablet, phone = tonight(organiser), Client(), Client()
    tablet.post(event.get_absolute_url(), {"name": "Mia Keller"})
    mia = event.players.get()
    assert "Mia" not in counter(tablet, event)
    assert "Remember me" in phone.get(mia.secret_url).text
    assert "Remember me" not in phone.post(f"{mia.secret_url}remember/", follow=True).text
    assert "Mia K." in counter(phone, event)


def test_from_home_a_phone_registers_and_does_not_check_in(organiser):
    first = tonight(organiser)
    phone, mia = phone_of(first, "Mia Keller"), Regular.objects.get()
    coming = repeat_event(organiser, first, first.date + WEEK)
    assert first.store.code not in phone.get(coming.get_absolute_url()).text
    assert "Ask at the desk" in come(phone, coming, mia.id)
    assert "Mia K. is registered." in come(phone, coming, mia.id, counter="a guess")
    assert coming.players.values_list("is_expected", "checked_in_at").get() == (False, None)


def test_nobody_checks_themself_in_after_pairings_or_enters_a_closed_event(organiser):
    first = tonight(organiser)
    phone, mia = phone_of(first, "Mia Keller"), Regular.objects.get()
    closed, begun = tonight(organiser, registration_open=False), a_week_later(organiser, first)
    for name in ("Ann", "Bo"):
        players.register(organiser, begun, name=name, check_in=True)
    publish(organiser, begun)
    assert all("Ask at the desk" in come(phone, event, mia.id) for event in (closed, begun))
    assert mia.players.filter(is_expected=False).count() == 1


def test_an_unlisted_event_is_shown_only_to_its_own_players(organiser):
    event = tonight(organiser, name="By invitation", listed=False)
    assert "By invitation" not in counter(Client(), event)
    assert "By invitation" in counter(phone_of(event, "Mia Keller"), event)


def test_it_all_works_in_clear_and_says_nothing_of_a_child(organiser, settings):
    first = tonight(organiser)
    text = f"Mia Keller 90417733 2015\n{LIST}"
    phone = phone_of(first, "Mia Keller", official_id="90417733", birth_year=2015, text=text)
    second = a_week_later(organiser, first)
    settings.PUBLIC_URL, settings.PRIVATE_URL = "http://testserver:8000", "https://testserver:8443"
    phone.defaults["REMOTE_ADDR"] = "127.0.0.2"
    pages = counter(phone, second) + come(phone, second, Regular.objects.get().id, with_list="")
    assert ("Your list from" in pages, bool(second.players.get().checked_in_at)) == (True, True)
    assert [each for each in ("Keller", "90417733", " 2015") if each in pages] == []
    newcomer = Client(REMOTE_ADDR="127.0.0.2").get(path := f"/e/{second.code}/?counter={second.store.code}")
    assert f"https://testserver:8443{path}" in newcomer.text


@pytest.mark.parametrize(("hour", "expected"), [(7, False), (8, True), (35, True), (36, False)])
def test_tonight_is_the_events_own_day_and_the_small_hours_after(monkeypatch, hour, expected):
    now = datetime(2027, 1, 5 + hour // 24, hour % 24, tzinfo=UTC)  # Los Angeles is eight hours behind
    monkeypatch.setattr(timezone, "now", lambda: now)
    assert is_tonight(Event(date=date(2027, 1, 5), time_zone="America/Los_Angeles")) is expected
