"""The backup and restore commands, beside real servers."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.backups.stored import (
    STORED,
    database_in,
    files_in,
    lost_between,
    migrations_in,
    rows_in,
    todays_migrations,
)
from tests.faults.machines import Site
from tests.faults.organiser import PLAYERS, Event, Organiser, job_page
from tests.faults.work import Printing
from tests.served import FLOORJUDGE, wait_until

pytestmark = pytest.mark.faults

BACKUP = STORED[-1] / "backup.zip"


def succeeds(site, *arguments):
    ran = site.run(*arguments, "--json")
    assert ran.returncode == 0, ran.stderr
    return json.loads(ran.stdout)


def test_a_running_site_can_be_backed_up_in_mid_write_but_not_restored(organiser, site, event, tmp_path):
    event.publish()
    event.result(1)()
    site.trap.set('INSERT INTO "events_resultversion"')
    sent = organiser.meanwhile(event.result(2))
    site.trap.caught()
    succeeds(site, "backup", tmp_path / "site.zip")
    site.trap.release()
    assert sent.result().status == 302
    rows = rows_in(database_in(tmp_path / "site.zip", tmp_path))
    matches = sorted(rows["events_match"], key=lambda match: match["id"])[-4:]
    assert sorted(match["version"] for match in matches) == [0, 0, 0, 1]

    refused = site.run("restore", BACKUP)
    assert (refused.returncode, "the site is running" in refused.stderr) == (2, True)
    assert event.versions() == [1, 1, 0, 0]


def test_a_restore_sees_a_server_that_shares_only_the_database(cluster, tmp_path):
    Event(cluster)
    refused = Site(tmp_path, DATABASE_URL=cluster.site.environment["DATABASE_URL"]).run("restore", BACKUP)
    assert (refused.returncode, "the site is running" in refused.stderr) == (2, True)


def test_a_site_in_use_moves_to_postgresql_and_carries_on(postgresql, tmp_path):
    with Site(tmp_path / "laptop") as laptop:
        organiser = Organiser(laptop.start())
        event = Event(organiser)
        work = Printing(event)
        job = organiser.finish(job_page(work.send()))
        (send := event.result(1))()
        link = event.api("GET", "players/")[0]["secret_url"]
        succeeds(laptop, "backup", tmp_path / "site.zip")
        wait_until(lambda: len(list(laptop.data.glob("backups/before-round-*.zip"))) == 1, "its own backup")
    with Site(tmp_path / "server", DATABASE_URL=postgresql.new_database("moved")) as server:
        succeeds(server, "restore", tmp_path / "site.zip")
        organiser.site = server.start()
        assert "Player N0" in organiser.page(link)
        assert work.is_whole(job)
        send()
        assert "recorded once" in organiser.page(event.desk)
        assert [event.result(table)().status for table in (2, 3, 4)] == [302] * 3
        event.publish(2)
        assert event.seated() == [PLAYERS] * 2


def test_every_table_goes_to_postgresql_and_back_unchanged(postgresql, tmp_path):
    server = Site(tmp_path / "server", DATABASE_URL=postgresql.new_database("round_trip"))
    laptop = Site(tmp_path / "laptop")
    succeeds(server, "restore", BACKUP)
    succeeds(server, "backup", tmp_path / "server.zip")
    succeeds(laptop, "restore", tmp_path / "server.zip")
    assert lost_between(STORED[-1] / "database.sqlite3", laptop.data / "floorjudge.sqlite3") == []
    assert {name: (laptop.data / name).read_bytes() for name in files_in(BACKUP)} == files_in(BACKUP)


@pytest.mark.parametrize("on_postgresql", [False, True])
def test_nothing_starts_during_a_restore_and_a_killed_one_changes_nothing(
    postgresql, tmp_path, on_postgresql
):
    site = Site(tmp_path, **({"DATABASE_URL": postgresql.new_database("killed")} if on_postgresql else {}))
    succeeds(site, "restore", BACKUP)
    site.sql("UPDATE events_event SET name = 'Present'")
    site.trap.set('INSERT INTO "events_player" ("id"')
    with subprocess.Popen([*FLOORJUDGE, "restore", BACKUP], env=site.environment) as restoring:
        try:
            site.trap.caught()
            refused = site.run("serve", "--port", "0")
        finally:
            restoring.kill()
    assert (refused.returncode, "being restored" in refused.stderr) == (2, True)
    assert set(site.sql("SELECT name FROM events_event")) == {("Present",)}


def test_a_damaged_database_is_set_aside_for_the_backup(tmp_path):
    site = Site(tmp_path)
    site.data.mkdir()
    damaged = (STORED[-1] / "database.sqlite3").read_bytes()[:50_000]
    (site.data / "floorjudge.sqlite3").write_bytes(damaged)
    kept = Path(succeeds(site, "restore", BACKUP)["replaced_site"])
    assert (kept / "floorjudge.sqlite3").read_bytes() == damaged
    assert lost_between(STORED[-1] / "database.sqlite3", site.data / "floorjudge.sqlite3") == []


def test_an_upgrade_takes_a_backup_first_which_restores_into_the_later_schema(postgresql, tmp_path):
    with Site(tmp_path / "laptop") as laptop:
        laptop.data.mkdir()
        database = shutil.copy(STORED[0] / "database.sqlite3", laptop.data / "floorjudge.sqlite3")
        go_back = [sys.executable, "-m", "django", "migrate", "events", "0001", "--skip-checks"]
        subprocess.run(go_back, env={**laptop.environment, "FLOORJUDGE_BACKUPS_KEPT": "0"}, check=True)
        older = shutil.copy(database, tmp_path / "older.sqlite3")
        laptop.start()
    (taken,) = laptop.data.glob("backups/before-migration-*.zip")
    assert rows_in(database_in(taken, tmp_path)) == rows_in(older)

    server = Site(tmp_path / "server", DATABASE_URL=postgresql.new_database("upgraded"))
    succeeds(server, "restore", taken)
    succeeds(server, "backup", tmp_path / "later.zip")
    later = database_in(tmp_path / "later.zip", tmp_path)
    assert (lost_between(older, later), migrations_in(later)) == ([], todays_migrations())


def test_an_upgrade_on_postgresql_takes_a_backup_first_too(postgresql, tmp_path):
    server = Site(tmp_path, DATABASE_URL=postgresql.new_database("to_upgrade"))
    older = [sys.executable, "-m", "django", "migrate", "events", "0001", "--skip-checks"]
    subprocess.run(older, env={**server.environment, "FLOORJUDGE_BACKUPS_KEPT": "0"}, check=True)
    assert server.run("migrate").returncode == 0
    (taken,) = server.data.glob("backups/*")
    held = migrations_in(database_in(taken, tmp_path))
    assert {each for each in held if each[0] == "events"} == {("events", "0001_initial")}
