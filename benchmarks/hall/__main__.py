"""Fills a hall over HTTP against a site that it starts, and stops at the first error or lost write.

Run from the project's root: python -m benchmarks.hall [--players N...] [--parts PART...] [--beside CHECKOUT]
It needs the real lists and questions in ../shared/data.

live    every phone keeps its page open: idle CPU, the wait after Publish, and a restart of the server
writes  registrations with a list, then one round's results, as fast as the site takes them
day     a whole event with every phone connected, judges at work and sheets printing
"""

import argparse
import asyncio
import os
import platform
from itertools import product
from pathlib import Path
from time import perf_counter

import psutil

from benchmarks.hall.day import Day
from benchmarks.hall.live import watch_the_hall
from benchmarks.hall.phones import REGISTRATION, REPORT
from benchmarks.hall.processes import ROOT, Server, running_site
from benchmarks.hall.visitors import Figures, Meter, WrongAnswerError, open_session
from benchmarks.pairing import heading, row
from floorjudge.serving.network import allow_many_connections


async def live(day: Day, players: int, args: argparse.Namespace) -> Figures:
    return await watch_the_hall(day, players, args.idle)


async def writes(day: Day, players: int, _args: argparse.Namespace) -> Figures:
    await day.write(players)
    return _rates(day.meter)


async def whole_day(day: Day, players: int, args: argparse.Namespace) -> Figures:
    async def watch_memory() -> None:
        while True:
            await asyncio.to_thread(day.server.note_memory)
            await asyncio.sleep(1)

    started, watching = perf_counter(), asyncio.create_task(watch_memory())
    await day.play(players, args.rounds)
    watching.cancel()
    waits = {
        f"{kind}: 95th percentile, ms": 1000 * tally.percentile(0.95)
        for kind, tally in day.meter.tallies.items()
        if tally.latencies
    }
    return {
        "Rounds": day.rounds,
        "Results read back, each stored once": len(day.reported),
        "Seconds": perf_counter() - started,
        "CPU seconds, web and workers": day.server.seconds(),
        "Peak MB, web": day.server.peak_web_bytes / 2**20,
        "Peak MB, with workers": day.server.peak_bytes / 2**20,
        **_rates(day.meter),
        **waits,
    }


PARTS = {"live": live, "writes": writes, "day": whole_day}


def _rates(meter: Meter) -> Figures:
    figures = {}
    for kind in (REGISTRATION, REPORT):
        tally = meter.tallies[kind]
        figures[f"{kind}: a second"] = tally.rate
        figures[f"{kind}: web CPU ms each"] = 1000 * tally.cpu_seconds / len(tally.latencies)
    return figures


async def measure(server: Server, part: str, players: int, args: argparse.Namespace) -> Figures:
    async with open_session(server.site.url) as session:
        figures = await PARTS[part](Day(server, session, Meter(server.web_seconds)), players, args)
    server.expect_a_clean_log()
    return figures


def main() -> None:
    args = _arguments()
    allow_many_connections()
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, which the clients share.")
    checkouts = {"This checkout": ROOT} | ({args.beside.name: args.beside.resolve()} if args.beside else {})
    for players, part in product(args.players, args.parts):
        columns = []
        for checkout in checkouts.values():
            with running_site(checkout, args.services) as server:
                try:
                    columns.append(asyncio.run(measure(server, part, players, args)))
                except WrongAnswerError as error:
                    raise SystemExit(f"{checkout}: {error}\n{server.site.output[-4000:]}") from None
        print(f"\n{part}, {players:,} players: no error. Load average {psutil.getloadavg()[0]:.1f}.")
        heading("", *checkouts)
        for name in columns[0]:
            row(name, *(_shown(column.get(name)) for column in columns))


def _shown(figure: float | None) -> str:
    return "" if figure is None else f"{figure:,.{0 if figure >= 100 or isinstance(figure, int) else 2}f}"


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.hall", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--players", type=int, nargs="+", default=[4096], help="an event of each size")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS), help="default: all")
    parser.add_argument("--rounds", type=int, help="of Swiss, in the day (default: the game's own)")
    parser.add_argument("--idle", type=int, default=40, help="seconds over which idle CPU is measured")
    parser.add_argument("--beside", type=Path, help="another checkout, to measure in the same way")
    parser.add_argument(
        "--services",
        action="store_true",
        help="use a new database on DATABASE_URL's server, REDIS_URL and two Celery workers",
    )
    args = parser.parse_args()
    if args.services and not (os.environ.get("DATABASE_URL") and os.environ.get("REDIS_URL")):
        parser.error("--services needs DATABASE_URL and REDIS_URL")
    if args.beside and not (args.beside / "floorjudge").is_dir():
        parser.error(f"{args.beside} is not a checkout of Floorjudge")
    return args


if __name__ == "__main__":
    main()
