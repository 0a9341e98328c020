"""Asks about every ordered pair of much-played cards, and replays the dispute of each answer.

Run from the project's root: python -m benchmarks.ask_pairs [--game GAME] [--most N] [--show N]

Pairs are taken in a seeded order, so `--most` gives a fair sample. Times are of the processor.
"""

import argparse
from collections import Counter
from statistics import quantiles
from time import process_time

from tests.judge.ask.pairs import CARDS, asked_of, fault_in, interacts, shuffled_pairs

REPORT_EVERY = 500


def sweep(game, most, to_show, seed):
    pairs, counts, times = shuffled_pairs(game, seed), Counter(), []
    asked_of(game, pairs[-1])
    for number, pair in enumerate(pairs[:most], 1):
        start = process_time()
        try:
            answer = asked_of(game, pair)
            times.append((process_time() - start) * 1000)
            fault = fault_in(answer, game)
        except Exception as error:
            fault = f"crashed: {error!r}"
        names = " / ".join(card.name for card in pair)
        counts["faults" if fault else "interact" if interacts(answer) else "no effect"] += 1
        if fault:
            print(f"FAULT {names}: {fault}")
        elif interacts(answer) and counts["interact"] <= to_show:
            print(f"{names}: {answer.text}")
        if number % REPORT_EVERY == 0 or number == len(pairs[:most]):
            cuts = quantiles(times, n=100)
            print(
                f"{game}: {number} of {len(pairs)} pairs, {dict(counts)}; median {cuts[49]:.0f} ms, "
                f"95th percentile {cuts[94]:.0f} ms, {sum(times) / 1000:.0f} s in all",
                flush=True,
            )
    return counts["faults"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=CARDS)
    parser.add_argument("--most", type=int, help="stop after so many pairs of each game")
    parser.add_argument("--show", type=int, default=0, help="print so many answers for pairs that interact")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    games = [options.game] if options.game else CARDS
    raise SystemExit(bool(sum(sweep(game, options.most, options.show, options.seed) for game in games)))


if __name__ == "__main__":
    main()
