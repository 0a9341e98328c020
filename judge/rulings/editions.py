"""Sections that a later edition has renumbered. Source ids keep the older number."""

import tomllib
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

OLDER_WORDS, NEWER_WORDS = ("january", "jan"), ("september", "sept", "sep")
"""What people type beside a number to say which edition they mean."""


@dataclass(frozen=True)
class Renumbering:
    starts: date
    number: str
    """Empty where it is not known."""
    is_inferred: bool

    def __str__(self) -> str:
        since = f"{self.starts:%b %Y}"
        if not self.number:
            return f"number unknown since {since}"
        return f"{self.number} since {since}, {'inferred ' * self.is_inferred}second-hand"


@cache
def renumberings() -> dict[str, Renumbering]:
    """By source id."""
    editions = tomllib.loads((Path(__file__).parent / "digest" / "editions.toml").read_text("utf-8"))
    return {
        f"{document}:{older}": Renumbering(edition["starts"], newer.rstrip("*"), newer.endswith("*"))
        for document, edition in editions.items()
        for older, newer in edition["sections"].items()
    }
