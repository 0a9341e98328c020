"""Backups within one process. tests/faults has those of a running site, and the move to PostgreSQL."""

import json
import sqlite3
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import OperationalError, connection

from decklists.models import ListVersion
from events.models import Event
from events.services import players
from floorjudge.backups import automatic, restoring
from floorjudge.backups.making import back_up, write_backup
from floorjudge.backups.snapshots import snapshot
from floorjudge.cli import main
from foundation.audit.models import AuditEntry
from judge.privacy import erasure
from tests.backups.stored import STORED, database_in, files_in, rows_in
from tests.builders import make_event
from tests.events.days import draft, play


@pytest.fixture
def event(own_files, organiser):
    return make_event(organiser, player_count=4, name="Present")


def test_a_backup_holds_one_moment_while_writers_carry_on(event, organiser, tmp_path):
    def write_meanwhile():
        with closing(connection):
            make_event(organiser, player_count=2, name="Later")

    with snapshot() as database, ThreadPoolExecutor(1) as elsewhere:
        elsewhere.submit(write_meanwhile).result(timeout=60)
        write_backup(tmp_path / "site.zip", database)
    rows = rows_in(database_in(tmp_path / "site.zip", tmp_path))
    assert ([each["name"] for each in rows["events_event"]], len(rows["events_player"])) == (["Present"], 4)
    assert Event.objects.count() == 2


def test_a_backup_replaces_only_another_backup(event, tmp_path, capsys):
    (notes := tmp_path / "notes.txt").write_text("mine")
    for target in (notes, tmp_path, tmp_path / "no" / "folder.zip"):
        assert main(["backup", str(target)]) == 2
    assert notes.read_text() == "mine"
    assert "is not a backup, so it was left alone" in capsys.readouterr().err
    assert [main(["backup", str(tmp_path / "site.zip")]) for _night in range(2)] == [0, 0]


def rewritten(path, sql="", **manifest):
    database = database_in(STORED[0] / "backup.zip", path.parent)
    with closing(sqlite3.connect(database)) as opened:
        opened.executescript(sql)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("floorjudge-backup.json", json.dumps({"format": 1, "release": "9", **manifest}))
        archive.write(database, database.name)


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda path: None, "there is no file"),
        (lambda path: path.write_text("4 Ultra Ball"), "not a Floorjudge backup"),
        (lambda path: path.write_bytes((STORED[0] / "backup.zip").read_bytes()[:-900]), "damaged"),
        (lambda path: rewritten(path, format=2), "made by Floorjudge 9"),
        (
            lambda path: rewritten(path, "UPDATE django_migrations SET name = 'new' WHERE id = 9"),
            "later release",
        ),
        (lambda path: rewritten(path, "DELETE FROM events_event"), "events_event"),
    ],
)
def test_a_backup_that_cannot_be_restored_changes_nothing(event, tmp_path, capsys, spoil, said):
    default_storage.save("jobs/sheets.pdf", ContentFile(b"%PDF"))
    spoil(tmp_path / "bad.zip")
    assert main(["restore", str(tmp_path / "bad.zip")]) == 2
    assert said in capsys.readouterr().err
    assert Event.objects.get().players.count() == 4
    assert default_storage.exists("jobs/sheets.pdf")


