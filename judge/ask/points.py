"""How to know the question that a published ruling settles, and which way it answers it."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple


class Point(NamedTuple):
    """Each game's `published.toml` explains the fields."""

    entry: str
    about: Sequence[str]
    yes: str = ""
    no: str = ""
    unless: str = ""
    cards: Sequence[str] = ()
    others: int = 0

    def is_raised_by(self, text: str) -> bool:
        return all(_has(each, text) for each in self.about) and not _has(self.unless, text)

    def is_so(self, asked: str, turning: re.Pattern[str]) -> bool | None:
        """None where both senses are asked or neither, or a word that is left over could turn the sense."""
        is_yes, is_no = _has(self.yes, asked), _has(self.no, asked)
        rest = re.sub("|".join(filter(None, (self.yes, self.no, *self.about))), "", asked)
        return is_yes if is_yes != is_no and not turning.search(rest) else None


def _has(pattern: str, text: str) -> bool:
    return bool(pattern and re.search(rf"(?<!\S)(?:{pattern})(?!\S)", text))


@cache
def points_in(path: Path) -> list[Point]:
    """A table named `patterns` gives what each `<name>` in the others stands for."""
    written = path.read_text(encoding="utf-8")
    for name, pattern in tomllib.loads(written).get("patterns", {}).items():
        written = written.replace(f"<{name}>", f"(?:{pattern})")
    return [Point(entry, **table) for entry, table in tomllib.loads(written).items() if entry != "patterns"]
