"""One language of Live's. In a shape, P, Q and R are handles: the player, the target's owner, and anyone."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from judge.engine.pokemon.live.events import Kind

Shape = tuple[str, Kind, str]
"""A cue that the line must hold, which saves compiling its pattern; its kind; and the pattern."""
SLOTS = {
    "C": "(?P<card>.{1,100}?)",
    "S": "(?P<subject>.{1,100}?)",
    "T": "(?P<target>.{1,100}?)",
    "X": "(?P<word>.{1,100}?)",
    "MOVE": "(?P<word>.{1,100})",
    "N": "(?P<number>[0-9]{1,5})",
    "FLIPS": "(?P<word>[0-9]{1,3})",
    "ANY": ".{1,200}?",
}


class Language(NamedTuple):
    name: str
    heading: str
    hand: str
    """The pattern of an opening hand's line, after the handle. This and the next three have no slots."""
    toss: str
    turn: str
    tiebreaker: str
    concession: str
    shapes: Sequence[Shape]
    """The first that fits is taken."""
    slots: Mapping[str, str]
    words: Mapping[str, str]
    """Places, conditions and the like, in the reader's own terms."""
    energy_types: Mapping[str, str] = {}
    """Where Live names Basic Energy otherwise than the cards do."""


def uncued(*shapes: tuple[Kind, str]) -> list[Shape]:
    return [("", kind, pattern) for kind, pattern in shapes]


def one_of(group: str, *words: str) -> str:
    return f"(?P<{group}>{'|'.join(words)})"


def counted(many: str, one: str, otherwise: str = "") -> str:
    """A number and its noun, or the words for one, or a card's name."""
    return rf"(?:(?P<number>[0-9]{{1,3}}) {many}|(?P<one>{one}){otherwise and f'|{otherwise}'})"
