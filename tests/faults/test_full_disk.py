"""A laptop whose data folder is a small file system of its own."""

import contextlib
import shutil
import subprocess

import pytest

from tests.faults.machines import Site
from tests.faults.organiser import Organiser, job_page
from tests.faults.work import Importing, Pairing, Printing
from tests.served import wait_until

pytestmark = pytest.mark.faults

FULL = "disk is full"


@pytest.fixture(scope="module")
def organiser(tmp_path_factory):
    disk = tmp_path_factory.mktemp("disk")
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=24m", "tmpfs", disk], check=True)
    try:
        with Site(tmp_path_factory.mktemp("laptop"), disk) as site:
            yield Organiser(site.start())
    finally:
        subprocess.run(["umount", "--lazy", disk], check=True)


def empty_the_log(site):
    """Or SQLite would write over room that it already has."""
    wait_until(lambda: site.sql("PRAGMA wal_checkpoint(TRUNCATE)") == [(0, 0, 0)], "a checkpoint")


@contextlib.contextmanager
def full_disk(site):
    filler = site.data / "filler"
    filling = subprocess.run(
        ["dd", "if=/dev/zero", f"of={filler}", "bs=4k", "count=10000"], capture_output=True
    )
    assert (filling.returncode, shutil.disk_usage(site.data).free) == (1, 0)
    try:
        yield
    finally:
        filler.unlink()


def test_a_write_is_refused_with_its_cause_and_pages_still_open(organiser, site, event, tmp_path):
    work = Importing(event)
    event.publish()
    assert event.result(1)().status == 302
    send = event.result(2)
    player = event.api("GET", "players/")[0]["secret_url"]
    empty_the_log(site)
    with full_disk(site):
        for reply in (send(), work.send()):
            assert (reply.status, FULL in reply.data.decode()) == (503, True)
        assert "Table" in organiser.page(player)
        assert event.versions() == [1, 0, 0, 0]
        refused = site.run("backup", site.data / "no-room.zip")
        assert (refused.returncode, "Traceback" in refused.stderr) == (2, False)
        assert not list(site.data.glob("*no-room*")) + list(site.data.glob(".floorjudge*"))
        assert site.run("backup", tmp_path / "elsewhere.zip").returncode == 0
    assert send().status == 302
    assert event.versions() == [1, 1, 0, 0]
    assert site.sql("PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize("kind", [Pairing, Importing, Printing])
def test_a_job_fails_whole_and_can_be_tried_again(organiser, site, event, kind):
    work = kind(event)
    site.trap.set('UPDATE "jobs_job" SET "state"')  # as the worker takes it
    page = job_page(work.send())
    site.trap.caught()
    empty_the_log(site)
    with full_disk(site):
        logged = len(site.web.log.read_text())
        site.trap.release()
        wait_until(lambda: "failed" in site.web.log.read_text()[logged:], "the worker to notice")
        assert work.has_left_nothing()
    assert FULL in organiser.ended(page)["message"]
    assert work.is_whole(organiser.try_again(page))