def test_a_restore_holds_writers_off_and_keeps_the_site_that_it_replaces(
    event, tmp_path, capsys, monkeypatch
):
    def try_to_write():
        with closing(connection), connection.cursor() as cursor:
            cursor.execute("PRAGMA busy_timeout=1" if connection.vendor == "sqlite" else "SET lock_timeout=1")
            with pytest.raises(OperationalError, match="lock"):
                Event.objects.update(name="Too late")
        return True

    def back_up_beside_a_writer(path):
        with ThreadPoolExecutor(1) as elsewhere:
            refused.append(elsewhere.submit(try_to_write).result(timeout=60))
        back_up(path)

    refused = []
    monkeypatch.setattr(restoring, "back_up", back_up_beside_a_writer)
    default_storage.save("jobs/present.pdf", ContentFile(b"%PDF"))
    assert main(["restore", "--json", str(STORED[0] / "backup.zip")]) == 0
    assert refused == [True]
    assert not Event.objects.filter(name="Present")
    assert not default_storage.exists("jobs/present.pdf")
    kept = Path(json.loads(capsys.readouterr().out)["replaced_site"])
    assert [each["name"] for each in rows_in(database_in(kept, tmp_path))["events_event"]] == ["Present"]
    assert files_in(kept) == {"files/jobs/present.pdf": b"%PDF"}


def test_a_laptop_keeps_the_last_few_backups_from_before_each_round(
    event, organiser, own_files, settings, tmp_path
):
    settings.BACKUPS_KEPT = 2
    default_storage.save("jobs/sheets.pdf", ContentFile(b"%PDF"))
    Event.objects.update(planned_rounds=3)
    for _round in range(3):
        play(organiser, Event.objects.get())
        automatic.wait_for_backups()
    kept = sorted(own_files.glob("backups/*"))
    rounds_held = [len(rows_in(database_in(each, tmp_path))["events_round"]) for each in kept]
    assert rounds_held == ([1, 2] if connection.vendor == "sqlite" else [])
    assert not any(files_in(each) for each in kept)


def test_a_round_is_made_even_if_its_backup_cannot_be(event, organiser, own_files, settings):
    settings.BACKUPS_KEPT = 2
    (own_files / "backups").write_text("a file is in the way")
    assert draft(organiser, event).matches.count() == 2
    automatic.wait_for_backups()


def test_of_rounds_paired_during_a_slow_backup_the_last_is_kept(
    event, organiser, own_files, settings, tmp_path
):
    settings.BACKUPS_KEPT = 5
    Event.objects.update(planned_rounds=3)
    may_write = threading.Event()
    automatic._writer.submit(may_write.wait, 60)
    try:
        play(organiser, Event.objects.get(), 3)
    finally:
        may_write.set()
    automatic.wait_for_backups()
    kept = [rows_in(database_in(each, tmp_path)) for each in own_files.glob("backups/*")]
    held = [(len(rows["events_round"]), len(rows["events_resultversion"])) for rows in kept]
    assert held == ([(2, 4)] if connection.vendor == "sqlite" else [])


def test_a_round_does_not_wait_for_its_backup_which_an_erasure_overtakes(
    event, organiser, own_files, settings, monkeypatch
):
    settings.BACKUPS_KEPT = 2
    leaver = players.register(organiser, event, name="Zoë Quillfeather")
    players.set_dropped(organiser, leaver, True)
    monkeypatch.setattr(erasure, "_empty_write_ahead_log", bool)  # it would wait for the snapshot
    may_write = threading.Event()
    automatic._writer.submit(may_write.wait, 60)
    try:
        assert draft(organiser, event).matches.count() == 2
        assert not list(own_files.glob("backups/*"))
        erasure.erase_player(organiser, leaver)
    finally:
        may_write.set()
    automatic.wait_for_backups()
    assert [each.name[:13] for each in own_files.glob("backups/*")] == ["after-erasure"]


def test_a_null_character_does_not_keep_a_site_from_postgresql(own_files, tmp_path):
    spoil = """UPDATE decklists_listversion SET text = 'a' || char(0) || 'b';
               UPDATE audit_auditentry SET detail = '{"note": ["a\\u0000b"]}'"""
    rewritten(tmp_path / "nulls.zip", spoil)
    restoring.restore(tmp_path / "nulls.zip")
    text = "a\0b" if connection.vendor == "sqlite" else "a\N{REPLACEMENT CHARACTER}b"
    assert (ListVersion.objects.first().text, AuditEntry.objects.last().detail) == (text, {"note": [text]})
