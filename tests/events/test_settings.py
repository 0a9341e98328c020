"""The one page of settings."""

from datetime import UTC, datetime, time

import pytest

from decklists.checker.games import DECK_RULES
from events.models import Change, Event
from events.services import events, pods, rounds
from tests.builders import make_event, make_staff
from tests.events.days import JUNIOR, MASTERS, enter, play
from tests.events.open_pages import form_with, open_form
from tests.events.test_pages import text


@pytest.fixture
def event(organiser):
    return make_event(organiser, player_count=8)


@pytest.fixture
def page(staff_client):
    return lambda event: open_form(staff_client, event, "settings/", "Save settings")


def stored(*names):
    return Event.objects.values_list(*names).get()


def test_one_press_saves_every_section_or_none(event, page):
    typed = {"name": "Cup", "start_time": "10:30", "cut_size": 4}
    refused = page(event).send(**typed, table_ranges="5-1")
    assert "must run upwards" in text(refused)
    assert stored("name", "cut_size") == ("Test Open", None)
    form_with("Save settings", refused).send(table_ranges="5+")
    assert stored(*typed, "table_ranges") == ("Cup", time(10, 30), 4, "5+")


def test_a_page_left_open_saves_only_what_was_changed_on_it(organiser, event, page):
    left_open = page(event)
    events.change_event(
        organiser, event, round_minutes=45, name="Renamed", listed=False, players_report=False
    )
    assert "The settings are saved" in text(left_open.send(cut_size=4))
    assert stored("round_minutes", "name", "listed", "players_report", "cut_size") == (
        45,
        "Renamed",
        False,
        False,
        4,
    )


def test_a_field_that_two_people_change_is_refused_once(organiser, event, page):
    left_open = page(event)
    events.change_event(organiser, event, round_minutes=45)
    # A mistake in the form does not make it any fresher.
    mistaken = form_with("Save settings", left_open.send(round_minutes=20, cut_size=1))
    refusal = mistaken.send(cut_size=4)
    assert "organiser set “minutes in a round” to 45" in text(refusal)
    assert stored("round_minutes", "cut_size") == (45, None)
    form_with("Save settings", refusal).send()
    assert stored("round_minutes", "cut_size") == (20, 4)


def test_saving_it_untouched_changes_nothing_and_a_new_zone_keeps_the_deadlines_hour(organiser, page):
    event = make_event(organiser, list_deadline=datetime(2026, 12, 26, 9, tzinfo=UTC), start_time=time(10))
    before = Change.objects.count()
    assert "The settings are saved" in text(page(event).send())
    assert Change.objects.count() == before
    page(event).send(time_zone="Europe/Paris")
    assert stored("list_deadline") == (datetime(2026, 12, 26, 8, tzinfo=UTC),)


def test_the_last_waiver_can_be_taken_off(organiser, page):
    event = make_event(organiser, "palworld")
    events.change_event(organiser, event, waived_rules=[next(iter(DECK_RULES["palworld"].waivable))])
    form = page(event)
    del form.fields["waived_rules"]
    form.send()
    assert stored("waived_rules") == ([],)


def test_each_division_has_its_section(organiser, page):
    event = make_event(organiser, by_division=True)
    enter(organiser, event, 6, JUNIOR, "J")
    enter(organiser, event, 6, MASTERS, "M")
    juniors = rounds.draft_rounds(organiser, event, 1, seed=1)[0].pod
    page(event).send(**{f"pod{juniors.id}-cut_junior": 2, f"pod{juniors.id}-round_minutes": 25})
    assert list(event.pods.values_list("cut_sizes", "round_minutes")) == [({"junior": 2}, 25), ({}, None)]


def test_a_swiss_that_was_ended_early_goes_on_only_if_asked(organiser, event, page):
    pod, left_open = play(organiser, event).pod, page(event)
    pods.end_swiss(make_staff(event, "head-judge"), pod)
    left_open.send(round_minutes=20)
    assert event.pods.get().planned_rounds == 1
    page(event).send(**{f"pod{pod.id}-planned_rounds": ""})
    assert event.pods.get().planned_rounds is None
