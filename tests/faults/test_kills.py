"""SIGKILL, on a laptop and on PostgreSQL with Redis and Celery."""

import pytest
from urllib3.exceptions import ProtocolError

from tests.faults.organiser import job_page
from tests.faults.work import Importing, Pairing, Printing
from tests.served import wait_until

pytestmark = pytest.mark.faults


def kill_the_web_process_during(send, organiser):
    site, sent = organiser.site, organiser.meanwhile(send)
    assert site.trap.caught() == site.web.pid
    site.kill(site.web.pid)
    with pytest.raises(ProtocolError):
        sent.result()
    site.start()


@pytest.mark.parametrize(
    ("kind", "once_committed"),
    [(Pairing, False), (Pairing, True), (Importing, False), (Importing, True), (Printing, False)],
)
def test_a_killed_workers_job_fails_in_sight_and_can_be_tried_again(
    organiser, site, event, kind, once_committed
):
    work = kind(event)
    site.trap.set(work.middle, once_committed=once_committed)
    page = job_page(work.send())
    worker = site.trap.caught()
    assert worker != site.web.pid
    site.kill(worker)
    if site.celery:  # a laptop's next worker knows at once
        site.let_time_pass()

    failed = organiser.ended(page)
    assert "The worker stopped" in failed["message"]
    assert page in organiser.page(event.desk)
    assert work.is_whole(failed) if once_committed else work.has_left_nothing()
    assert work.is_whole(organiser.try_again(page))
    assert page not in organiser.page(event.desk)
    wait_until(lambda: not list(site.data.glob("files/rosters/*/*")), "the upload to be deleted")


@pytest.mark.parametrize("once_committed", [False, True])
def test_a_result_resent_after_the_web_process_is_killed_is_there_once(
    organiser, site, event, once_committed
):
    event.publish()
    assert [event.result(table)().status for table in (1, 2)] == [302, 302]
    send = event.result(3)
    site.trap.set('INSERT INTO "events_resultversion"', once_committed=once_committed)
    kill_the_web_process_during(send, organiser)
    assert event.versions() == [1, 1, int(once_committed), 0]
    assert send().status == 302
    assert event.versions() == [1, 1, 1, 0]
    assert ("recorded once" in organiser.page(event.desk)) == once_committed


@pytest.mark.parametrize("kind", [Pairing, Importing, Printing])
def test_a_job_that_the_killed_web_process_never_sent_is_run_once(organiser, site, event, kind):
    work, earlier = kind(event), len(event.jobs())
    site.trap.set('INSERT INTO "jobs_job"', once_committed=True)
    kill_the_web_process_during(work.send, organiser)
    page = job_page(work.send())
    if site.celery:
        site.let_time_pass()
    assert work.is_whole(organiser.finish(page))
    assert event.jobs() == [("done",)] * (earlier + 1)


def test_a_worker_finishes_its_job_though_the_web_process_is_killed(organiser, site, event):
    work = Printing(event)
    site.trap.set(work.middle)
    page = job_page(work.send())
    site.trap.caught()
    site.kill(site.web.pid)
    site.start()
    assert work.is_whole(organiser.finish(page))


def test_after_every_process_is_killed_a_job_that_nobody_watches_is_noticed(organiser, site, event):
    work = Pairing(event)
    site.trap.set(work.middle)
    page = job_page(work.send())
    site.trap.caught()
    site.switch_off()
    site.trap.release()
    site.start()
    if site.celery:
        site.let_time_pass()
    wait_until(lambda: event.jobs() == [("failed",)], "the job to be given up")
    assert work.has_left_nothing()
    assert work.is_whole(organiser.try_again(page))
