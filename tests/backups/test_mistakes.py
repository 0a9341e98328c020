"""A mistyped folder, a backup that is killed, and one that a file manager has been at."""

import shutil
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing

import pytest

from floorjudge.backups import archive
from floorjudge.backups.making import write_backup
from floorjudge.backups.snapshots import snapshot
from floorjudge.cli import main
from tests.backups.stored import STORED
from tests.served import laptop_environment

BACKUP = STORED[0] / "backup.zip"


def python(folder, *arguments, **variables):
    environment = laptop_environment(folder) | variables
    return subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True)


@pytest.mark.parametrize("command", ["backup", "password"])
def test_a_mistyped_data_folder_makes_no_site_and_spares_the_good_backup(tmp_path, command):
    good = shutil.copy(BACKUP, tmp_path / "site.zip")
    ended = python(tmp_path / "mistyped", "-m", "floorjudge", command, good)
    assert (ended.returncode, "there is no site in" in ended.stderr) == (2, True)
    assert (list(tmp_path.iterdir()), good.read_bytes()) == ([good], BACKUP.read_bytes())


def test_a_backup_under_way_has_no_file_that_a_kill_could_leave(own_files, tmp_path):
    seen = []
    with snapshot() as database:

        def copy_and_look(file):
            database(file)
            seen.extend(each for each in tmp_path.rglob("*") if each.is_file())

        write_backup(tmp_path / "site.zip", copy_and_look)
    assert seen == []
    assert {each.name for each in tmp_path.iterdir()} == {"data", "site.zip"}


def zipped_again(path, name):
    with zipfile.ZipFile(BACKUP) as backup, zipfile.ZipFile(path, "w") as again:
        for part in backup.namelist():
            again.writestr(name(part), backup.read(part))
            again.writestr(f"__MACOSX/site/._{part}", b"\0\5\26\7")


def zipped_whole(path, copies=1):
    with zipfile.ZipFile(path, "w") as outer:
        outer.writestr("__MACOSX/Backups/._site0.zip", b"\0\5\26\7")
        for number in range(copies):
            outer.write(BACKUP, f"Backups/site{number}.zip")


@pytest.mark.parametrize(
    "make",
    [
        lambda path: zipped_again(path, lambda part: f"site/{part}"),
        lambda path: zipped_again(path, lambda part: f"site/site/{part}".replace("/", "\\")),
        zipped_whole,
        lambda path: shutil.unpack_archive(BACKUP, path / "site"),
    ],
)
def test_a_backup_that_was_unzipped_or_zipped_again_has_the_same_parts(tmp_path, make):
    make(given := tmp_path / "given.zip")
    (tmp_path / "scratch").mkdir()
    folder = archive.unpack(given, tmp_path / "scratch")
    with zipfile.ZipFile(BACKUP) as backup:
        assert all((folder / part).read_bytes() == backup.read(part) for part in backup.namelist())


def test_it_restores_unless_it_holds_several(own_files, tmp_path, capsys):
    zipped_whole(tmp_path / "two.zip", copies=2)
    assert main(["restore", str(tmp_path / "two.zip")]) == 2
    assert "holds 2 backups" in capsys.readouterr().err
    zipped_again(tmp_path / "again.zip", lambda part: f"site/{part}")
    assert main(["restore", str(tmp_path / "again.zip")]) == 0


def test_sqlite_is_told_to_flush_the_drives_cache(tmp_path):
    asked = "from floorjudge.settings import DATABASES as d; print(d['default']['OPTIONS']['init_command'])"
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(python(tmp_path, "-c", asked).stdout)
        assert database.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_postgresql_without_its_driver_says_what_to_install(tmp_path):
    without = (
        "import sys; sys.modules['psycopg'] = None; from floorjudge.cli import main; exit(main(['migrate']))"
    )
    ended = python(tmp_path, "-c", without, DATABASE_URL="postgres:///unused")
    assert (ended.returncode, "`postgres` extra" in ended.stderr) == (2, True)
