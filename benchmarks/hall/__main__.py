"""Plays a whole event over HTTP against a site that it starts, and stops at the first error or lost write.

Run from the project's root: python -m benchmarks.hall [--players N...] [--rounds N] [--services]
It needs the real lists and questions in ../shared/data.
"""

import argparse
import asyncio
import os
import platform
from time import perf_counter
from typing import NamedTuple

import psutil

from benchmarks.hall.day import Day
from benchmarks.hall.phones import EMPTY, PAGE, POLL, SEAT
from benchmarks.hall.processes import Usage, running_site
from benchmarks.hall.visitors import Meter, WrongAnswerError, expect, open_session
from benchmarks.pairing import heading, row
from floorjudge.serving.network import allow_many_connections
from tests.served import Site


class Totals(NamedTuple):
    players: int
    rounds: int
    seconds: float
    cpu_seconds: float
    web_megabytes: float
    megabytes: float


async def play(site: Site, usage: Usage, players: int, rounds: int | None) -> Totals:
    async def watch_memory() -> None:
        while True:
            await asyncio.to_thread(usage.note_memory)
            await asyncio.sleep(1)

    meter, started, watching = Meter(usage.web_seconds), perf_counter(), asyncio.create_task(watch_memory())
    async with open_session(site.url) as session:
        day = Day(site, session, meter)
        await day.play(players, rounds)
    watching.cancel()
    expect(not site.output.partition("Ctrl-C to stop.")[2].strip(), "The server logged a problem.")
    requests = sum(len(tally.latencies) for tally in meter.tallies.values())
    print(f"\n{players:,} players, {day.rounds} rounds, {requests:,} requests: no error.", end=" ")
    print(f"Every list and all {len(day.reported):,} results were read back.", end=" ")
    print("Load average {:.1f}, {:.1f}, {:.1f}.".format(*psutil.getloadavg()))
    report(meter)
    memory = usage.peak_web_bytes / 2**20, usage.peak_bytes / 2**20
    return Totals(players, day.rounds, perf_counter() - started, usage.seconds(), *memory)


def report(meter: Meter) -> None:
    heading("Request", "Count", "A second", "Of the empty view", "Median ms", "95th ms", "Web CPU ms each")
    for kind, tally in meter.tallies.items():
        if count := len(tally.latencies):
            share = f"{tally.rate / meter.tallies[EMPTY].rate:.2f}" if kind in (SEAT, PAGE, POLL) else ""
            rate = f"{tally.rate:,.0f}" if tally.seconds else ""
            cpu = f"{1000 * tally.cpu_seconds / count:.2f}" if tally.seconds else ""
            waits = (f"{1000 * tally.percentile(each):,.0f}" for each in (0.5, 0.95))
            row(kind, f"{count:,}", rate, share, *waits, cpu)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hall", description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[4096], help="an event of each size")
    parser.add_argument("--rounds", type=int, help="of Swiss, before the cut (default: the game's own)")
    parser.add_argument(
        "--services",
        action="store_true",
        help="use a new database on DATABASE_URL's server, REDIS_URL and two Celery workers",
    )
    args = parser.parse_args()
    if args.services and not (os.environ.get("DATABASE_URL") and os.environ.get("REDIS_URL")):
        parser.error("--services needs DATABASE_URL and REDIS_URL")
    allow_many_connections()
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, which the clients share.")
    totals = []
    for players in args.players:
        with running_site(args.services) as (site, usage):
            try:
                totals.append(asyncio.run(play(site, usage, players, args.rounds)))
            except WrongAnswerError as error:
                raise SystemExit(f"{error}\n{site.output[-4000:]}") from None
    heading("Players", "Rounds", "Seconds", "CPU seconds, web and workers", "Peak MB, web", "With workers")
    for each in totals:
        row(*(f"{figure:,.0f}" for figure in each))


if __name__ == "__main__":
    main()
