"""Who is in an event and what has been played: the input to pairing and standings."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

# No event comes near this. It bounds the common denominator of the tiebreaks.
MAX_ROUNDS = 100


class Outcome(StrEnum):
    FIRST_WINS = "first"
    SECOND_WINS = "second"
    TIE = "tie"
    DOUBLE_LOSS = "double-loss"
    BYE = "bye"
    AWARDED_BYE = "awarded-bye"
    MISSED = "missed"


class Seat(StrEnum):
    FIRST = "first"
    SECOND = "second"


class Result(StrEnum):
    """An outcome as one of the players sees it."""

    WIN = "win"
    LOSS = "loss"
    TIE = "tie"
    BYE = "bye"
    AWARDED_BYE = "awarded-bye"
    MISSED = "missed"


# The result for the first seat, then for the second if the outcome has one.
RESULTS: dict[Outcome, tuple[Result, Result | None]] = {
    Outcome.FIRST_WINS: (Result.WIN, Result.LOSS),
    Outcome.SECOND_WINS: (Result.LOSS, Result.WIN),
    Outcome.TIE: (Result.TIE, Result.TIE),
    Outcome.DOUBLE_LOSS: (Result.LOSS, Result.LOSS),
    Outcome.BYE: (Result.BYE, None),
    Outcome.AWARDED_BYE: (Result.AWARDED_BYE, None),
    Outcome.MISSED: (Result.MISSED, None),
}
WINS = frozenset({Result.WIN, Result.BYE, Result.AWARDED_BYE})


@dataclass(frozen=True, slots=True)
class Entrant:
    id: str
    dropped: bool = False
    # Divisions that share a pod are paired and calculated together, and placed apart.
    division: str = ""
    disqualified: bool = False
    # Played all of phase one and did not advance, which is not a drop.
    eliminated: bool = False
    # Has a loss for tardiness. A missed round alone does not imply this.
    tardy: bool = False

    @property
    def active(self) -> bool:
        return not (self.dropped or self.disqualified or self.eliminated)


@dataclass(frozen=True, slots=True)
class PlayedMatch:
    round: int
    first: str
    second: str | None
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Pairing:
    table: int | None
    first: str
    second: str | None
    note: str = ""
    # The result of a pairing that needs no play: BYE or AWARDED_BYE.
    outcome: Outcome | None = None


class InvalidRecordsError(ValueError):
    """The entrants and matches contradict each other."""


def positions(entrants: Sequence[Entrant]) -> dict[str, int]:
    """Each entrant's index, by id."""
    found = {entrant.id: position for position, entrant in enumerate(entrants)}
    if len(found) != len(entrants):
        twice = next(each.id for position, each in enumerate(entrants) if found[each.id] != position)
        raise InvalidRecordsError(f"Player {twice} is entered twice.")
    return found


def invalid_match(match: PlayedMatch, entered: dict[str, int]) -> InvalidRecordsError:
    """Say what is wrong with a match that could not be tallied."""
    for player in (match.first, match.second):
        if player is not None and player not in entered:
            return InvalidRecordsError(f"Round {match.round} names player {player}, who is not entered.")
    if match.first == match.second:
        return InvalidRecordsError(f"Round {match.round} pairs player {match.first} with themself.")
    opponent = "no opponent" if match.second is None else "an opponent"
    return InvalidRecordsError(
        f"In round {match.round}, player {match.first} has {opponent} but the outcome '{match.outcome}'."
    )
