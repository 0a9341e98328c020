"""Splitting a rulebook or handbook at its section numbers."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from judge.rulings.official.text import Section, paragraphs

_NUMBERED = re.compile(
    r"(?:Section )?P?(?P<number>(?:A|[1-9]\d?)(?:\.\d\d?)*)(?P<dot>\.?) (?P<rest>[^a-z\d\s].*)"
)
_NUMBER_ALONE = re.compile(r"^(\d\d?(?:\.\d\d?)+)\n", re.MULTILINE)
_SENTENCE_END = re.compile(r"[.:,][”)]?$|\. ")
_IN_CONTENTS = "...."
_ANNEX = 100
_LONGEST_HEADING = 110


def numbered_sections(lines: Sequence[str], document_id: str) -> tuple[Section, ...]:
    lines = _NUMBER_ALONE.sub(r"\1 ", "\n".join(lines)).split("\n")
    starts = _section_starts(lines)
    sections = []
    for (at, number, rest), end in zip(starts, [*(at for at, _, _ in starts[1:]), None], strict=False):
        body = lines[at + 1 : end]
        heading, body = (rest, body) if _is_heading(rest, body) else ("", [rest, *body])
        sections.append(Section(number, f"{document_id}:{number}", heading, paragraphs(body)))
    return tuple(sections)


def _is_heading(rest: str, body: Sequence[str]) -> bool:
    carries_on = bool(body) and body[0][0].islower()
    return len(rest) <= _LONGEST_HEADING and not _SENTENCE_END.search(rest) and not carries_on


def _numbered_lines(lines: Sequence[str]) -> list[tuple[int, str, str]]:
    """`1.` starts an item in a list, unless the document also writes its sections as `1.1.`."""
    found = [
        (at, match)
        for at, line in enumerate(lines)
        if (match := _NUMBERED.fullmatch(line)) and match["number"] != "A" and _IN_CONTENTS not in line
    ]
    dots = [match["dot"] for _, match in found if "." in match["number"]]
    ends_in_dots = dots.count(".") > len(dots) / 2
    return [
        (at, match["number"], match["rest"])
        for at, match in found
        if "." in match["number"] or not match["dot"] or ends_in_dots
    ]


def _section_starts(lines: Sequence[str]) -> list[tuple[int, str, str]]:
    """The longest run of rising numbers, which passes over lists, tables and wrapped cross-references."""
    candidates = _numbered_lines(lines)
    lowest_ends: list[tuple[int, ...]] = []
    last_of_run: list[int] = []
    before: list[int | None] = []
    for position, (_, number, _) in enumerate(candidates):
        order = tuple(_ANNEX if part == "A" else int(part) for part in number.split("."))
        length = bisect_left(lowest_ends, order)
        before.append(last_of_run[length - 1] if length else None)
        lowest_ends[length : length + 1], last_of_run[length : length + 1] = [order], [position]
    run = []
    step = last_of_run[-1] if last_of_run else None
    while step is not None:
        run.append(candidates[step])
        step = before[step]
    return run[::-1]
