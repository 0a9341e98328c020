"""The record of what happened, a rule at a time."""

from typing import Generic, Literal, NamedTuple, TypeVar

BoardT = TypeVar("BoardT")
Player = Literal["A", "B"]
PLAYERS: tuple[Player, Player] = ("A", "B")

StepKind = Literal["rule", "fault", "judge", "reading"]
"""A rule applied, a rule broken, something a judge decided, or a choice between readings of the rules."""


def opponent(player: Player) -> Player:
    return "B" if player == "A" else "A"


def as_player(text: str) -> Player:
    """For text that a pattern has already limited to A or B."""
    return "A" if text.upper() == "A" else "B"


def count_of(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


class Breach(NamedTuple):
    """Why something is against the rules."""

    message: str
    source: str


class Step(NamedTuple, Generic[BoardT]):
    text: str
    source: str
    board: BoardT
    """As it stands after this step."""
    kind: StepKind = "rule"
    seen: str = ""
    """The hidden cards that this step showed, and to whom. No rewind can take that back."""
