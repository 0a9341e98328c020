"""What Ask gives back, whichever part of it answered."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from cards.catalogue.card import Card
from judge.rulings.library import Entry

Kind = Literal["engine", "penalty", "legality", "rule", "none"]
Verdict = Literal["yes", "no"]


class Assumption(NamedTuple):
    """Something that the question left unsaid. Asking again with `key` set to another choice changes it."""

    text: str
    key: str = ""
    others: tuple[tuple[str, str], ...] = ()
    """Each other choice, as its value and its label."""


class Changer(NamedTuple):
    """A card that changes what another does."""

    card: Card
    sentence: str
    source: str


@dataclass(frozen=True)
class Answer:
    kind: Kind
    text: str
    """Says what happens, and can be read without the question."""
    verdict: Verdict | None = None
    """To the question as it was put. None where it asks for no yes or no, or its sense is in doubt."""
    sources: tuple[str, ...] = ()
    """The one that decides comes first."""
    assumed: tuple[Assumption, ...] = ()
    steps: tuple[str, ...] = ()
    """How the engine got there, or what puts the table right."""
    cautions: tuple[str, ...] = ()
    """What the answer rests on that no rule or check stands behind."""
    rulings: tuple[Entry, ...] = ()
    """Published rulings on the same cards, which outrank the engine."""
    dispute: str | None = None
    """A dispute file that replays an engine's answer."""
    penalty: str | None = None
    infraction: str | None = None
    """The id of the penalty table's row, or of its infraction where the row is not settled."""

    def as_json(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "answer": self.text,
            "verdict": self.verdict,
            "penalty": self.penalty,
            "infraction": self.infraction,
            "assumed": [assumption.text for assumption in self.assumed],
            "steps": list(self.steps),
            "cautions": list(self.cautions),
            "sources": list(self.sources),
            "dispute": self.dispute,
        }


def verdict_of(is_so: bool | None) -> Verdict | None:
    return None if is_so is None else "yes" if is_so else "no"


def declined(reason: str) -> Answer:
    return Answer("none", reason)
