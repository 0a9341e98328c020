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

from benchmarks.hall.visitors import expect
from tests.served import laptop_environment, serve

ROOT = Path(__file__).resolve().parents[2]


class Server:
    """The web process and its workers. What PostgreSQL and Redis use is not counted."""

    def __init__(self, folder: Path, variables: dict[str, str]) -> None:
        self._folder, self._variables, self._running = folder, variables, contextlib.ExitStack()
        self.workers: list[psutil.Process] = []
        self.peak_web_bytes = self.peak_bytes = 0

    def start(self, port: int = 0) -> None:
        self.site = self._running.enter_context(serve(self._folder, "--port", str(port), **self._variables))
        self.web = psutil.Process(self.site.process.pid)

    def stop(self) -> None:
        self._running.close()

    def restart(self) -> None:
        self.expect_a_clean_log()
        self.stop()
        self.start(urlsplit(self.site.url).port or 0)

    def expect_a_clean_log(self) -> None:
        expect(not self.site.output.partition("Ctrl-C to stop.")[2].strip(), "The server logged a problem.")

    def web_seconds(self) -> float:
        return sum(self.web.cpu_times()[:2])

    def seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self._all())

    def note_memory(self) -> None:
        self.peak_web_bytes = max(self.peak_web_bytes, self.web.memory_info().rss)
        with contextlib.suppress(psutil.NoSuchProcess):
            self.peak_bytes = max(self.peak_bytes, sum(each.memory_info().rss for each in self._all()))

    def _all(self) -> list[psutil.Process]:
        return [each for root in (self.web, *self.workers) for each in (root, *root.children(recursive=True))]


@contextlib.contextmanager
def running_site(checkout: Path, with_services: bool) -> Iterator[Server]:
    variables = {"PYTHONPATH": str(checkout)}
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="floorjudge-hall-")))
        if with_services:
            database = stack.enter_context(_throwaway_database(os.environ["DATABASE_URL"]))
            variables |= {"DATABASE_URL": database, "REDIS_URL": os.environ["REDIS_URL"]}
        server = Server(folder, variables)
        stack.callback(server.stop)
        server.start()
        environment = laptop_environment(folder / "data", **variables)
        queues = ("default", "printing") if with_services else ()
        for queue in queues:
            server.workers.append(
                psutil.Process(stack.enter_context(_worker(queue, environment, folder)).pid)
            )
        yield server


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
def _worker(queue: str, environment: dict[str, str], folder: Path) -> Iterator[subprocess.Popen[bytes]]:
    command = f"-W ignore -m celery -q -A floorjudge.celery worker -Q {queue} -n {queue}@hall --concurrency 1"
    worker = subprocess.Popen([sys.executable, *command.split()], env=environment, cwd=folder)
    try:
        yield worker
    finally:
        for process in (*psutil.Process(worker.pid).children(recursive=True), worker):
            process.kill()
        worker.wait()
