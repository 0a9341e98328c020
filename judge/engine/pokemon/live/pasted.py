"""Pasted text: whether it is a log at all, and the games that it holds."""

import re
from collections.abc import Iterator

from foundation.languages.marking import say
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.notation import MAX_BYTES, TOO_LARGE, tidy
from judge.engine.pokemon.live.languages import HEADINGS, LANGUAGES

MAX_GAMES = 10
LINE_BREAK = re.compile(r"\r\n|\r|\n")
_SET_UP = f"({'|'.join(HEADINGS)})"
START = re.compile(rf"\W{{0,20}}{_SET_UP}\s*[\r\n]")
FOREIGN_HAND = re.compile(r"(?m)^\W*-\s7\s(?!drawn)\w")
TURN = re.compile("|".join(["^Turn # ?[0-9]", *(each.turn for each in LANGUAGES)]))
_HAND = re.compile("|".join(each.hand.removesuffix(r"\.") for each in LANGUAGES))
_OPENING = re.compile("|".join([_HAND.pattern, *(each.toss for each in LANGUAGES)]))
_TIEBREAKER = re.compile("|".join(each.tiebreaker for each in LANGUAGES))
# Live ends a log without a line break, so a second paste may start on the last line of the first.
_HEADING = re.compile(rf"(?:^|(?<=[.!]))[^\w.!]{{0,20}}{_SET_UP}\s*$")


def plain(line: str) -> str:
    return tidy(line).replace("’", "'")


def is_log(text: str) -> bool:
    start = text.lstrip()[:2000]
    if "floorjudge dispute" in start[:400].casefold():
        return False
    return bool(START.match(start) or _OPENING.search(plain(start)) or FOREIGN_HAND.search(start))


def games_in(text: str) -> list[str]:
    """Each game, after enough blank lines to keep its line numbers. A dispute file is one game."""
    if not is_log(text):
        return [text]
    if len(text) > MAX_BYTES:
        raise UnreadableError(TOO_LARGE)
    text = LINE_BREAK.sub("\n", text)
    breaks = list(_breaks(text))
    if len(breaks) >= MAX_GAMES:
        raise UnreadableError(
            say(
                "A log holds at most {most} games, and this one has {number}.",
                most=MAX_GAMES,
                number=len(breaks) + 1,
            )
        )
    ends, starts = [*(end for end, _ in breaks), len(text)], [0, *(start for _, start in breaks)]
    return [
        "\n" * text.count("\n", 0, start) + text[start:end] for start, end in zip(starts, ends, strict=True)
    ]


def _breaks(text: str) -> Iterator[tuple[int, int]]:
    """Where a game ends, and where the next starts. The line that announces a tiebreaker belongs to both."""
    hands, has_turns, announced = 0, False, None
    for found in re.finditer(".+", text):
        line, heading = plain(found[0]), _HEADING.search(found[0])
        if (hands >= 2 or has_turns) and (heading or _OPENING.search(line)):
            end = found.start() + (heading.start() if heading else 0)
            yield end, announced or end
            hands, has_turns, announced = 0, False, None
        hands += bool(_HAND.search(line))
        has_turns = has_turns or bool(TURN.search(line))
        if line:
            announced = found.start() if has_turns and _TIEBREAKER.search(line) else None
