"""A round's page at the desk, in round 5: opening it, refreshing it, and saving a result.

The baseline is the first row: a round that fills one page of 64 tables.
Run from the project's root: python -m benchmarks.desk
It uses a throwaway SQLite database, with the product's own settings.
"""

import os
import platform
import tempfile
from collections.abc import Callable

from benchmarks.pairing import heading, row
from benchmarks.rounds import cost_of
from floorjudge.runtime.startup import prepare_database

TABLES = (64, 2048)
ROUND = 5


def run_round(tables: int) -> None:
    # Models load only once Django has started.
    from django.test import Client

    from events.models import Player
    from events.services.results import settle_state
    from foundation.accounts.models import User
    from tests.builders import make_event
    from tests.events.days import publish

    organiser = User.objects.create_user(f"organiser-{tables}", can_create_events=True)
    event = make_event(organiser, best_of=3)
    Player.objects.bulk_create(Player(event=event, name=f"Player {n}") for n in range(2 * tables))
    for _ in range(ROUND - 1):
        earlier = publish(organiser, event)
        earlier.matches.update(outcome="first", version=1)
        settle_state(earlier)
    round_, client = publish(organiser, event), Client(SERVER_NAME="localhost")
    client.force_login(organiser)
    address, still_open = round_.get_absolute_url(), iter(list(round_.matches.all()))

    def fetch(query: str = "", **headers: str) -> None:
        if client.get(address + query, headers=headers).status_code != 200:
            raise SystemExit("The round's page failed.")

    def save(is_typed: bool) -> None:
        match = next(still_open)
        to = (
            f"{event.get_absolute_url()}slips/?table={match.table}"
            if is_typed
            else f"{address}tables/{match.table}/result/"
        )
        fields = {"match": match.id, "version": match.version, "result": "2-1", "outcome": "first"}
        if not client.post(to, fields, headers={"Accept": "application/json"}).json()["isSaved"]:
            raise SystemExit("A result was refused.")

    works: list[Callable[[], None]] = [
        fetch,
        lambda: fetch(If_None_Match="old"),
        lambda: save(is_typed=False),
        lambda: save(is_typed=True),
    ]
    costs = [min(cost_of(work) for _ in range(5)) for work in works]
    row(f"{tables:,}", *(f"{each}, {each.reads + each.writes} queries" for each in costs))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FLOORJUDGE_DATA"] = folder
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        prepare_database()
        print(f"Python {platform.python_version()}. The best of five; CPU time is in brackets.")
        heading("Tables", "Open the page", "Refresh it", "Click a winner", "Type a slip")
        for tables in TABLES:
            run_round(tables)


if __name__ == "__main__":
    main()
