"""Checking real lists: `python -m benchmarks.lists ../shared/data`.

The baseline is the least that any checker does: split each line, look its printing up, add up by name.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from datetime import date
from pathlib import Path

from cards.catalogue.shipped import shipped_pokemon
from decklists.checker import Terms, check_list

Lists = list[tuple[date, str]]


def event_lists(data: Path) -> Lists:
    paths = sorted((data / "pokemon" / "decklists").glob("*.jsonl"))
    rows = [json.loads(line) for path in paths for line in path.read_text("utf-8").splitlines()]
    parts = ("pokemon", "trainer", "energy")
    return [
        (
            date.fromisoformat(row["date"]),
            "\n".join(" ".join(map(str, c)) for part in parts for c in row[part]),
        )
        for row in rows
    ]


def community_pastes(data: Path) -> Lists:
    lines = (data / "pokemon" / "pastes" / "community-pastes.jsonl").read_text("utf-8").splitlines()
    return [(date(2026, 8, 22), json.loads(line)["text"]) for line in lines]


def lists_a_second(lists: Lists, check: Callable[[date, str], object]) -> float:
    """One pass, so that nothing is remembered from an earlier one."""
    started = time.perf_counter()
    for day, text in lists:
        check(day, text)
    return len(lists) / (time.perf_counter() - started)


def median_run(arguments: list[str], environment: dict[str, str]) -> float:
    seconds = []
    for _ in range(7):
        started = time.perf_counter()
        subprocess.run([sys.executable, *arguments], env=environment, check=True, capture_output=True)
        seconds.append(time.perf_counter() - started)
    return statistics.median(seconds)


def main(data: Path) -> None:
    names = {card.code: card.name for card in shipped_pokemon()}

    def bare_tally(day: date, text: str) -> Counter[str | None]:
        tally: Counter[str | None] = Counter()
        for words in map(str.split, text.splitlines()):
            if words and words[0].isdecimal():
                tally[names.get(" ".join(words[-2:]))] += int(words[0])
        return tally

    def full_check(day: date, text: str) -> object:
        return check_list(text, Terms("pokemon", "standard", day))

    for label, lists in (("event lists", event_lists(data)), ("community pastes", community_pastes(data))):
        ours, baseline = lists_a_second(lists, full_check), lists_a_second(lists, bare_tally)
        print(f"{len(lists):,} {label}: {ours:,.0f} a second (bare tally: {baseline:,.0f})")

    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, "FLOORJUDGE_DATA": folder}
        (day, text), path = event_lists(data)[-1], Path(folder) / "list.txt"
        path.write_text(text, "utf-8")
        check = ["-m", "floorjudge", "check", "--game", "pokemon", "--date", str(day), str(path)]
        print(f"Starting Python alone: {median_run(['-c', 'pass'], environment):.2f} s")
        print(f"Cold check, fresh install: {median_run(check, environment):.2f} s")
        load = [sys.executable, "-m", "floorjudge", "import", str(data)]
        subprocess.run(load, env=environment, check=True, capture_output=True)
        print(f"Cold check, everything imported: {median_run(check, environment):.2f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
