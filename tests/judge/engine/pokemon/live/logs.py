"""Logs to test with: one that we wrote, short ones built from parts, and real ones with a figure changed."""

import re
from pathlib import Path
from typing import NamedTuple

from judge.engine import games
from judge.engine.kernel.trace import replay
from tests.judge.engine.replaying import rules_of
from tests.shared_data import SHARED_DATA

MADE_UP_FILE = Path(__file__).with_name("made-up-game.txt")
MADE_UP = MADE_UP_FILE.read_text("utf-8")
REAL = SHARED_DATA / "pokemon" / "logs"
HEADLINE = re.compile(r"(?<= for )\d+(?= damage\.)")
PRIZES = re.compile(r"(?<= took )(a|\d) Prize cards?")
_DETAIL = re.compile(r"Damage breakdown|: -?\d+ damage|was added to")


def trace(text, lists=()):
    return replay(rules_of("pokemon"), games.read(text, lists))


def line_of(text, words):
    return next(number for number, line in enumerate(text.splitlines(), start=1) if words in line)


def findings(played):
    return [fault.line for fault in played.faults], [item.line for item in played.unchecked]


def short_log(a, b, *turns):
    """Ann and Bo start with these Pokémon, the first Active. Turns alternate from Ann's, and Bo concedes."""
    lines = ["Setup", *(f"{name} drew 7 cards for the opening hand." for name in ("Ann", "Bo"))]
    for name, team in (("Ann", a), ("Bo", b)):
        places = ["Active Spot"] + ["Bench"] * 5
        lines += [
            f"{name} played {card} to the {at}." for card, at in zip(team.split(", "), places, strict=False)
        ]
    for number, turn in enumerate((*turns, None)):
        name = ("Ann", "Bo")[number % 2]
        lines += [f"{name}'s Turn", f"{name} drew a card."]
        if turn is not None:
            lines += [line.strip() for line in turn.strip().splitlines()]
            lines += [f"{name} ended their turn."] * (" damage." not in turn and "Checkup" not in turn)
    return "\n".join([*lines, "Opponent conceded. Ann wins."])


def english_logs():
    return sorted(path for path in REAL.rglob("*.txt") if path.name[:3] not in ("de-", "es-", "pt-"))


def hit_lines(text):
    return {number for number, line in enumerate(text.splitlines(), start=1) if HEADLINE.search(line)}


class Altered(NamedTuple):
    line: int
    text: str


def alterations(text):
    """Each headline figure and Prize count, raised and lowered, with and without the lines that detail it."""
    lines = text.splitlines()
    for place, line in enumerate(lines):
        if found := HEADLINE.search(line):
            others = [str(int(found[0]) + change) for change in (-10, 10, 100) if int(found[0]) + change >= 0]
        elif found := PRIZES.search(line):
            taken = 1 if found[1] == "a" else int(found[1])
            others = ["a Prize card" if n == 1 else f"{n} Prize cards" for n in (taken - 1, taken + 1) if n]
        else:
            continue
        end = place + 1
        while end < len(lines) and _DETAIL.search(lines[end]):
            end += 1
        for other in others:
            changed = [*lines[:place], line[: found.start()] + other + line[found.end() :]]
            for rest in dict.fromkeys((place + 1, end)):
                yield Altered(place + 1, "\n".join(changed + lines[rest:]))
