"""What a check finds."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, NamedTuple, TypeVar

from cards.catalogue.card import Card

CardT = TypeVar("CardT", bound=Card, covariant=True)


class Severity(StrEnum):
    ERROR = "error"
    UNVERIFIED = "unverified"
    NOTE = "note"


class Verdict(StrEnum):
    LEGAL = "legal"
    ILLEGAL = "illegal"
    UNVERIFIED = "unverified"
    UNREADABLE = "unreadable"


# With one of these, there was no list to judge.
UNREADABLE_CODES = frozenset({"unreadable-list", "wrong-game"})


class Fix(NamedTuple):
    """What the player may have meant. It is offered, never applied."""

    label: str
    text: str
    """The whole line to put in place of theirs."""


class Finding(NamedTuple):
    code: str
    severity: Severity
    message: str
    source: str
    line: int | None = None
    subject: str = ""
    """What it is about, such as a card's name. It stays the same when the list is reordered."""
    fixes: tuple[Fix, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.code}:{self.subject}"

    def as_json(self) -> dict[str, Any]:
        return {**self._asdict(), "fixes": [fix._asdict() for fix in self.fixes]}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Finding":
        fixes = tuple(Fix(**fix) for fix in data["fixes"])
        return cls(**{**data, "severity": Severity(data["severity"]), "fixes": fixes})


class Entry(NamedTuple, Generic[CardT]):
    """A card line of the list."""

    line: int
    count: int  # type: ignore[assignment]  # shadows tuple.count
    written: str
    card: CardT | None
    candidates: tuple[CardT, ...] = ()
    """Where the card is not identified but its name is: every card that it could be."""
    names_printing: bool = False
    """The line gives this very printing, and not only a name."""


class Row(NamedTuple):
    """A pile of cards, as a judge lays the deck out to count it."""

    group: str
    count: int  # type: ignore[assignment]  # shadows tuple.count
    name: str
    set: str | None
    number: str | None
    code: str = ""
    card_id: str | None = None
    tone: str = "unknown"
    remark: str = ""


@dataclass(frozen=True)
class Report:
    total: int
    """Of the main deck."""
    rows: tuple[Row, ...]
    findings: tuple[Finding, ...]

    @property
    def verdict(self) -> Verdict:
        return verdict_of(self.findings)


def verdict_of(findings: Iterable[Finding]) -> Verdict:
    standing = [finding for finding in findings if finding.severity != Severity.NOTE]
    if any(finding.code in UNREADABLE_CODES for finding in standing):
        return Verdict.UNREADABLE
    if any(finding.severity == Severity.ERROR for finding in standing):
        return Verdict.ILLEGAL
    return Verdict.UNVERIFIED if standing else Verdict.LEGAL
