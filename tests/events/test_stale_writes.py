"""A write lands on what its sender saw, or not at all."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from rest_framework.test import APIClient

from events.models import Change, Match
from events.services import attendance, clock, events, no_shows, players, results, rounds, swaps
from events.services.pasted import paste_pairings
from tests.builders import make_event, make_staff
from tests.events.days import draft, play, publish
from tests.events.open_pages import form_with, open_form
from tests.events.test_api import Api
from tests.events.test_pages import text

STALE = "changed while you were looking"


@pytest.fixture
def event(organiser):
    return make_event(organiser, player_count=8)


@pytest.fixture
def head(event):
    return make_staff(event, "head-judge")


@pytest.fixture
def api(organiser, event):
    return Api(organiser, event.code)


@pytest.fixture
def page(staff_client, event):
    return lambda path, words: open_form(staff_client, event, path, words)


def pair_again(actor, event):
    rounds.undo_round(actor, event.rounds.last(), "Wrong")
    return publish(actor, event, seed=99)


def test_a_result_read_before_an_undo_does_not_go_to_two_other_players(organiser, event, api):
    publish(organiser, event)
    seen = api("get", "rounds/1/")["matches"][0]
    new = pair_again(organiser, event).matches.first()
    answer = api("post", "rounds/1/tables/1/result/", 409, outcome="first", version=seen["version"])
    assert (answer["code"], answer["field"], new.first.name in answer["detail"]) == ("stale", "version", True)
    now = api("get", "rounds/1/")["matches"][0]
    assert (now["id"], now["outcome"]) == (new.id, "")
    api("post", "rounds/1/tables/1/result/", 409, outcome="first", version=now["version"], match=seen["id"])
    api("post", "rounds/1/tables/1/result/", outcome="first", version=now["version"], match=now["id"])
    # The same word does not make it the same result.
    api("post", "rounds/1/tables/1/result/", 409, outcome="first", version=seen["version"])


def test_a_table_never_has_the_same_version_twice(organiser, event):
    versions = []
    for corrections in (5, 0, 2):
        noted = draft(organiser, event)
        one, other = noted.matches.all()[:2]
        versions.append(one.version)
        swaps.swap_players(organiser, noted, one.first, other.first)
        rounds.publish(organiser, noted)
        match = noted.matches.first()
        versions.append(match.version)
        for count in range(corrections):
            match = results.enter_result(organiser, match, ("first", "second")[count % 2], match.version)
            versions.append(match.version)
        rounds.undo_round(organiser, noted, "Wrong")
    assert versions == sorted(set(versions))


def test_pasting_other_players_to_a_table_gives_it_a_new_version(organiser):
    event = make_event(organiser, "palworld", paired_in="elsewhere")
    api = Api(organiser, event.code)
    for pairings in (b"1 Ann vs Bo\n2 Cy vs Di", b"2 Ann vs Bo\n1 Cy vs Di", b"1 Ann vs Cy\n2 Bo vs Di"):
        seen = Match.objects.filter(table=1).first()
        paste_pairings(organiser, event, 1, pairings)
        if seen:
            api("post", "rounds/1/tables/1/result/", 409, outcome="first", version=seen.version)


def test_rounds_stored_by_the_last_release_get_no_version_again(organiser, event):
    old = play(organiser, event)
    Match.objects.update(version=7)
    Change.objects.all().delete()
    upgrade = import_module("events.migrations.0003_versions").note_stored_rounds
    upgrade(apps, SimpleNamespace(connection=connection))
    assert pair_again(organiser, old.event).matches.first().version > 7


def test_an_undo_page_left_open_does_not_undo_the_new_pairing(organiser, event, page):
    publish(organiser, event)
    left_open = page("rounds/1/", "Undo the round")
    new = pair_again(organiser, event)
    refusal = left_open.send(reason="Table 3 is wrong")
    assert f"{STALE}: organiser published round 1" in text(refusal)
    assert event.rounds.get() == new
    again = form_with("Undo the round", refusal)
    assert again.fields["reason"] == "Table 3 is wrong"
    again.send()
    assert not event.rounds.exists()
    assert "Someone has discarded or undone that round" in text(left_open.send(reason="Again"))


@pytest.mark.parametrize("button", ["publish/", "discard/", "pair/"])
@pytest.mark.parametrize("is_swap", [False, True])
def test_a_draft_page_left_open_does_not_act_on_a_draft_that_it_never_showed(
    organiser, event, head, page, button, is_swap
):
    first = draft(organiser, event)
    left_open = page("rounds/1/", "Publish")
    if is_swap:
        swaps.swap_players(head, first, *(match.first for match in first.matches.all()[:2]))
    else:
        rounds.discard_draft(head, first)
        draft(head, event, seed=99)
    current = event.rounds.get()
    assert STALE in text(left_open.send(current.get_absolute_url() + button, again=""))
    assert event.rounds.get(state="draft") == current


def test_other_pages_about_a_round_are_refused_once_it_is_paired_again(organiser, event, page):
    rounds.start(organiser, first := publish(organiser, event))
    absent = first.matches.first().first_id
    left_open = [
        (page("rounds/1/no-shows/", "Record the no-shows"), {"absent": absent}),
        (page("clock/", "Pause"), {"paused": "true"}),
        (page("clock/", "Set"), {"minutes": 5}),
        (page("clock/", "Extend"), {"table": 1, "minutes": 5}),
    ]
    rounds.start(organiser, new := pair_again(organiser, event))
    for form, typed in left_open:
        assert STALE in text(form.send(**typed)), typed
    new.refresh_from_db()
    assert (new.paused_at, new.minutes) == (None, 30)
    assert set(new.matches.values_list("outcome", "extra_minutes")) == {("", 0)}


def test_a_clock_is_not_resumed_from_before_its_latest_pause(organiser, event, head, page):
    rounds.start(organiser, round_ := publish(organiser, event))
    clock.set_paused(head, round_, True)
    left_open = page("clock/", "Resume")
    for paused in (False, True):
        clock.set_paused(head, round_, paused)
    assert "paused the clock" in text(left_open.send(paused="false"))
    assert event.rounds.get().paused_at


def test_ending_the_swiss_asks_first_and_only_ends_it_where_it_asked(organiser, event, staff_client, page):
    play(organiser, event)
    desk = staff_client.get(f"{event.get_absolute_url()}desk/").text
    assert f'href="{event.get_absolute_url()}pods/1/end-swiss/"' in desk
    question = page("pods/1/end-swiss/", "End the Swiss after round 1?")
    assert "3 rounds were planned" in question.words
    play(organiser, event)
    assert STALE in text(question.send())
    page("pods/1/end-swiss/", "after round 2?").send()
    assert event.pods.get().planned_rounds == 2


def test_a_players_page_left_open_overwrites_nothing(organiser, event, head, page):
    round_ = publish(organiser, event)
    player = round_.matches.first().first
    path = f"players/{player.id}/"
    details, drop = page(path, "Save details"), page(path, "Drop from")
    seating, link = page(path, "Fixed table"), page(path, "Replace the link")
    players.change_player(head, player, name="Quill Feather")
    players.replace_link(head, player)
    no_shows.sweep_no_shows(head, round_, [player.id])
    players.set_dropped(head, player, False)
    before = event.players.values().get(id=player.id)
    for answer in (details.send(birth_year=2000), drop.send(), seating.send(seating=""), link.send()):
        assert STALE in text(answer)
    assert event.players.values().get(id=player.id) == before
    assert not Change.objects.filter(what__contains="Quill").exists()


def test_dropping_the_absent_spares_someone_who_was_not_on_the_list(organiser, event, page):
    events.change_event(organiser, event, uses_check_in=True)
    attendance.set_checked_in(organiser, event.players.first(), True)
    left_open = page("players/?only=absent", "Drop everyone")
    players.register(None, event, name="Just Arrived")
    assert STALE in text(left_open.send())
    assert not event.players.exclude(dropped_at=None).exists()


def test_the_api_takes_the_version_that_it_gave(organiser, event, api):
    publish(organiser, event)
    seen = api("get", "rounds/1/")["version"]
    pair_again(organiser, event)
    api("post", "rounds/1/start/", 409, version=seen)
    api("post", "rounds/1/undo/", 409, reason="Wrong", version=seen)
    api("post", "rounds/1/undo/", 409, reason="Wrong", version=10**6)
    api("post", "rounds/1/undo/", 204, reason="Wrong", version=api("get", "rounds/1/")["version"])
    draft(organiser, event)
    api("delete", f"rounds/1/?version={seen}", 409)
    api("post", "rounds/1/publish/", 409, version=seen)
    changed = api("patch", "", cut_size=4, version=seen)
    api("patch", "", 409, cut_size=2, version=seen)
    assert api("patch", "", cut_size=2, version=changed["version"])["cut_size"] == 2


def test_a_script_that_works_alone_needs_no_versions(organiser, event, head, api):
    draft(head, event)
    for _ in range(2):
        api("post", "rounds/1/publish/")
        api("post", "rounds/1/start/")
        api("post", "rounds/1/tables/1/extensions/", 201, minutes=2)
        api("post", "rounds/1/undo/", 204, reason="Wrong")
        draft(organiser, event)


def test_a_call_with_no_version_is_refused_once_someone_else_has_paired_again(organiser, event, head, api):
    publish(organiser, event)
    match = pair_again(head, event).matches.first()
    for path, body in (
        ("undo/", {"reason": "Wrong"}),
        ("start/", {}),
        ("no-shows/", {"players": [match.first_id]}),
        ("tables/1/extensions/", {"minutes": 2}),
        ("tables/1/loss/", {"player": match.first_id, "reason": "Late"}),
    ):
        assert api("post", f"rounds/1/{path}", 409, **body)["field"] == "version"
    api("post", "rounds/1/tables/1/extensions/", 201, minutes=2, match=match.id)


def test_a_players_report_names_its_match_once_the_round_is_paired_again(organiser, event):
    publish(organiser, event)
    match = pair_again(organiser, event).matches.first()
    url, sent = f"/api/players/{match.first.secret}/report/", {"round": 1, "outcome": "first"}
    refusal = APIClient().post(url, sent)
    assert (refusal.status_code, refusal.json()["field"], match.reports.count()) == (409, "match", 0)
    assert APIClient().post(url, {**sent, "match": refusal.json()["match"]}).status_code == 200
