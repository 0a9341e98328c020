"""The review before an erasure, and the backups after it."""

import zipfile

import pytest
from rest_framework.test import APIClient

from events.services import players
from judge.floor.services import tables
from judge.privacy.erasure import erase_player
from judge.rulings.event_rulings import add_ruling
from tests.backups.conftest import own_files  # noqa: F401
from tests.builders import make_event
from tests.events.days import match_of, play, publish

NOTES = ["Turner saw it from the next table", "A judge will watch", "Ask Turnner", "Will Stone was late"]


@pytest.fixture
def will(organiser):
    event = make_event(organiser)
    will, *_ = players.register_names(organiser, event, "Will Turner\nWill Stone\nBo Park\nCy Reed")
    round_ = publish(organiser, event)
    elsewhere = round_.matches.exclude(id=match_of(round_, will).id).get()
    for note in NOTES:
        tables.close_call(organiser, tables.log_call(organiser, elsewhere, note=note), "")
    players.set_dropped(organiser, will, True)
    return will


def notes(player):
    return list(player.event.calls.order_by("id").values_list("note", flat=True))


def test_the_api_erases_nothing_until_every_passage_is_decided(organiser, will):
    api, address = APIClient(), f"/api/events/{will.event.code}/players/{will.id}/erase/"
    api.force_authenticate(organiser)
    seen, watch, misspelt = api.get(address).json()["passages"]
    assert [each["suggested"] for each in (seen, watch)] == ["(erased) saw it from the next table", NOTES[1]]
    assert seen["places"][0].startswith("Judge call, round 1, table ")

    decided = {seen["id"]: seen["suggested"], watch["id"]: watch["text"]}
    assert (api.post(address, {"passages": decided}).status_code, notes(will)) == (400, NOTES)
    assert api.post(address, {"passages": decided | {misspelt["id"]: "Ask a witness"}}).status_code == 200
    assert notes(will) == [seen["suggested"], NOTES[1], "Ask a witness", NOTES[3]]


def test_a_passage_written_while_the_page_was_open_is_shown_before_anything_goes(
    staff_client, organiser, will
):
    address = f"{will.get_absolute_url()}erase/"
    seen, watch, misspelt = (row[0].id for row in staff_client.get(address).context["form"].rows)
    sent = {"sure": "on", seen: "A neighbour saw it", watch: "", f"keep-{watch}": "on", misspelt: "Ask"}
    ruling = add_ruling(organiser, will.event, "Turner may stand")
    page = staff_client.post(address, sent)
    assert all(
        each in page.text for each in ("Nothing was erased", "A neighbour saw it", "(erased) may stand")
    )
    assert notes(will) == NOTES

    staff_client.post(address, sent | {page.context["form"].rows[3][0].id: "One player may stand"})
    ruling.refresh_from_db()
    assert (notes(will)[:3], ruling.title) == (
        ["A neighbour saw it", NOTES[1], "Ask"],
        "One player may stand",
    )


def test_one_new_backup_replaces_the_automatic_ones(own_files, organiser, settings):  # noqa: F811
    settings.BACKUPS_KEPT = 5
    event = make_event(organiser, player_count=3)
    player = players.register(None, event, name="Zoë Quillfeather")
    play(organiser, event)
    (own_files / "backups").mkdir(exist_ok=True)
    for name in ("before-restore-2026-01-01T000000.000000Z.zip", "mine.txt"):
        (own_files / "backups" / name).write_text("Quillfeather")
    players.set_dropped(organiser, player, True)
    erase_player(organiser, player)
    new, mine = sorted(own_files.glob("backups/*"))
    held = zipfile.ZipFile(new).read("floorjudge.sqlite3")
    assert (mine.name, b"Quillfeather" in held, b"Player N002" in held) == ("mine.txt", False, True)
