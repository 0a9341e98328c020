"""Real Pokémon TCG Live logs: how long they take, beside two baselines, and how much of them is computed.

Run from the project's root: python -m benchmarks.logs
With --alter PATTERN it instead changes every figure in the logs that match, such as 'hij-*', one at a time.
"""

import argparse
import platform
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median, quantiles
from time import process_time

from judge.engine import games
from judge.engine.kernel.notation import write_dispute
from judge.engine.kernel.trace import forget_positions
from judge.engine.pokemon.live.parsing import parse
from tests.judge.engine.pokemon.live.logs import (
    alterations,
    english_logs,
    findings,
    hit_lines,
    short_log,
    trace,
)
from tests.judge.engine.replaying import replay_text

TARGET_MS = 300
TWINS = ", ".join(["Dreepy"] * 6)
TWINS_TURN = """{0} attached Basic Psychic Energy to Dreepy on the Bench.
    {0} retreated Dreepy to the Bench.
    {0}'s Dreepy is now in the Active Spot.
    {0}'s Dreepy used Bite on {1}'s Dreepy for 0 damage."""


def milliseconds(work: Callable[[], object]) -> float:
    """Of processor time, with no position remembered from an earlier run."""
    forget_positions()
    started = process_time()
    work()
    return (process_time() - started) * 1000


def report(label: str, work: Callable[[str], object], texts: Sequence[str]) -> None:
    times = [min(milliseconds(partial(work, text)) for _ in range(3)) for text in texts]
    slow, over = quantiles(times, n=20, method="inclusive")[-1], sum(each > TARGET_MS for each in times)
    print(
        f"| {label} | {median(times):.1f} | {slow:.1f} | {max(times):.1f} | {over} of {len(times)} |",
        flush=True,
    )


def time_logs(groups: dict[str, list[str]]) -> None:
    texts = [text for group in groups.values() for text in group]
    print(f"| Milliseconds | Median | 95th | Most | Over {TARGET_MS} |\n|---|---|---|---|---|")
    for name, group in groups.items():
        report(f"Read and replay a whole log: {name}", trace, group)
    report(
        "Baseline: only parse its lines", lambda text: parse(text, lambda _language, name, _id: name), texts
    )
    report(
        "Baseline: replay it once stored", replay_text, [write_dispute(games.read(text)) for text in texts]
    )
    turns = [TWINS_TURN.format(*names) for names in [("Bo", "Ann"), ("Ann", "Bo")] * 95]
    worst = milliseconds(partial(trace, short_log(TWINS, TWINS, "", *turns)))
    print(f"\n{len(turns)} turns between twelve Dreepy, in which no attack fits: {worst:.0f} ms\n")


def count_computed(groups: dict[str, list[str]]) -> None:
    print("| Logs | Games | Faults | Attacks with damage | Computed |\n|---|---|---|---|---|")
    for name, texts in groups.items():
        found = [(hit_lines(text), *findings(trace(text))) for text in texts]
        hits = sum(len(lines) for lines, _, _ in found)
        computed = sum(len(lines.difference(unchecked)) for lines, _, unchecked in found)
        faults = sum(len(faults) for _, faults, _ in found)
        print(f"| {name} | {len(texts)} | {faults} | {hits} | {computed} ({computed / hits:.0%}) |")


def alter(pattern: str, every: int) -> None:
    results: Counter[str] = Counter()
    for path in (each for each in english_logs() if each.match(pattern)):
        for line, text in list(alterations(path.read_text("utf-8")))[::every]:
            faults, unchecked = findings(trace(text))
            if set(faults) - {line}:
                result = "a fault on another line"
            else:
                result = "a fault on that line" if faults else "unchecked" if line in unchecked else "missed"
            if result in ("a fault on another line", "missed"):
                print(f"{path.name}, line {line}: {result}: {text.splitlines()[line - 1]}", flush=True)
            results[result] += 1
    print(", ".join(f"{result}: {count}" for result, count in results.most_common()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--alter", metavar="PATTERN")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="try only every Nth alteration")
    args = parser.parse_args()
    if args.alter:
        alter(args.alter, args.every)
        return
    games_played = [path for path in english_logs() if not path.name.startswith("from-")]
    groups = {
        name: [path.read_text("utf-8") for path in games_played if path.name.startswith("hij") == is_standard]
        for name, is_standard in (("Standard (H, I, J)", True), ("older", False))
    }
    print(f"Python {platform.python_version()}, {platform.machine()}\n")
    time_logs(groups)
    count_computed(groups)


if __name__ == "__main__":
    main()
