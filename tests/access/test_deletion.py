"""Deleting what was entered by mistake, and nothing that was played."""

import zipfile

import pytest
from rest_framework.test import APIClient

from decklists.models import ListVersion
from events.models import Event, Match, Role
from events.services import deletion, players, rounds
from judge.privacy.holdings import tables_of
from tests.access.test_erasure import tables_with_traces
from tests.backups.conftest import own_files  # noqa: F401
from tests.builders import make_event, make_staff, sample_list
from tests.events.days import draft, play, publish, refused


def test_a_mistaken_player_goes_with_their_list_and_frees_their_place(staff_client, organiser):
    event = make_event(organiser, player_cap=2, player_count=1)
    spare = players.register(None, event, sample_list("pokemon"), name="Ann Lee")
    players.register(None, event, name="Ann Lee")
    address = f"{spare.get_absolute_url()}delete/"
    assert "handed in a list" in staff_client.get(address).text
    assert event.players.count() == 3
    staff_client.post(address)
    left = event.players.get(name="Ann Lee")
    assert (left.label, left.is_waiting, ListVersion.objects.count()) == ("Ann Lee", False, 0)


def test_a_player_who_has_been_paired_is_not_deleted(organiser):
    event = make_event(organiser, player_count=4)
    player, round_ = event.players.first(), draft(organiser, event)
    with refused("Discard the draft"):
        deletion.delete_player(organiser, player)
    rounds.discard_draft(organiser, round_)
    publish(organiser, event)
    with refused("Drop them instead"):
        deletion.delete_player(organiser, player)
    assert event.players.count() == 4


def test_an_event_goes_whole_once_it_is_named_and_others_stay(scene, client):
    organiser = scene.staff[Role.ORGANISER]
    other = make_event(organiser, player_count=4)
    play(organiser, other)
    kept = {name: rows.count() for name, rows in tables_of(other).items()}
    client.force_login(organiser)
    address = f"{scene.event.get_absolute_url()}delete/"
    assert "Nothing was deleted" in client.post(address, {"name": other.name}).text
    assert "while you were looking" in client.post(address, {"name": scene.event.name, "version": 1}).text
    assert "Player" in tables_with_traces()

    assert client.post(address, {"name": scene.event.name.upper()}).url == "/"
    assert tables_with_traces() == set()
    assert {name: rows.count() for name, rows in tables_of(other).items()} == kept
    assert Match.with_undone.count() == kept["matches"]


def test_the_api_deletes_players_and_events(organiser):
    event, api = make_event(organiser, player_count=2), APIClient()
    address = f"/api/events/{event.code}/"
    api.force_authenticate(make_staff(event, Role.SCOREKEEPER))
    assert api.delete(f"{address}players/{event.players.first().id}/").status_code == 204
    api.force_authenticate(organiser)
    assert (api.delete(address).status_code, event.players.count()) == (400, 1)
    assert (api.delete(f"{address}?name=Test+Open").status_code, Event.objects.count()) == (204, 0)


@pytest.mark.parametrize("can_back_up", [True, False])
def test_an_event_is_deleted_only_after_a_backup(own_files, organiser, settings, can_back_up):  # noqa: F811
    event = make_event(organiser, player_count=2)
    settings.BACKUPS_KEPT = 1
    if can_back_up:
        deletion.delete_event(organiser, event, event.name)
        (backup,) = own_files.glob("backups/before-deletion-*.zip")
        assert b"Player N001" in zipfile.ZipFile(backup).read("floorjudge.sqlite3")
    else:
        (own_files / "backups").write_text("a file is in the way")
        with refused("nothing was deleted"):
            deletion.delete_event(organiser, event, event.name)
    assert Event.objects.exists() != can_back_up
