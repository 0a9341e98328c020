"""Pairing and standings over whole simulated events, beside dense blossom matching.

Run from the project's root: python -m benchmarks.pairing
"""

import os
import platform
from collections.abc import Callable
from functools import partial
from statistics import median
from time import perf_counter
from typing import TypeVar

import rustworkx

from events.swiss.pairing import pair_round
from events.swiss.standings import standings
from tests.events.swiss.majors import SIZES, Major
from tests.events.swiss.simulation import POKEMON, Referee, SimulatedEvent, seats
from tests.shared_data import SHARED_DATA

T = TypeVar("T")

# Players and rounds. Dense matching grows with the cube of the field, so it stops at 1,024.
EVENTS = ((64, 7), (256, 10), (1024, 12), (8192, 15), (40_000, 15))
DENSE_UP_TO = 1024


def timed(work: Callable[[], T]) -> tuple[T, float]:
    """The result, and the best of three runs in milliseconds."""
    times = []
    for _ in range(3):
        started = perf_counter()
        result = work()
        times.append(perf_counter() - started)
    return result, min(times) * 1000


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def run_event(players: int, rounds: int) -> None:
    event = SimulatedEvent(players, seed=players, ties=0.12, drops=0.02)
    ours, dense = [], []
    for seed in range(rounds):
        pairings, took = timed(partial(pair_round, POKEMON, event.entrants, event.matches, seed))
        ours.append(took)
        if players <= DENSE_UP_TO:
            referee = Referee(POKEMON, event.entrants, event.matches)
            best, took = timed(referee.dense_pairs)
            dense.append(took)
            if referee.cost(seats(pairings)) != referee.cost(best):
                raise SystemExit(f"Round {seed + 1} for {players} players is not optimal.")
        event.play(pairings)
    _, ranking = timed(partial(standings, POKEMON, event.entrants, event.matches))

    peer = ["not run", "-", "-"]
    if dense:
        worst = min(theirs / own for theirs, own in zip(dense, ours, strict=True))
        peer = [f"{median(dense):,.1f} ms", f"{sum(dense) / sum(ours):,.0f}×", f"{worst:,.0f}×"]
    row(f"{players:,}", rounds, f"{median(ours):.1f} ms", f"{max(ours):.1f} ms", *peer, f"{ranking:,.0f} ms")


def print_agreement() -> None:
    heading("Players", "First tiebreak", "Second tiebreak", "Places")
    for size in SIZES:
        found = Major(size).agreement()
        shares = (
            (found.owp, found.percentages),
            (found.oowp, found.percentages),
            (found.places, found.placed),
        )
        row(f"{size:,}", *(f"{same:,} of {total:,} ({same / total:.1%})" for same, total in shares))


def main() -> None:
    print(
        f"Python {platform.python_version()}, rustworkx {rustworkx.__version__}, "
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    )
    heading(
        "Players",
        "Rounds",
        "Median round",
        "Slowest round",
        "Dense, median",
        "Faster, whole event",
        "Faster, worst round",
        "Standings",
    )
    for players, rounds in EVENTS:
        run_event(players, rounds)
    if SHARED_DATA.is_dir():
        print("\nAgreement with pokedata's unofficial standings")
        print_agreement()


if __name__ == "__main__":
    main()
