"""Pairing a round, and a season's pages, at a store with years behind it and at a new one.

Run from the project's root: python -m benchmarks.history [EVENTS REGULARS]
Each site is a throwaway SQLite database in a process of its own, with the product's own settings.
The two take turns, so that whatever else the machine is doing falls on both.
"""

import os
import platform
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import chain
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from time import thread_time
from typing import Any

from benchmarks.pairing import heading, row
from benchmarks.rounds import Cost, cost_of
from floorjudge.runtime import paths
from floorjudge.runtime.startup import prepare_database

EVENTS, REGULARS = 500, 5000
NIGHTS, PLAYERS, ROUNDS = 4, 16, 4


class Site:
    """Its models load only once Django has started, so each method imports its own."""

    def start(self, folder: str, events: int, regulars: int) -> float:
        """Gives the database's size in MB."""
        os.environ["FLOORJUDGE_DATA"] = folder
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        prepare_database()
        from django.db import connection, transaction
        from django.test import Client

        from events.services.seasons import create_season
        from events.services.stores import own_store
        from foundation.accounts.models import User
        from tests.events.league import add_history, add_paperwork, pages_about

        self.organiser = User.objects.create_user("organiser", can_create_events=True)
        self.client = Client(SERVER_NAME="localhost")
        self.client.force_login(self.organiser)
        with transaction.atomic():
            season = create_season(self.organiser, own_store(self.organiser), name="League")
            self.pages = pages_about(season, add_history(season, events, regulars)[0])
            add_paperwork(self.organiser, season)
        connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return paths.sqlite_file().stat().st_size / 1e6

    def night(self, waits: bool) -> list[tuple[Cost, Cost]]:
        """Each round's cost from the click to the draft, and from there until its backup is written."""
        from events.services import rounds
        from floorjudge.backups.automatic import wait_for_backups
        from foundation.jobs.local import run_next
        from tests.builders import make_event
        from tests.events.days import score

        event, costs = make_event(self.organiser, player_count=PLAYERS, planned_rounds=ROUNDS), []

        def click() -> Cost:
            """Its CPU time is this thread's alone, without the backup's."""
            started = thread_time()
            return cost_of(pair)._replace(cpu_milliseconds=(thread_time() - started) * 1000)

        def pair() -> None:
            self.client.post(f"{event.get_absolute_url()}rounds/{len(costs) + 1}/pair/")
            run_next("default")

        for number in range(1, ROUNDS + 1):
            costs.append((click(), cost_of(wait_for_backups if waits else bool)))
            rounds.publish(self.organiser, round_ := event.rounds.get(number=number))
            score(self.organiser, round_)
        wait_for_backups()
        return costs

    def page_names(self) -> list[str]:
        return list(self.pages)

    def page(self, name: str) -> tuple[Cost, Cost]:
        """With nothing cached, and for the next visitor."""
        from events.queries.seasons import finishes_cache

        def visit() -> None:
            if self.client.get(self.pages[name]).status_code != 200:
                raise SystemExit(f"{name} did not open.")

        visit()  # its templates are compiled once
        finishes_cache.clear()
        return cost_of(visit), min(cost_of(visit) for _ in range(3))


_own_site = cache(Site)


def _call(method: str, *arguments: object) -> Any:
    return getattr(_own_site(), method)(*arguments)


def _middle(costs: list[Cost]) -> str:
    return str(Cost(*map(median, zip(*costs, strict=True))))


def compare(both: Callable[..., list[Any]]) -> None:
    both("night", True)  # the first click also imports the site
    heading("Median of the rounds", "New store", "With history")
    apart, rushed = (
        [list(chain(*each)) for each in zip(*(both("night", waits) for _ in range(NIGHTS)), strict=True)]
        for waits in (True, False)
    )
    row("Click to draft", *(_middle([draft for draft, _file in each]) for each in apart))
    row(
        "The same, with earlier backups unfinished", *(_middle([cost for cost, _ in each]) for each in rushed)
    )
    row("Its reads + writes", *(f"{each[-1][0].reads} + {each[-1][0].writes}" for each in apart))
    row("Writing the backup afterwards", *(_middle([file for _draft, file in each]) for each in apart))
    print()
    heading(
        "Page", "New store", "With history, uncached", "Next visitor", "Reads, new", "Reads, with history"
    )
    for name in both("page_names")[0]:
        (new, _again), (old, again) = both("page", name)
        row(name, new, old, again, new.reads, old.reads)


def main() -> None:
    events, regulars = map(int, sys.argv[1:] or (EVENTS, REGULARS))
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, get_context("spawn")) as new,
        ProcessPoolExecutor(1, get_context("spawn")) as old,
    ):
        small = new.submit(_call, "start", str(Path(folder, "new")), 2, PLAYERS).result()
        large = old.submit(_call, "start", str(Path(folder, "old")), events, regulars).result()
        print(f"Python {platform.python_version()}, {os.cpu_count()} cores. CPU time is in brackets.")
        print(
            f"The new store has 2 events ({small:.0f} MB), the other {events} ({large:.0f} MB) in one season."
        )
        compare(lambda *call: [site.submit(_call, *call).result() for site in (new, old)])


if __name__ == "__main__":
    main()
