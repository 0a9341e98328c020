"""Runs `floorjudge serve` as its user would, on a free loopback port."""

import contextlib
import os
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

FLOORJUDGE = [sys.executable, "-m", "floorjudge"]


@dataclass
class Site:
    url: str
    setup_url: str | None
    process: subprocess.Popen
    log: Path

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8")


def laptop_environment(data_folder, **variables):
    """As on a machine with no services, whatever this test run itself uses."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name not in ("DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE")
        and not name.startswith("FLOORJUDGE_")
    }
    return {**inherited, "FLOORJUDGE_DATA": str(data_folder), **variables}


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


@contextlib.contextmanager
def serve(folder, *flags, command=FLOORJUDGE, **variables):
    log = folder / "serve.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            [*command, "serve", "--port", "0", *flags],
            env=laptop_environment(folder / "data", **variables),
            cwd=folder,
            stdout=output,
            stderr=subprocess.STDOUT,
        )
    try:
        wait_until(lambda: "Ctrl-C" in log.read_text("utf-8") or process.poll() is not None, "the server")
        printed = log.read_text("utf-8")
        assert process.poll() is None, printed
        setup_link = re.search(r"http://\S+/setup/\S+", printed)
        yield Site(re.search(r"http://[\d.]+:\d+", printed)[0], setup_link and setup_link[0], process, log)
    finally:
        process.terminate()
        process.wait(timeout=20)
