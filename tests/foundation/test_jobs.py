import os
import time
from datetime import timedelta

import pytest
from celery import current_app
from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from django.utils import timezone

from foundation.accounts.models import User
from foundation.jobs import files, recovery, services
from foundation.jobs.local import run_next
from foundation.jobs.models import Job, Queue
from foundation.jobs.running import Done, JobTask, job_task

SAMPLE = JobTask("tests.sample", Queue.PRINTING)
runs = []


@job_task(SAMPLE)
def sample(run, outcome):
    runs.append(run.job.id)
    run.progress(1, 2)
    if outcome == "refuse":
        raise ValidationError("Not today.")
    if outcome == "crash":
        raise OSError(28, "No space left on device")
    if outcome == "outlived":
        Job.objects.update(attempt=run.job.attempt + 1)
    return Done("Made it.", file_name="made.pdf", file=b"%PDF")


@pytest.fixture
def start(organiser, settings):
    settings.REDIS_URL = ""  # no other process knows the sample task
    runs.clear()
    return lambda outcome="done": services.start_job(SAMPLE, organiser, "Sample", outcome=outcome)


def deliver(job):
    current_app.tasks[job.task].apply(args=[str(job.id)])
    job.refresh_from_db()


def test_a_job_waits_for_its_own_queue_and_leaves_a_file_for_its_owner_alone(start, staff_client):
    job = start()
    assert "Waiting" in staff_client.get(job.get_absolute_url()).text
    assert not run_next(Queue.DEFAULT)
    assert run_next(Queue.PRINTING)
    assert "Made it." in staff_client.get(job.get_absolute_url()).text
    assert staff_client.get(f"/jobs/{job.id}/file/").getvalue() == b"%PDF"
    staff_client.force_login(User.objects.create_user("other"))
    assert staff_client.get(f"/jobs/{job.id}/file/").status_code == 404


def test_a_task_delivered_twice_runs_once(start):
    job = start()
    deliver(job)
    deliver(job)
    assert runs == [job.id]


@pytest.mark.parametrize(("outcome", "shown"), [("refuse", "Not today."), ("crash", "disk is full")])
def test_a_failure_names_its_cause_and_can_be_tried_again(start, staff_client, outcome, shown):
    job = start(outcome)
    deliver(job)
    assert (job.state, shown in job.message) == ("failed", True)
    staff_client.post(job.get_absolute_url())
    run_next(Queue.PRINTING)
    assert len(runs) == 2


def test_a_dead_workers_job_is_noticed(start, staff_client):
    job = start()
    Job.objects.update(state="running", heartbeat_at=timezone.now() - timedelta(seconds=10))
    assert "Working" in staff_client.get(job.get_absolute_url()).text
    Job.objects.update(heartbeat_at=timezone.now() - timedelta(minutes=2))
    assert "The worker stopped" in staff_client.get(job.get_absolute_url()).text


def test_a_worker_that_was_presumed_dead_does_not_overwrite_its_successor(start):
    job = start("outlived")
    deliver(job)
    assert job.state == "running"


def test_a_job_is_sent_to_the_broker_only_once_it_is_committed(
    transactional_db, start, settings, monkeypatch
):
    settings.REDIS_URL, sent = "redis://broker", []
    monkeypatch.setattr(
        current_app, "send_task", lambda name, args, queue, **options: sent.append((name, queue))
    )
    with transaction.atomic():
        start()
        assert sent == []
    assert sent == [("tests.sample", "printing")]


def test_the_sites_own_job_starts_again_by_itself_but_not_for_ever(start):
    job, states = start(), []
    for attempt in (1, 2, 3):
        long_ago = timezone.now() - timedelta(minutes=2)
        Job.objects.update(started_by=None, state="running", attempt=attempt, heartbeat_at=long_ago)
        recovery.look_after_jobs()
        job.refresh_from_db()
        states.append(job.state)
    assert states == ["queued", "queued", "failed"]


def test_an_overdue_job_is_left_to_a_worker_that_is_busy(start, monkeypatch):
    taken = []
    monkeypatch.setattr(recovery, "stand_in", taken.append)
    ahead, waiting = start(), start()
    Job.objects.filter(id=ahead.id).update(state="running")
    Job.objects.filter(id=waiting.id).update(heartbeat_at=timezone.now() - timedelta(minutes=2))
    recovery.look_after_jobs()
    assert taken == []
    Job.objects.filter(id=ahead.id).update(state="done")
    recovery.look_after_jobs()
    assert taken == [waiting]


def test_files_are_bounded_by_age_and_by_size(settings, tmp_path, monkeypatch):
    def store(name, hours_old):
        default_storage.save(name, ContentFile(b"0123456789"))
        os.utime(tmp_path / name, (time.time() - hours_old * 3600,) * 2)

    def kept():
        files.clear_old_files()
        return {path.name for path in tmp_path.glob("*/**/*")}

    settings.MEDIA_ROOT = tmp_path
    for name, hours_old in {"rosters/new": 23, "rosters/old": 25, "uploads/older": 26}.items():
        store(name, hours_old)
    for days in (1, 2, 6, 8):
        store(f"jobs/day{days}/{days}.pdf", days * 24)
    assert kept() == {"new", "day1", "1.pdf", "day2", "2.pdf", "day6", "6.pdf"}
    monkeypatch.setattr(files, "MOST_GENERATED_BYTES", 15)
    assert kept() == {"new", "day1", "1.pdf", "day2", "2.pdf"}


def test_a_file_that_was_cleared_away_can_be_made_again(start, staff_client):
    job = start()
    deliver(job)
    files.delete_generated(job.file.name)
    assert "no longer kept" in staff_client.get(job.get_absolute_url()).text
    staff_client.post(job.get_absolute_url())
    run_next(Queue.PRINTING)
    assert staff_client.get(f"/jobs/{job.id}/file/").getvalue() == b"%PDF"
