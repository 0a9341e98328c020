"""Read names as people type or paste them: one on each line, or several with commas between."""

import re
from itertools import pairwise

from events.spreadsheets.cells import MAX_NAME_LENGTH, SheetError, tidy_name

_MARKER = re.compile(r"\s*(?:#?[0-9]{1,4}(?:[.):]\s+|[.)](?=[^\W\d])|\s+[-–]\s+|[,;\t]\s*)|[-*•–]\s+)")
_BARE_NUMBER = re.compile(r"#?([0-9]{1,4}) (.+)")
_BETWEEN = re.compile(r"[,、，](?!\s*(?:jr|sr|ii|iii|iv)\b)", re.IGNORECASE)
_LAST_OF_SEVERAL = re.compile(r"(?:^| )(?:and|&) ")
_DETAIL = re.compile(r"(?:^|[,;\t])\s*G?[0-9][0-9/.-]{3,}\s*(?:$|[,;\t])")


def read_names(text: str) -> list[str]:
    """Raises `SheetError` where a line could be read in two ways."""
    lines = {}
    for number, line in enumerate(text.splitlines(), 1):
        line = line[marker.end() :] if (marker := _MARKER.match(line)) else line
        if re.search(r"\w[,;\t]", line) and _DETAIL.search(line):
            raise SheetError(f"Line {number} has more than names. For IDs and dates, use Import a roster.")
        if line := tidy_name(line).strip(",; "):
            lines[number] = line
    parts = {number: _parts(line) for number, line in _without_numbering(lines).items()}
    has_runs = any(len(each) > 2 for each in parts.values())
    is_surname_first = len(parts) > 1 and all(len(each) == 2 for each in parts.values())
    names = []
    for number, each in parts.items():
        if len(each) == 2 and not has_runs and ";" not in lines[number]:
            if all(" " in part for part in each) and not is_surname_first:
                raise SheetError(
                    f"Line {number} may be one player or two. Give each their own line, or remove the comma."
                )
            each = [", ".join(each)]
        if max(map(len, each)) > MAX_NAME_LENGTH:
            raise SheetError(
                f"Line {number} is longer than {MAX_NAME_LENGTH} characters. Put one name on each line."
            )
        names += each
    return names


def _without_numbering(lines: dict[int, str]) -> dict[int, str]:
    """A number with no mark after it is part of the name, as in 50 Cent, unless the lines count up."""
    found = {at: match for at, line in lines.items() if (match := _BARE_NUMBER.fullmatch(line))}
    steps = [int(later[1]) - int(earlier[1]) for earlier, later in pairwise(found.values())]
    counts_up = 2 * steps.count(1) > len(steps) or [match[1] for match in found.values()] == ["1"] * len(
        lines
    )
    return lines | {at: match[2] for at, match in found.items()} if counts_up else lines


def _parts(line: str) -> list[str]:
    *others, last = line.split(";") if ";" in line else _BETWEEN.split(line)
    parts = [*others, *_LAST_OF_SEVERAL.split(last)] if others else [last]
    return [part.strip() for part in parts if part.strip()] or [line]
