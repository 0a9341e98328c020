"""The worker processes that `serve` starts and watches when there is no broker."""

import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterable
from multiprocessing.process import BaseProcess

from filelock import FileLock

from floorjudge.runtime import paths
from floorjudge.runtime.lock import hold_site_open
from floorjudge.runtime.startup import start_django

logger = logging.getLogger(__name__)

_WATCH_SECONDS = 1


def keep_workers_running(queues: Iterable[str]) -> None:
    """A process for each queue, so that a long print job never holds up pairing."""
    for queue in queues:
        threading.Thread(target=_watch, args=[queue], daemon=True).start()


def _watch(queue: str) -> None:
    while True:
        process = _start(queue)
        process.join()
        threading.main_thread().join(_WATCH_SECONDS)
        if not threading.main_thread().is_alive():
            return
        logger.warning("The %s worker stopped (exit code %s). Starting another.", queue, process.exitcode)


def _start(queue: str) -> BaseProcess:
    # Spawn is the only method on Windows, and the only safe one beside threads.
    process = multiprocessing.get_context("spawn").Process(target=_work, args=[queue], daemon=True)
    process.start()
    return process


def _work(queue: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the server, which then ends its workers
    start_django()
    # Models load only once Django has started.
    from floorjudge.runtime.housekeeping import start_caretaker
    from foundation.jobs.local import work
    from foundation.jobs.models import Queue

    if queue == Queue.PRINTING and sys.platform != "win32":
        os.nice(5)  # on a laptop with few cores, pages and pairing come first
    hold_site_open()
    server = multiprocessing.parent_process()
    # The worker of a server that was killed finishes its job before this one takes over.
    with FileLock(paths.data_folder() / f"{queue}-worker.lock"):
        if queue == Queue.DEFAULT:
            start_caretaker()
        work(queue, while_true=lambda: server is not None and server.is_alive())
