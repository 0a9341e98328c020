import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from django.apps import apps
from django.core.files.storage import default_storage
from django.db import connection
from django.utils import timezone
from rest_framework.test import APIClient

from events.exports.csv import EXPORTS
from events.models import Event
from events.queries.swiss_input import ranking_of
from events.services import players, rosters
from foundation.audit.models import AuditEntry
from foundation.jobs.models import Job
from judge.privacy.erasure import erase_player, passages_naming
from judge.privacy.mentions import Mentions
from judge.replay.models import StoredDispute
from judge.replay.replaying import replayed
from tests.access.scene import BIRTH_YEAR, PLAYER_ID
from tests.access.walking import Visitor, table
from tests.builders import make_event
from tests.events.days import JUNIOR, MASTERS, enter, play_out, refused

TRACES = re.compile(
    r"zo[eë]lle|quillfeather|mistypington|904177\d\d|private-remark|the child's own", re.IGNORECASE
)
_PRINT_FILE = "import sys; sys.stdout.buffer.write(open(sys.argv[1], 'rb').read())"


def erase(scene):
    organiser = scene.staff["organiser"]
    players.set_dropped(organiser, scene.child, True)
    return as_suggested(organiser, scene.child)


def as_suggested(organiser, player):
    wordings = {each.id: each.suggested for each in passages_naming(organiser, player)}
    return erase_player(organiser, player, wordings)


def tables_with_traces():
    return {
        model.__name__
        for model in apps.get_models()
        if TRACES.search(str(list(model._base_manager.values_list())))
    }


def test_nothing_stored_or_shown_names_them_afterwards(scene, settings):
    organiser, event = scene.staff["organiser"], scene.event
    api = APIClient()
    api.force_authenticate(organiser)
    api.patch(f"/api/events/{event.code}/players/{scene.child.id}/", {}, headers={"Idempotency-Key": "kept"})
    upload = rosters.start_import(
        organiser, event, f"Name,Player ID\nZoëlle Quillfeather,{PLAYER_ID}".encode()
    )
    Job.objects.filter(id=upload.id).update(state=Job.State.FAILED, message="Row 2: Zoëlle Quillfeather")
    event.tom_files.create(content=b"<tournament>Quillfeather</tournament>")
    visitor = Visitor(scene.parts, organiser)
    pages = [row for row in table() if row.method == "GET"]
    assert len([row for row in pages if TRACES.search(visitor.send(row).text)]) > 30
    assert len(tables_with_traces()) >= 15

    erased = erase(scene)

    assert tables_with_traces() == set()
    assert (erased.birth_year, str(BIRTH_YEAR) in json.dumps(audit_details())) == (None, False)
    assert [path for path in Path(settings.MEDIA_ROOT).rglob("*") if path.is_file()] == []
    assert not event.tom_files.exists()
    assert [row.route for row in pages if TRACES.search(visitor.send(row).text)] == []
    assert visitor.client.get(f"/p/{scene.child.secret}/").status_code == 404
    assert replayed(StoredDispute.objects.get().text).traces()[0].stop is None


def audit_details():
    return list(AuditEntry.objects.values_list("detail", flat=True))


def test_every_place_and_tiebreak_stays_as_it_was(organiser):
    event = make_event(organiser, level="cup")
    children = enter(organiser, event, 9, JUNIOR, "J")
    enter(organiser, event, 9, MASTERS, "M")
    play_out(organiser, event)
    before = ranking_of(event)
    for child in children[:2]:
        as_suggested(organiser, child)
    assert ranking_of(event) == before
    names = [row[2] for row in EXPORTS["standings"](event)]
    assert {"(erased) (1)", "(erased) (2)", "J02 Test"} <= set(names)
    with refused("have been erased"):
        players.change_player(organiser, children[0], fixed_table=3)  # which would work out a division again


