"""Starts the site under test on loopback, with a throwaway database, and watches what it uses."""

import contextlib
import os
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import psycopg

from tests.served import Site, laptop_environment, serve

ROOT = Path(__file__).resolve().parents[2]


class Usage:
    """Of the web process, and of it together with its workers. PostgreSQL and Redis are not counted."""

    def __init__(self, site: Site, workers: list[subprocess.Popen[bytes]]) -> None:
        self.web = psutil.Process(site.process.pid)
        self._roots = [self.web, *(psutil.Process(worker.pid) for worker in workers)]
        self.peak_web_bytes = self.peak_bytes = 0

    def web_seconds(self) -> float:
        return sum(self.web.cpu_times()[:2])

    def seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self._all())

    def note_memory(self) -> None:
        self.peak_web_bytes = max(self.peak_web_bytes, self.web.memory_info().rss)
        with contextlib.suppress(psutil.NoSuchProcess):
            self.peak_bytes = max(self.peak_bytes, sum(each.memory_info().rss for each in self._all()))

    def _all(self) -> list[psutil.Process]:
        return [each for root in self._roots for each in (root, *root.children(recursive=True))]


@contextlib.contextmanager
def running_site(with_services: bool) -> Iterator[tuple[Site, Usage]]:
    variables = {"DJANGO_SETTINGS_MODULE": "benchmarks.hall.settings", "PYTHONPATH": str(ROOT)}
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="floorjudge-hall-")))
        if with_services:
            database = stack.enter_context(_throwaway_database(os.environ["DATABASE_URL"]))
            variables |= {"DATABASE_URL": database, "REDIS_URL": os.environ["REDIS_URL"]}
        site = stack.enter_context(serve(folder, **variables))
        environment = laptop_environment(folder / "data", **variables)
        queues = ("default", "printing") if with_services else ()
        yield site, Usage(site, [stack.enter_context(_worker(queue, environment)) for queue in queues])


@contextlib.contextmanager
def _throwaway_database(url: str) -> Iterator[str]:
    name = f"hall_{secrets.token_hex(4)}"
    with psycopg.connect(url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(url)._replace(path=f"/{name}").geturl()
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextlib.contextmanager
def _worker(queue: str, environment: dict[str, str]) -> Iterator[subprocess.Popen[bytes]]:
    command = f"-W ignore -m celery -q -A floorjudge.celery worker -Q {queue} -n {queue}@hall --concurrency 1"
    worker = subprocess.Popen([sys.executable, *command.split()], env=environment)
    try:
        yield worker
    finally:
        for process in (*psutil.Process(worker.pid).children(recursive=True), worker):
            process.kill()
        worker.wait()
