"""What a TOM file holds.

Each record keeps the element it was read from as `original`. Writing lays the record's fields over a copy of
it, so whatever we do not model (timestamps, options, tags from a newer TOM) goes back out as it came in.
"""

from dataclasses import dataclass, field
from datetime import date
from enum import IntEnum
from xml.etree.ElementTree import Element

from events.swiss.divisions import Division
from events.swiss.records import Outcome


class TdfError(ValueError):
    """The file cannot be used. The message names the cause."""


class EventType(IntEnum):
    ELIMINATION = 1
    SWISS = 2
    SWISS_AND_CUT = 3


# None is a match that is still open. Where two codes mean the same, the first is written.
OUTCOME_CODES: dict[int, Outcome | None] = {
    0: None,
    1: Outcome.FIRST_WINS,
    2: Outcome.SECOND_WINS,
    3: Outcome.TIE,
    4: Outcome.AWARDED_BYE,
    5: Outcome.BYE,
    8: Outcome.MISSED,
    10: Outcome.DOUBLE_LOSS,
    6: Outcome.DOUBLE_LOSS,
}
DELETED_MATCH = 9
DROPPED, DISQUALIFIED = 1, 2
# TOM wants a last name for everyone.
NO_LAST_NAME = "-"
REGISTRATION_STAGE, RUNNING_STAGE, FINISHED_STAGE = 1, 4, 5

CATEGORIES: dict[int, tuple[Division, ...]] = {
    0: (Division.JUNIOR,),
    1: (Division.SENIOR,),
    2: (Division.MASTERS,),
    8: (Division.JUNIOR, Division.SENIOR),
    9: (Division.SENIOR, Division.MASTERS),
    10: tuple(Division),
}


@dataclass(frozen=True, slots=True)
class TomRecord:
    original: Element | None = field(default=None, kw_only=True, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class TomPlayer(TomRecord):
    id: str
    first_name: str
    last_name: str
    birth_year: int | None
    # TOM records either the last round played or the next one.
    dropped_round: int | None = None
    disqualified: bool = False
    # Was there when round 1 was paired.
    starter: bool = False
    tardy: bool = False
    # Sits out this many opening rounds with a win.
    awarded_byes: int = 0
    fixed_table: int | None = None
    cut_seed: int | None = None
    # Counted from the top of the bracket.
    bracket_slot: int | None = None

    @property
    def name(self) -> str:
        return f"{self.first_name} {'' if self.last_name == NO_LAST_NAME else self.last_name}".strip()

    @property
    def dropped(self) -> bool:
        return self.dropped_round is not None or self.disqualified


@dataclass(frozen=True, slots=True)
class TomMatch(TomRecord):
    first: str
    second: str | None
    # None while the match is open.
    outcome: Outcome | None
    table: int | None = None


@dataclass(frozen=True, slots=True)
class TomRound(TomRecord):
    # Numbers run on from the Swiss into the cut.
    number: int
    matches: tuple[TomMatch, ...]
    elimination: bool = False

    @property
    def open_matches(self) -> list[TomMatch]:
        return [match for match in self.matches if match.outcome is None]


@dataclass(frozen=True, slots=True)
class TomPod(TomRecord):
    # A key of CATEGORIES.
    category: int
    # Player ids. Only a very large pod has more than one flight.
    flights: tuple[tuple[str, ...], ...]
    rounds: tuple[TomRound, ...] = ()
    starting_table: int | None = None
    third_place_match: bool = False

    @property
    def members(self) -> list[str]:
        return [id_ for flight in self.flights for id_ in flight]

    @property
    def is_knockout(self) -> bool:
        return bool(self.rounds) and all(each.elimination for each in self.rounds)

    @property
    def label(self) -> str:
        return "/".join(division.title() for division in CATEGORIES[self.category])


@dataclass(frozen=True, slots=True)
class TomPlaces:
    """One list in a finished file's standings: TOM's own result, which we never compute from."""

    category: int
    # Player id and place. Those who did not finish may have no place.
    places: tuple[tuple[str, int | None], ...]
    finished: bool = True


@dataclass(frozen=True, slots=True)
class TomCut(TomRecord):
    """A division's top cut, as planned."""

    category: int
    # Zero for none.
    size: int
    players: int
    third_place_paired: bool = False


@dataclass(frozen=True, slots=True)
class TomEvent(TomRecord):
    """With only the first three fields, this is a roster for TOM to start an event from."""

    name: str
    start_date: date
    # In TOM's order, which is its last tiebreak.
    players: tuple[TomPlayer, ...]
    pods: tuple[TomPod, ...] = ()
    standings: tuple[TomPlaces, ...] = ()
    type: EventType = EventType.SWISS
    stage: int = REGISTRATION_STAGE
    mode: str = "LEAGUECHALLENGE"
    game_type: str = "TRADING_CARD_GAME"
    sanction_id: str = ""
    city: str = ""
    state: str = ""
    country: str = ""
    organiser_id: str = ""
    organiser_name: str = ""
    round_minutes: int = 0
    cut_round_minutes: int = 0
    cuts: tuple[TomCut, ...] = ()