def test_a_player_who_is_still_playing_or_being_printed_is_not_erased(scene):
    organiser = scene.staff["organiser"]
    Event.objects.update(date=timezone.localdate())
    with refused("Drop them first"):
        erase_player(organiser, scene.child)
    Job.objects.filter(id=scene.parts["job_id"]).update(state=Job.State.RUNNING)
    with refused("Deck-check sheets” has not finished"):
        erase(scene)
    assert "Player" in tables_with_traces()


def test_another_events_files_and_namesake_are_left_alone(scene):
    organiser = scene.staff["organiser"]
    other = make_event(organiser)
    players.register(organiser, other, name=scene.child.name, official_id="1234567")
    upload = rosters.start_import(organiser, other, b"Name\nSome One")
    erase(scene)
    assert other.players.get().name == "Zoëlle Quillfeather"
    assert default_storage.exists(upload.arguments["stored"])


@pytest.mark.parametrize(
    ("name", "typed", "anywhere", "at_their_table"),
    [
        (
            "Ann Lee",
            "lee, ANN left; Annette and Leeds did not",
            "(erased) left; Annette and Leeds did not",
            None,
        ),
        ("Ann Lee", "Ann's deck", "(erased)'s deck", None),
        ("Mark Turner", "the Turners' bag has marks", "the (erased)' bag has marks", None),
        ("Sam Lee", "Sam asked Sam Stone", "Sam asked Sam Stone", "(erased) asked Sam Stone"),
        ("Will Turner", "Will says turner shuffled", "(erased) says (erased) shuffled", None),
        (
            "Will Turner",
            "Turner will draw; a judge will watch",
            "(erased) will draw; a judge will watch",
            None,
        ),
        ("山田太郎", "山田さんが遅刻", "(erased)さんが遅刻", None),
        ("Ann Lee", "Rematch of Ann L. and Bo", "Rematch of (erased). and Bo", None),
        ("José María O'Neil", "jose o’neil", "(erased)", None),
        ("Lee, Ann Marie", "Ann Marie Lee", "(erased)", None),
        ("山田 太郎", "山田太郎さんが遅刻", "(erased)さんが遅刻", None),
        ("山田太郎", "選手山田太郎は", "選手(erased)は", None),
        ("x.*y_99", "x.*y_99 and xzy", "(erased) and xzy", None),
        ("Ann Lee", "ID 7654321, not 76543210 or 12", "ID (erased), not 76543210 or 12", None),
    ],
)
def test_a_name_is_found_as_people_type_it(name, typed, anywhere, at_their_table):
    mentions = Mentions([name], ["7654321", "12"], ["Sam Stone"])
    assert mentions.erased(typed) == anywhere
    assert mentions.erased(typed, at_table=True) == (at_their_table or anywhere)


def test_a_card_that_shares_their_name_stays_on_the_board():
    dispute = "title: Iono's call\n[board]\nA hand: Iono\n# Iono objects\n[play: Iono wins]\nA plays Iono\n"
    mentions = Mentions(["Iono"], [])
    assert mentions.in_dispute(dispute, mentions.erased) == (
        "title: (erased)'s call\n[board]\nA hand: Iono\n# (erased) objects\n"
        "[play: (erased) wins]\nA plays Iono\n"
    )


def test_sqlites_files_keep_no_erased_bytes(transactional_db, organiser, settings):
    event = make_event(organiser, player_count=3)
    text = f"# Quillfeather\n{'4 Ultra Ball MEG 131' * 300}\n# Quillfeather"
    player = players.register(None, event, text, name="Zoëlle Quillfeather")
    players.set_dropped(organiser, player, True)

    def stored():
        files = Path(settings.DATA_FOLDER).glob(f"{Path(connection.settings_dict['NAME']).name}*")
        # Read by another process, as closing a file here would drop this one's locks on it.
        return b"".join(subprocess.check_output([sys.executable, "-c", _PRINT_FILE, each]) for each in files)

    assert (b"Quillfeather" in stored()) == (connection.vendor == "sqlite")
    erase_player(organiser, player)
    assert b"Quillfeather" not in stored()
