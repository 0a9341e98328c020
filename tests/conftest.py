import os
import subprocess
import sys
from itertools import count
from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.db import connection
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from cards import live
from cards.models import CatalogueState
from foundation.accounts.models import User
from foundation.jobs.local import run_next
from foundation.jobs.models import Job, Queue
from tests.served import wait_until

_UNUSED_GENERATIONS = count(1000, 1000)

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
hypothesis_settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("FAIL_ON_SKIP"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may skip in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """Autovacuum never sees a test's rows, so it would record every table as empty.

    PostgreSQL then joins thousands of them by nested loops, which can take hours.
    """
    if connection.vendor == "postgresql":
        with django_db_blocker.unblock(), connection.cursor() as cursor:
            for table in connection.introspection.table_names():
                cursor.execute(
                    f"ALTER TABLE {connection.ops.quote_name(table)} SET (autovacuum_enabled = off)"
                )


@pytest.fixture(autouse=True)
def _forget_changed_catalogues():
    """Generation numbers start again with each test's database."""
    yield
    for game in [game for game, cards in live._loaded.items() if cards.generation]:
        del live._loaded[game]


@pytest.fixture
def organiser(db):
    return User.objects.create_user(
        "organiser", password="correct horse", can_create_events=True, manages_site=True
    )


@pytest.fixture
def staff_client(client, organiser):
    client.force_login(organiser)
    return client


@pytest.fixture(scope="session")
def celery_worker_process(django_db_setup, tmp_path_factory):
    """A real worker, on the test database and the broker that REDIS_URL names."""
    database_url = urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{connection.settings_dict['NAME']}")
    environment = {
        **os.environ,
        "DATABASE_URL": database_url.geturl(),
        "DJANGO_SETTINGS_MODULE": "floorjudge.settings",
    }
    command = "celery -A floorjudge.celery worker -Q default,printing --concurrency 2 --purge --loglevel INFO"
    log = tmp_path_factory.mktemp("worker") / "worker.log"
    with log.open("w") as output:
        worker = subprocess.Popen(
            [sys.executable, "-m", *command.split()], env=environment, stdout=output, stderr=output
        )
    try:
        wait_until(lambda: " ready." in log.read_text(), f"the worker (see {log})")
        yield worker
    finally:
        worker.terminate()
        worker.wait(timeout=30)


@pytest.fixture
def finish_jobs(transactional_db, request):
    """Call it to have every job run: by a real Celery worker if REDIS_URL is set, else by the local one."""
    if settings.REDIS_URL:
        request.getfixturevalue("celery_worker_process")
        # The worker outlives each test's database, and keeps the catalogue that it last saw by generation.
        CatalogueState.objects.update_or_create(id=1, defaults={"generation": next(_UNUSED_GENERATIONS)})

    def finish():
        while not settings.REDIS_URL and any(run_next(queue) for queue in Queue.values):
            pass
        unfinished = Job.objects.filter(state__in=[Job.State.QUEUED, Job.State.RUNNING])
        wait_until(lambda: not unfinished.exists(), "the jobs")

    return finish
