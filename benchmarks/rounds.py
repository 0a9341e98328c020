"""A large event through the site's own pages: from the click to a stored draft, and the standings.

The baseline in each row is the plain-Python work alone, on the same records.
Run from the project's root: python -m benchmarks.rounds [PLAYERS...]
It uses a throwaway SQLite database, with the product's own settings.
"""

import os
import platform
import sys
import tempfile
from collections.abc import Callable
from random import Random
from time import perf_counter, process_time
from typing import NamedTuple

from benchmarks.pairing import heading, row
from floorjudge.runtime.startup import prepare_database

SIZES = (64, 1024, 8192)
ROUNDS = 15


class Cost(NamedTuple):
    milliseconds: float
    cpu_milliseconds: float
    reads: int
    writes: int

    def __str__(self) -> str:
        return f"{self.milliseconds:,.0f} ms ({self.cpu_milliseconds:,.0f})"


def cost_of(work: Callable[[], object]) -> Cost:
    from django.db import connection

    statements = []

    def count(execute: Callable[..., object], sql: str, *arguments: object) -> object:
        statements.append(sql[:6])
        return execute(sql, *arguments)

    started, cpu_started = perf_counter(), process_time()
    with connection.execute_wrapper(count):
        work()
    reads, writes = statements.count("SELECT"), statements.count("INSERT") + statements.count("UPDATE")
    return Cost((perf_counter() - started) * 1000, (process_time() - cpu_started) * 1000, reads, writes)


def run_event(size: int) -> None:
    # Models load only once Django has started.
    from django.core.cache import cache
    from django.test import Client
    from django.utils import timezone

    from events.models import Player
    from events.queries.swiss_input import records_of
    from events.services import rounds
    from events.services.results import settle_state
    from events.swiss.pairing import pair_round
    from events.swiss.standings import standings
    from foundation.accounts.models import User
    from foundation.jobs.local import run_next
    from tests.builders import make_event

    organiser = User.objects.create_user(f"organiser-{size}", can_create_events=True)
    total = min(ROUNDS, size.bit_length() + 1)
    event, chance = make_event(organiser, planned_rounds=total), Random(size)
    Player.objects.bulk_create(Player(event=event, name=f"Player {n}") for n in range(size))
    client, base = Client(SERVER_NAME="localhost"), event.get_absolute_url()
    client.force_login(organiser)

    def click(number: int) -> None:
        client.post(f"{base}rounds/{number}/pair/")
        run_next("default")

    drafts, plain_pairings = [], []
    for number in range(1, total + 1):
        drafts.append(cost_of(lambda number=number: click(number)))  # type: ignore[misc]
        round_ = event.rounds.get(number=number)
        records = records_of(round_.pod)
        plain_pairings.append(cost_of(lambda records=records: pair_round(event.swiss, *records, 1)))  # type: ignore[misc]
        rounds.publish(organiser, round_)
        ids = list(round_.matches.filter(outcome="").values_list("id", flat=True))
        outcomes = chance.choices(["first", "second", "tie"], [44, 44, 12], k=len(ids))
        for outcome in set(outcomes):
            chosen = [id_ for id_, each in zip(ids, outcomes, strict=True) if each == outcome]
            round_.matches.filter(id__in=chosen).update(outcome=outcome, version=1)
        everyone = list(event.players.values_list("id", flat=True))
        event.players.filter(id__in=chance.sample(everyone, size // 50)).update(dropped_at=timezone.now())
        settle_state(round_)

    def open_standings() -> None:
        if client.get(f"{base}standings/").status_code != 200:
            raise SystemExit("The standings page failed.")

    def open_standings_afresh() -> None:
        cache.clear()
        open_standings()

    page, again = min(cost_of(open_standings_afresh) for _ in range(3)), cost_of(open_standings)
    records = records_of(round_.pod)
    plain = min(cost_of(lambda: standings(event.swiss, *records)) for _ in range(3))
    slowest = max(drafts[1:] if size == SIZES[0] else drafts)  # the very first click also imports the site
    queries = f"{drafts[-1].reads} + {drafts[-1].writes}"
    row(f"{size:,}", total, slowest, max(plain_pairings), queries, page, plain, page.reads, again)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FLOORJUDGE_DATA"] = folder
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        prepare_database()
        print(f"Python {platform.python_version()}, {os.cpu_count()} cores. CPU time is in brackets.")
        heading(
            *("Players", "Rounds", "Click to draft, slowest", "Pairing alone", "Reads + writes"),
            *("Standings page", "Standings alone", "Reads", "Next visitor"),
        )
        for size in map(int, sys.argv[1:] or SIZES):
            run_event(size)


if __name__ == "__main__":
    main()
