"""How often and how fast Ask answers, beside the lookup's first result for the same questions.

Run from the project's root: python -m benchmarks.ask [--show] [FILE.jsonl ...]

A verdict or a penalty is compared with its label. Without one, an answer is right if it gives the labelled
figure or cites a labelled section, and is otherwise counted as declined. The lookup gives no verdict, so
its first result is counted where it cites a labelled section, or names the labelled penalty or figure.
"""

import argparse
import platform
from collections import Counter, defaultdict
from statistics import quantiles
from time import perf_counter

from cards.catalogue.games import GAME_NAMES
from cards.catalogue.shipped import shipped_cards
from judge.floor.policy.penalties import policy
from judge.rulings.lookup import as_results, find
from tests.judge.ask.scoring import QUESTIONS, asked, cites, grade, labelled

GRADES = ("right", "wrong", "declined", "unlabelled")


def first_result(label):
    game = label["game"]
    return next(iter(as_results(find(game, label["question"], shipped_cards(game)))), None)


def meets(result, label):
    said = f"{result.title} {result.text}"
    if "penalty" in label:
        return policy(label["game"]).ranks[label["penalty"]].removesuffix(" Card") in said
    return cites(result.sources, label) or ("says" in label and all(each in said for each in label["says"]))


def timed(work, *arguments):
    start = perf_counter()
    return work(*arguments), (perf_counter() - start) * 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show", action="store_true", help="print each question with both replies")
    parser.add_argument("files", nargs="*", default=sorted(QUESTIONS.glob("*.jsonl")))
    options = parser.parse_args()
    labels = labelled(*options.files)
    for game in sorted({label["game"] for label in labels}):
        own = next(label for label in labels if label["game"] == game and label["kind"] == "cards")
        _, cold = timed(asked, own["question"], game)
        print(f"{GAME_NAMES[game]}: the first answer of a process takes {cold:.0f} ms")
        asked("How long is a round?", game)
        first_result(own)
    counts, times = defaultdict(Counter), defaultdict(list)
    for label in labels:
        answer, asking = timed(asked, label["question"], label["game"])
        result, looking = timed(first_result, label)
        times["Ask"].append(asking)
        times["Lookup"].append(looking)
        for row in ((label["game"], label["kind"]), ("both", label["kind"]), ("both", "all")):
            counts[row].update(
                ["all", grade(answer, label), *["lookup"] * bool(result and meets(result, label))]
            )
        if options.show:
            print(f"\n[{grade(answer, label)}] {label['question']}\n  Label: {label['answer']}")
            print(f"  Ask ({answer.kind}, {answer.verdict or answer.penalty}): {answer.text}")
            print(f"  Lookup: {result and result.title}")
    print(f"\n{'':20}{'all':>6}{''.join(f'{each:>12}' for each in (*GRADES, 'lookup'))}")
    for row, count in sorted(counts.items()):
        figures = "".join(f"{count[each]:12}" for each in (*GRADES, "lookup"))
        print(f"{' '.join(row):20}{count['all']:6}{figures}")
    for name, taken in times.items():
        cuts = quantiles(taken, n=100)
        print(
            f"{name}: median {cuts[49]:.1f} ms, 95th percentile {cuts[94]:.1f} ms, slowest "
            f"{max(taken):.0f} ms"
        )
    print(f"Python {platform.python_version()}, {platform.machine()}")


if __name__ == "__main__":
    main()
