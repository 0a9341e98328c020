"""Redis and PostgreSQL go away, and come back."""

import json
import subprocess
import sys

import pytest
import urllib3
from redis import Redis

from events.live.bell import CHANNEL
from tests.faults.organiser import PLAYERS, job_page
from tests.faults.work import Importing, Pairing, Printing
from tests.served import wait_until

pytestmark = [pytest.mark.faults, pytest.mark.parametrize("organiser", ["cluster"], indirect=True)]

ANNOUNCE = """
import django
django.setup()
from events.models import Event
from events.services import announcements
event = Event.objects.get(code={code!r})
announcements.post(event.staff.get().user, event, {text!r})
"""


def test_with_redis_down_an_event_is_paired_scored_and_printed(organiser, site, event, redis):
    redis.stop()
    try:
        work = Printing(event)
        assert work.is_whole(organiser.finish(job_page(work.send())))
        assert [event.result(table)().status for table in range(1, 5)] == [302] * 4
        event.publish(2)
        assert (event.seated(), event.versions()) == ([PLAYERS] * 2, [1] * 4)
    finally:
        redis.start()
    site.trap.set(work.middle)
    page = job_page(event.printing()())
    assert site.celery.owns(site.trap.caught())
    site.trap.release()
    organiser.finish(page)


def test_an_open_page_hears_of_changes_with_redis_down_and_after_it_returns(site, event, redis):
    secret = event.api("GET", "players/")[0]["secret_url"].rstrip("/").rpartition("/")[2]
    address = f"{site.url}/api/players/{secret}/stream/?panel"
    with urllib3.request("GET", address, preload_content=False, retries=False, timeout=30) as stream:
        messages = (json.loads(line[5:]) for line in stream if line.startswith(b"data:"))

        def hears(kind, is_awaited):
            """Within two heartbeats, which are the empty messages."""
            beats = 0
            for message in messages:
                if kind in message and is_awaited(message[kind]):
                    return True
                if (beats := beats + (not message)) == 2:
                    break
            return False

        def announce_from_another_process(text):
            """The web process would ring its own bell, with no need of Redis."""
            script = ANNOUNCE.format(code=event.code, text=text)
            subprocess.run([sys.executable, "-c", script], env=site.environment, check=True, timeout=120)
            return hears("announcements", lambda standing: standing and standing[0]["text"] == text)

        assert hears("round", lambda number: number is None)
        redis.stop()
        try:
            assert announce_from_another_process("Redis is down")
            event.publish()
            assert hears("table", lambda table: table in range(1, 5))
        finally:
            redis.start()
        with Redis.from_url(redis.url) as watcher:
            wait_until(lambda: watcher.pubsub_numsub(CHANNEL)[0][1], "the web process to listen again")
        assert announce_from_another_process("Redis is back")


def test_a_job_that_redis_lost_is_run_with_no_worker_at_all(organiser, site, event, redis):
    site.celery.kill()
    work = Pairing(event)
    page = job_page(work.send())
    redis.stop()
    redis.start()
    assert organiser.api("GET", page)["state"] == "queued"
    site.let_time_pass()
    assert work.is_whole(organiser.finish(page))


def test_a_result_caught_by_a_crash_of_postgresql_is_refused_and_can_be_resent(
    organiser, site, event, postgresql
):
    event.publish()
    assert event.result(1)().status == 302
    send = event.result(2)
    site.trap.set('INSERT INTO "events_resultversion"')
    sent = organiser.meanwhile(send)
    site.trap.caught()
    postgresql.crash()
    try:
        site.trap.release()
        for reply in (sent.result(), send(), organiser.request("GET", event.desk)):
            assert (reply.status, b"The database did not answer" in reply.data) == (503, True)
        assert organiser.request("GET", "/healthz").status == 503
    finally:
        postgresql.start()
    assert event.versions() == [1, 0, 0, 0]
    assert send().status == 302
    assert event.versions() == [1, 1, 0, 0]


@pytest.mark.parametrize("kind", [Pairing, Importing])
def test_a_job_caught_by_a_crash_of_postgresql_fails_whole(organiser, site, event, postgresql, kind):
    work = kind(event)
    site.trap.set(work.middle)
    page = job_page(work.send())
    site.trap.caught()
    postgresql.crash()
    try:
        logged = len(site.celery.log.read_text())
        site.trap.release()
        wait_until(lambda: "failed" in site.celery.log.read_text()[logged:], "the worker to notice")
    finally:
        postgresql.start()
    failed = organiser.ended(page)
    if "The worker stopped" not in failed["message"]:  # as it says if the restart was very slow
        assert "The database did not answer" in failed["message"]
    assert work.has_left_nothing()
    assert work.is_whole(organiser.try_again(page))
