"""What any release stored opens in this one. Never change or remove a stored site."""

import html
import re
import shutil
import subprocess
import sys
from urllib.parse import urljoin, urlsplit

import pytest
from django.urls import resolve

from events.models import Event, Player
from floorjudge.backups.making import back_up
from floorjudge.backups.restoring import restore
from foundation.accounts.models import User
from judge.replay.models import StoredDispute
from tests.backups.stored import (
    STORED,
    database_in,
    files_in,
    lost_between,
    migrations_in,
    todays_migrations,
)
from tests.served import laptop_environment

each_stored_site = pytest.mark.parametrize("stored", STORED, ids=lambda folder: folder.name)


def test_todays_schema_has_a_stored_site():
    advice = "The schema has moved on. Run `make schema-fixture`, and commit what it writes."
    assert migrations_in(STORED[-1] / "database.sqlite3") == todays_migrations(), advice


@each_stored_site
def test_a_stored_database_migrates_whole(stored, tmp_path):
    database = shutil.copy(stored / "database.sqlite3", tmp_path / "floorjudge.sqlite3")
    command = [
        sys.executable,
        "-m",
        "django",
        "migrate",
        "--skip-checks",
        "--settings",
        "floorjudge.settings",
    ]
    subprocess.run(command, env=laptop_environment(tmp_path), check=True)
    assert migrations_in(database) >= todays_migrations()
    assert lost_between(stored / "database.sqlite3", database) == []


@each_stored_site
@pytest.mark.slow
def test_a_stored_backup_restores_whole_and_its_pages_open(stored, own_files, client, tmp_path):
    restore(stored / "backup.zip")
    back_up(again := tmp_path / "again.zip")
    assert lost_between(stored / "database.sqlite3", database_in(again, tmp_path)) == []
    assert files_in(again) == files_in(stored / "backup.zip") != {}

    for player in Player.objects.all():
        assert client.get(player.secret_url).status_code == 200
    client.force_login(User.objects.get(username="host"))
    opened = set().union(*(pages_opened(client, event) for event in Event.objects.all()))
    assert {"events:round", "events:standings", "events:tom", "floor:penalty"} <= opened
    assert {client.get(each.get_absolute_url()).status_code for each in StoredDispute.objects.all()} == {200}


def pages_opened(client, event):
    """Follows links from the desk, to one page of each kind."""
    waiting, opened = [f"{event.get_absolute_url()}desk/"], set()
    while waiting:
        address = waiting.pop(0)
        if (name := resolve(urlsplit(address).path).view_name) not in opened:
            opened.add(name)
            page = client.get(address, follow=True)
            assert page.status_code == 200, address
            links = re.findall(r'<a [^>]*href="(/e/[^"]*)"', page.text)
            waiting += [urljoin(address, html.unescape(link)) for link in links]
    return opened
