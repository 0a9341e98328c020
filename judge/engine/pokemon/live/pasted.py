"""Pasted text: whether it is a log at all, and the games that it holds."""

import re
from itertools import pairwise

from judge.engine.kernel.errors import UnreadableError

MAX_GAMES = 10
LINE_BREAK = re.compile(r"\r\n|\r|\n")
LANGUAGES = {
    "Vorbereitung": "German",
    "Preparación": "Spanish",
    "Preparação": "Portuguese",
    "Préparation": "French",
    "Preparazione": "Italian",
    "Allestimento": "Italian",
}
_SET_UP = f"(Setup|{'|'.join(LANGUAGES)})"
START = re.compile(rf"\W{{0,20}}{_SET_UP}\s*[\r\n]")
FOREIGN_HAND = re.compile(r"(?m)^\W*-\s7\s(?!drawn)\w")
TURN = re.compile(r"['’]s\sTurn\s*$|^Turn # ?[0-9]")
_HAND = re.compile(r"for\sthe\sopening\shand")
_OPENING = re.compile(rf"opening\scoin\sflip|{_HAND.pattern}")
# Live ends a log without a line break, so a second paste may start on the last line of the first.
_HEADING = re.compile(rf"(?:^|(?<=[.!]))[^\w.!]{{0,20}}{_SET_UP}\s*$")


def is_log(text: str) -> bool:
    start = text.lstrip()[:2000]
    if "floorjudge dispute" in start[:400].casefold():
        return False
    return bool(START.match(start) or _OPENING.search(start) or FOREIGN_HAND.search(start))


def games_in(text: str) -> list[str]:
    """Each game, after enough blank lines to keep its line numbers. A dispute file is one game."""
    if not is_log(text):
        return [text]
    text = LINE_BREAK.sub("\n", text)
    starts, place, hands, has_turns = [0], 0, 0, False
    for line in text.split("\n"):
        heading = _HEADING.search(line)
        if (hands >= 2 or has_turns) and (heading or _OPENING.search(line)):
            starts.append(place + (heading.start() if heading else 0))
            hands, has_turns = 0, False
        hands += bool(_HAND.search(line))
        has_turns = has_turns or bool(TURN.search(line))
        place += len(line) + 1
    if len(starts) > MAX_GAMES:
        raise UnreadableError(f"A log holds at most {MAX_GAMES} games, and this one has {len(starts)}.")
    return ["\n" * text.count("\n", 0, start) + text[start:end] for start, end in pairwise([*starts, None])]
