"""Adding a season's nights up."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Finish(NamedTuple):
    """How one player did on one night, as that night's standings have it."""

    place: int
    match_points: int
    wins: int
    losses: int
    ties: int


@dataclass(frozen=True)
class Scoring:
    points_for_places: Sequence[int] | None = None
    """First place first. With None, a night is worth its match points."""
    best_nights: int | None = None
    points_for_attending: int = 0
    """For every night, whether or not it is among the best."""

    def score(self, finish: Finish) -> int:
        if self.points_for_places is None:
            return finish.match_points
        return self.points_for_places[finish.place - 1] if finish.place <= len(self.points_for_places) else 0


class Total(NamedTuple):
    place: int
    """Shared by everyone who is level on points."""
    person: int
    points: int
    counted: list[int]
    """The nights' scores, in the order of the nights."""
    left_out: list[int]
    wins: int
    losses: int
    ties: int

    @property
    def nights(self) -> int:
        return len(self.counted) + len(self.left_out)


def season_table(scoring: Scoring, finishes: Iterable[tuple[int, Finish]]) -> list[Total]:
    """Best first. Takes each finish, oldest first, with the number of the person who made it."""
    by_person = defaultdict(list)
    for person, finish in finishes:
        by_person[person].append(finish)
    totals = [_total(scoring, person, own) for person, own in by_person.items()]
    totals.sort(key=lambda total: (-total.points, -total.nights, total.person))
    places: dict[int, int] = {}
    return [each._replace(place=places.setdefault(each.points, at)) for at, each in enumerate(totals, 1)]


def _total(scoring: Scoring, person: int, finishes: list[Finish]) -> Total:
    scores = list(map(scoring.score, finishes))
    best = set(sorted(range(len(scores)), key=lambda night: -scores[night])[: scoring.best_nights])
    counted = [score for night, score in enumerate(scores) if night in best]
    left_out = [score for night, score in enumerate(scores) if night not in best]
    points = sum(counted) + scoring.points_for_attending * len(scores)
    _places, _points, wins, losses, ties = map(sum, zip(*finishes, strict=True))
    return Total(0, person, points, counted, left_out, wins, losses, ties)
