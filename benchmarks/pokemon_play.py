"""Checks the Pokémon engine at full size. The tests run a slice of each check.

Run from the project's root:
python -m benchmarks.pokemon_play --games 1000    random games between the tournament lists
python -m benchmarks.pokemon_play --sweep         every card's text, from boards made to suit it
"""

import argparse
import os
from collections import Counter
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from statistics import median

from cards.catalogue.pokemon import PokemonCard
from judge.engine.pokemon.state.script import Part
from tests.judge.engine.pokemon.random_play import play_and_check, tournament_decks
from tests.judge.engine.pokemon.sweep.casting import marked, standard, texts
from tests.judge.engine.pokemon.sweep.clauses import clauses_of
from tests.judge.engine.pokemon.sweep.half_known import run_half_known
from tests.judge.engine.pokemon.sweep.running import sweep

BOARDS_FOR_A_ROTATED_CARD = 2


def play_one(seed: int) -> tuple[str, int, set[tuple[str, object]]]:
    played = play_and_check(seed, tournament_decks())
    ending = played.steps[-1].text.removeprefix("Player A ").removeprefix("Player B ")
    return ending, len(played.steps), played.applied


def play_many(pool: Executor, count: int) -> None:
    decks, played = tournament_decks(), list(pool.map(play_one, range(count), chunksize=5))
    endings = Counter(ending for ending, _, _ in played)
    steps = [length for _, length, _ in played]
    applied = set().union(*(effects for _, _, effects in played))
    listed = {(part.name, card.function) for card, part in texts(set().union(*decks)) if part.reading}
    print(f"{count} games: {sum(steps)} steps, median {median(steps):.0f}, most {max(steps)}")
    for ending, games in endings.most_common():
        print(f"{games:6} {ending}")
    print(f"{len(applied & listed)} of the {len(listed)} effects in {len(decks)} lists were resolved")


def count_answers(card: PokemonCard, part: Part, seed: int) -> int:
    return sum(len(action.answers) for action in run_half_known(card, part, seed).actions)


def sweep_all(pool: Executor, seed: int) -> int:
    """Gives the number of texts with a clause that never acted."""
    current = texts(standard())
    swept = pool.map(partial(sweep, seed=seed), *zip(*current, strict=True), chunksize=25)
    idle = [(*text, clauses) for text, clauses in zip(current, swept, strict=True) if clauses]
    for card, part, clauses in idle:
        print(f"never acted: {card.name} {card.code}, {part.name}: {clauses!r}")
    worded = [part for _, part in current if part.reading]
    print(
        f"Standard: {len(current) - len(idle)} of {len(current)} attacks, Abilities and other cards acted. "
        f"{len(worded)} have text, with {sum(len(clauses_of(part)) for part in worded)} clauses."
    )
    answers = list(pool.map(partial(count_answers, seed=seed), *zip(*current, strict=True), chunksize=25))
    print(f"Half known: {len(answers)} boards were played out, with {sum(answers)} questions answered.")
    rotated = texts(set(marked("DEFG")) - set(standard()))
    rotated = [(card, part) for card, part in rotated if part.reading]
    briefly = partial(sweep, seed=seed, most_boards=BOARDS_FOR_A_ROTATED_CARD)
    acted = sum(not clauses for clauses in pool.map(briefly, *zip(*rotated, strict=True), chunksize=25))
    print(f"Marks D to G: {len(rotated)} compiled texts ran with no exception, and {acted} acted in full.")
    return len(idle)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    check = parser.add_mutually_exclusive_group(required=True)
    check.add_argument("--games", type=int)
    check.add_argument("--sweep", action="store_true")
    parser.add_argument("--seed", type=int, default=0, help="for the sweep")
    parser.add_argument("--workers", type=int, help="processes; by default, one for each core")
    args = parser.parse_args()
    with ProcessPoolExecutor(args.workers) as pool:
        idle = sweep_all(pool, args.seed) if args.sweep else 0
        if args.games:
            play_many(pool, args.games)
    print(f"{sum(os.times()[:4]):.0f} s of processor time")
    return int(idle > 0)


if __name__ == "__main__":
    raise SystemExit(main())
