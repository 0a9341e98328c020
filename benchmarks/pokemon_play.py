"""Checks the Pokémon engine at full size. The tests run a slice of each check.

Run from the project's root:
python -m benchmarks.pokemon_play --games 1000    random games between the tournament lists
python -m benchmarks.pokemon_play --sweep         every card's text, from boards made to suit it
"""

import argparse
from collections import Counter
from statistics import median
from time import process_time

from tests.judge.engine.pokemon.random_play import play_and_check, tournament_decks
from tests.judge.engine.pokemon.sweep.casting import marked, standard, texts
from tests.judge.engine.pokemon.sweep.clauses import clauses_of
from tests.judge.engine.pokemon.sweep.half_known import run_half_known
from tests.judge.engine.pokemon.sweep.running import sweep

BOARDS_FOR_A_ROTATED_CARD = 2


def play_many(count: int) -> None:
    decks = tournament_decks()
    endings: Counter[str] = Counter()
    applied: set[tuple[str, object]] = set()
    steps = []
    for seed in range(count):
        played = play_and_check(seed, decks)
        endings[played.steps[-1].text.removeprefix("Player A ").removeprefix("Player B ")] += 1
        applied |= played.applied
        steps.append(len(played.steps))
    listed = {(part.name, card.function) for card, part in texts(set().union(*decks)) if part.reading}
    print(f"{count} games: {sum(steps)} steps, median {median(steps):.0f}, most {max(steps)}")
    for ending, games in endings.most_common():
        print(f"{games:6} {ending}")
    print(f"{len(applied & listed)} of the {len(listed)} effects in {len(decks)} lists were resolved")


def sweep_all(seed: int) -> int:
    """Gives the number of texts with a clause that never acted."""
    current = texts(standard())
    idle = [(card, part, clauses) for card, part in current if (clauses := sweep(card, part, seed))]
    for card, part, clauses in idle:
        print(f"never acted: {card.name} {card.code}, {part.name}: {clauses!r}")
    worded = [part for _, part in current if part.reading]
    print(
        f"Standard: {len(current) - len(idle)} of {len(current)} attacks, Abilities and other cards acted. "
        f"{len(worded)} have text, with {sum(len(clauses_of(part)) for part in worded)} clauses."
    )
    played = [run_half_known(card, part, seed) for card, part in current]
    answers = sum(len(action.answers) for each in played for action in each.actions)
    print(f"Half known: {len(played)} boards were played out, with {answers} questions answered.")
    rotated = texts(set(marked("DEFG")) - set(standard()))
    rotated = [(card, part) for card, part in rotated if part.reading]
    acted = sum(not sweep(card, part, seed, BOARDS_FOR_A_ROTATED_CARD) for card, part in rotated)
    print(f"Marks D to G: {len(rotated)} compiled texts ran with no exception, and {acted} acted in full.")
    return len(idle)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    check = parser.add_mutually_exclusive_group(required=True)
    check.add_argument("--games", type=int)
    check.add_argument("--sweep", action="store_true")
    parser.add_argument("--seed", type=int, default=0, help="for the sweep")
    args = parser.parse_args()
    idle = sweep_all(args.seed) if args.sweep else 0
    if args.games:
        play_many(args.games)
    print(f"{process_time():.0f} s of processor time")
    return int(idle > 0)


if __name__ == "__main__":
    raise SystemExit(main())
