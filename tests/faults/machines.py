"""Real servers on loopback, each started by the tests for themselves."""

import contextlib
import os
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

import psycopg

from tests.faults.trap import VARIABLE, Trap
from tests.served import FLOORJUDGE, laptop_environment, wait_until

ROOT = Path(__file__).parents[2]


class Process:
    """With its children, in a group of their own."""

    def __init__(self, command, log, ready, **options):
        self.log = log
        with log.open("w") as output:
            self._started = subprocess.Popen(
                command, stdout=output, stderr=output, start_new_session=True, **options
            )
        self.pid = self._started.pid
        try:
            wait_until(lambda: ready in log.read_text() or not self.is_running, f"{ready!r} in {log}", 120)
            assert self.is_running, log.read_text()
        except BaseException:
            self.kill()
            raise

    @property
    def is_running(self):
        return self._started.poll() is None

    def owns(self, pid):
        return os.getpgid(pid) == self.pid

    def kill(self):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)
        self._started.wait()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Redis:
    def __init__(self, folder):
        self._folder, self._port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self._port}/0"
        self.start()

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self._port), "--save", ""]
        self._process = Process(command, self._folder / "redis.log", "Ready to accept", cwd=self._folder)

    def stop(self):
        self._process.kill()


class PostgreSQL:
    def __init__(self):
        self._folder, self._port = Path(tempfile.mkdtemp(prefix="floorjudge-postgres-")), free_port()
        shutil.chown(self._folder, "postgres")
        self._run("initdb", "--auth", "trust", "--encoding", "UTF8", "--locale", "C.UTF-8", "--no-sync")
        self.start()

    def new_database(self, name):
        address = f"postgres://postgres@127.0.0.1:{self._port}"
        with psycopg.connect(f"{address}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{address}/{name}"

    def start(self):
        # Without fsync, a commit still outlives the server. It would not outlive the machine.
        options = f"-p {self._port} -k {self._folder} -c listen_addresses=127.0.0.1 -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log", "--options", options)

    def crash(self):
        self._run("pg_ctl", "stop", "--mode", "immediate")

    def remove(self):
        with contextlib.suppress(subprocess.CalledProcessError):
            self.crash()
        shutil.rmtree(self._folder)

    def _run(self, program, *arguments):
        programs = max(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda path: int(path.parent.name))
        command = [programs / program, "--pgdata", self._folder / "data", *arguments]
        subprocess.run(command, user="postgres", cwd="/", check=True, stdout=subprocess.DEVNULL)


class Site:
    """`floorjudge serve`, and with REDIS_URL a Celery worker."""

    def __init__(self, folder, data=None, **variables):
        folder.mkdir(exist_ok=True)
        self.folder, self.data, self.trap = folder, data or folder / "data", Trap(folder)
        variables |= {"DJANGO_SETTINGS_MODULE": "tests.faults.settings", VARIABLE: str(folder)}
        self.environment = laptop_environment(self.data, PYTHONPATH=str(ROOT), **variables)
        self.web = self.celery = None
        self._processes = []

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.switch_off()

    def start(self):
        """Whatever is not running."""
        if not (self.web and self.web.is_running):
            self.web = self._spawn([*FLOORJUDGE, "serve", "--port", "0"], "Ctrl-C")
            self.url = re.search(r"http://[\d.]+:\d+", self.web.log.read_text())[0]
        if "REDIS_URL" in self.environment and not (self.celery and self.celery.is_running):
            command = (
                "-m celery -A floorjudge.celery worker -Q default,printing -c 1 --without-mingle -l INFO"
            )
            self.celery = self._spawn([sys.executable, *command.split()], " ready.")
        return self

    def switch_off(self):
        while self._processes:
            self._processes.pop().kill()

    def kill(self, pid):
        """One process, and none of its children."""
        assert any(each.owns(pid) for each in self._processes)
        os.kill(pid, signal.SIGKILL)
        wait_until(lambda: pid != self.web.pid or not self.web.is_running, "the web process to end")
        self.trap.release()

    def run(self, *arguments):
        command = [*FLOORJUDGE, *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=120)

    def sql(self, query):
        if "DATABASE_URL" in self.environment:
            opened = psycopg.connect(self.environment["DATABASE_URL"], autocommit=True)
        else:
            opened = sqlite3.connect(self.data / "floorjudge.sqlite3", timeout=60, isolation_level=None)
        with contextlib.closing(opened):
            cursor = opened.execute(query)
            return cursor.fetchall() if cursor.description else []

    def let_time_pass(self):
        """As far as unfinished jobs can tell."""
        then = f"{datetime.now(UTC) - timedelta(minutes=20):%Y-%m-%d %H:%M:%S}"
        then += "+00" if "DATABASE_URL" in self.environment else ""
        self.sql(f"UPDATE jobs_job SET heartbeat_at = '{then}' WHERE state IN ('queued', 'running')")

    def _spawn(self, command, ready):
        descriptor, log = tempfile.mkstemp(".log", dir=self.folder)
        os.close(descriptor)
        self._processes.append(Process(command, Path(log), ready, env=self.environment, cwd=self.folder))
        return self._processes[-1]
