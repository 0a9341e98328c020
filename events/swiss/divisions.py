"""Play! Pokémon's age divisions, and which of them share a pod."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from events.swiss.structure import Structure, StructureTable

PODS_SOURCE = "pokemon:tournament:5.2.1"
SMALLEST_POD = 6
SMALLEST_EVENT = 4


class Division(StrEnum):
    JUNIOR = "junior"
    SENIOR = "senior"
    MASTERS = "masters"


@dataclass(frozen=True, slots=True)
class Season:
    starts: date
    # The earliest birth year in each division.
    juniors_from: int
    seniors_from: int
    source: str
    # False where the years are carried over from the nearest published season.
    published: bool = True

    def division(self, birth_year: int) -> Division:
        if birth_year >= self.juniors_from:
            return Division.JUNIOR
        return Division.SENIOR if birth_year >= self.seniors_from else Division.MASTERS


# Oldest first. The 2027 season, and the change on 1 September, are second-hand; TOM's files agree.
SEASONS = (
    Season(date(2025, 9, 1), 2014, 2010, "pokemon:tournament:5.1.3"),
    Season(date(2026, 9, 1), 2015, 2011, "pokemon:tournament:5.1.3"),
)


def season_on(day: date) -> Season:
    """Outside the published seasons, the birth years move by one on each anniversary."""
    nearest = next((season for season in reversed(SEASONS) if season.starts <= day), SEASONS[0])
    starts = nearest.starts
    years = day.year - starts.year - ((day.month, day.day) < (starts.month, starts.day))
    if years == 0:
        return nearest
    starts = starts.replace(year=starts.year + years)
    return Season(starts, nearest.juniors_from + years, nearest.seniors_from + years, nearest.source, False)


def merge_pods(attendance: Mapping[Division, int]) -> list[tuple[Division, ...]]:
    """The divisions that play their Swiss rounds together, youngest first."""
    pods: list[list[Division]] = [[]]
    for division in Division:
        if sum(attendance[each] for each in pods[-1]) >= SMALLEST_POD:
            pods.append([])
        if attendance.get(division):
            pods[-1].append(division)
    # A short division joins the next one up, so only the oldest pod can still be short.
    if len(pods) > 1 and sum(attendance[each] for each in pods[-1]) < SMALLEST_POD:
        oldest = pods.pop()
        pods[-1] += oldest
    return [tuple(pod) for pod in pods if pod]


@dataclass(frozen=True, slots=True)
class PodPlan:
    divisions: tuple[Division, ...]
    # The Swiss rounds that the pod plays together.
    swiss: Structure
    # Each division cuts on its own; 0 is no cut.
    cuts: Mapping[Division, int]


def plan_pods(table: StructureTable, attendance: Mapping[Division, int]) -> list[PodPlan]:
    """The table counts players by division, so a shared pod plays the rounds of its largest."""
    plans = []
    for pod in merge_pods(attendance):
        sizes = [attendance[division] for division in pod]
        # Two tiny divisions in a pod of five or more are no round robin.
        players = max(*sizes, min(sum(sizes), SMALLEST_EVENT + 1))
        cuts = {division: table.for_attendance(attendance[division]).cut for division in pod}
        plans.append(PodPlan(pod, table.for_attendance(players), cuts))
    return plans
