"""The replay engine and its page, each beside a baseline from the same run.

Run from the project's root: python -m benchmarks.replay
With --games N it instead plays and checks N random Palworld games of each kind, and counts the abilities
used. benchmarks/pokemon_play.py does that for Pokémon.
"""

import argparse
import copy
import os
import platform
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median, quantiles
from time import process_time

import django

from cards.catalogue.shipped import shipped_palworld
from judge.engine.kernel.trace import Trace, forget_positions
from judge.engine.palworld.cards import SCRIPTS
from tests.judge.engine.palworld.random_play import ALL_ABILITIES, play_and_check, tournament_decks
from tests.judge.engine.pokemon import random_play as pokemon
from tests.judge.engine.replaying import replay_text
from tests.shared_data import SHARED_DATA

GAMES_TIMED = 50
REQUESTS = 200
UNCHANGING_BOARD = (
    "floorjudge dispute 1\ngame: palworld\n[board]\nturn: A\n"
    + "A base: Pyrin\nB base: Surfent\n" * 5
    + "[play]\n"
    + "A ends the turn\nB ends the turn\n" * 50
)


def milliseconds(work: Callable[[], object]) -> float:
    """Of processor time, which other programs disturb less. Nothing timed here waits for a disk."""
    started = process_time()
    work()
    return (process_time() - started) * 1000


def report(label: str, times: Sequence[float]) -> None:
    slow = quantiles(times, n=20, method="inclusive")[-1]
    print(f"| {label} | {median(times):.1f} | {slow:.1f} | {max(times):.1f} |", flush=True)


def replay_afresh(text: str) -> Trace:
    forget_positions()
    return replay_text(text)


def copy_each_board(trace: Trace) -> None:
    """What keeping every step costs an engine that mutates its board. Cards and abilities are not copied."""
    shared = {id(each): each for each in (*shipped_palworld(), *(ability for _, ability in ALL_ABILITIES))}
    for step in trace.steps:
        copy.deepcopy(step.board, dict(shared))


def time_replays(game: str, texts: Sequence[str]) -> None:
    steps = [len(replay_afresh(text).steps) for text in texts]
    size = f"median {median(steps):.0f} steps, most {max(steps)}"
    times = [min(milliseconds(partial(replay_afresh, text)) for _ in range(3)) for text in texts]
    report(f"Read and replay a whole {game} game, nothing cached ({size})", times)


def time_engine(texts: Sequence[str]) -> None:
    time_replays("Palworld", texts)
    report(
        "Baseline: only deep-copying each step's board",
        [milliseconds(partial(copy_each_board, replay_afresh(text))) for text in texts],
    )


def time_page(text: str) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # a throwaway data folder
    os.environ.pop("DATABASE_URL", None)
    django.setup()
    from django.core.management import call_command
    from django.test import Client

    from foundation.accounts.models import User
    from judge.replay.services import open_dispute

    call_command("migrate", verbosity=0)
    judge = User.objects.create_user("judge")
    client = Client(headers={"host": "localhost"})
    client.force_login(judge)
    url = open_dispute(judge, text).get_absolute_url()

    def get(address: str) -> None:
        assert client.get(address).status_code == 200

    unchanging = open_dispute(judge, UNCHANGING_BOARD).get_absolute_url()
    addresses = {
        "Page at step 5 of a game": f"{url}?step=5",
        "Page at step 500 of that game": f"{url}?step=500",
        "Page at step 5, on a board that does not grow": f"{unchanging}?step=5",
        "Page at step 500, on that board": f"{unchanging}?step=500",
        "Baseline: the account page": "/account/",
    }
    times: dict[str, list[float]] = {label: [] for label in addresses}
    for _ in range(REQUESTS + 1):
        for label, address in addresses.items():
            times[label].append(milliseconds(partial(get, address)))
    for label, taken in times.items():
        report(label, taken[1:])
    report(
        "Page at every third step in turn",
        [milliseconds(partial(get, f"{url}?step={n}")) for n in range(0, 600, 3)],
    )


def play_many(count: int) -> None:
    used: Counter[tuple[str, object]] = Counter()
    kinds = {"random legal decks": None} | (
        {"tournament decks": tournament_decks()} if SHARED_DATA.is_dir() else {}
    )
    for label, decks in kinds.items():
        results: Counter[str] = Counter()
        steps, applied = 0, set()
        for seed in range(count):
            played = play_and_check(seed, decks)
            results[played.steps[-1].board.result] += 1
            steps += len(played.steps)
            applied |= played.applied & ALL_ABILITIES
            used.update(played.applied & ALL_ABILITIES)
        in_decks = {card.function for deck in decks for card in deck} if decks else SCRIPTS
        possible = sum(function in in_decks for function, _ in ALL_ABILITIES)
        print(f"{count} games, {label}: {steps} steps, {len(applied)} of {possible} abilities", dict(results))
    print(f"{len(used)} of {len(ALL_ABILITIES)} abilities acted; the rarest in {min(used.values())} games")
    for function, ability in ALL_ABILITIES - set(used):
        print(f"never acted: {SCRIPTS[function].name}: {ability.name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int)
    count = parser.parse_args().games
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    if count:
        play_many(count)
        return
    decks = tournament_decks() if SHARED_DATA.is_dir() else None
    texts = [play_and_check(seed, decks).text for seed in range(GAMES_TIMED)]
    print("| Processor time, ms | Median | 95th percentile | Slowest |\n|---|---|---|---|")
    time_engine(texts)
    if decks:
        lists = pokemon.tournament_decks()
        time_replays("Pokémon", [pokemon.play_and_check(seed, lists).text for seed in range(GAMES_TIMED)])
    time_page(max(texts, key=len))


if __name__ == "__main__":
    main()
