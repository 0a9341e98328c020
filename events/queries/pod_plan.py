"""Who plays in which pod, and for how long: the game's tables, under whatever the organiser has set."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet

from events.models import AgeDivision, Event, Player, Pod
from events.swiss.divisions import Division, merge_pods, plan_pods
from events.swiss.structure import Structure


class CutPlan(NamedTuple):
    division: str
    size: int
    asymmetrical: bool


@dataclass(frozen=True)
class Plan:
    rounds: int
    """Every Swiss round, of both phases."""
    phase_one_rounds: int
    """Zero where there is only one phase."""
    points_to_advance: int
    cuts: list[CutPlan]
    round_robin: bool
    note: str


def entered(event: Event) -> Q:
    """The players who are to be paired."""
    ready = Q(is_waiting=False, is_expected=False, dropped_at=None)
    return ready & Q(checked_in_at__isnull=False) if event.uses_check_in else ready


def playing_division(event: Event, division: str) -> str:
    """A player whose age is unknown plays with the adults."""
    return (division or AgeDivision.MASTERS.value) if event.uses_divisions else ""


def head_count(event: Event, players: QuerySet[Player]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for division, count in players.values_list("division").annotate(Count("id")):
        counts[playing_division(event, division)] += count
    return counts


def pods_of(event: Event) -> list[Pod]:
    """Until a round is published these follow the attendance, and are not always stored."""
    stored = list(event.pods.all())
    if not event.is_paired_here or event.has_begun():
        return [pod for pod in stored if pod.attendance]
    counts = head_count(event, event.players.filter(entered(event)))
    attendance: list[dict[str, int]] = [dict(counts)]
    if event.uses_divisions and counts:
        merged = merge_pods(Counter({Division(name): count for name, count in counts.items()}))
        attendance = [{division.value: counts[division] for division in pod} for pod in merged]
    by_number = {pod.number: pod for pod in stored}
    pods = []
    for number, starters in enumerate(attendance, start=1):
        pod = by_number.get(number)
        if pod is None or pod.attendance.keys() != starters.keys():
            pod = Pod(event=event, number=number)
        pod.attendance = starters
        pods.append(pod)
    return pods


def newcomers_of(pod: Pod) -> Q:
    """Those who belong in this pod. A division that had nobody at the start joins the next one up."""
    event = pod.event
    if not pod.divisions:
        return entered(event)
    pods = list(event.pods.all())
    return entered(event) & Q(
        division__in=[each for each in ("", *AgeDivision.values) if home_of(each, pods) == pod]
    )


def home_of(division: str, pods: list[Pod]) -> Pod:
    """Which of an event's pods a player of this division joins."""
    ages = AgeDivision.values
    older = set(ages[ages.index(division or AgeDivision.MASTERS) :])
    return next((each for each in pods if older.intersection(each.divisions)), pods[-1])


def plan_of(pod: Pod) -> Plan:
    event, row = pod.event, _table_row(pod)
    rounds = pod.planned_rounds or event.planned_rounds or row.total_rounds
    phase_one = _first_set(event.phase_one_rounds, row.rounds if row.phase_two_rounds else 0)
    points = event.points_to_advance or row.points_to_advance or 0
    cuts = []
    for division, players in pod.attendance.items():
        own = event.structure_table.for_attendance(players)
        asymmetrical = own.asymmetrical if event.asymmetrical_cut is None else event.asymmetrical_cut
        if size := _first_set(pod.cut_sizes.get(division), event.cut_size, own.cut):
            cuts.append(CutPlan(division, size, asymmetrical))
    return Plan(
        rounds=rounds,
        phase_one_rounds=phase_one if points and phase_one < rounds else 0,
        points_to_advance=points,
        cuts=cuts,
        round_robin=row.round_robin and rounds == row.rounds and not event.until_undefeated,
        note=row.note if rounds == row.total_rounds else "",
    )


def match_terms(pod: Pod, is_cut: bool) -> dict[str, int]:
    """A new round's best-of and clock."""
    event = pod.event
    if is_cut:
        best_of = event.cut_best_of or event.swiss.cut.best_of
        minutes = [event.cut_minutes]
    else:
        best_of = pod.best_of or event.best_of
        minutes = [pod.round_minutes, event.round_minutes]
    return {"best_of": best_of, "minutes": _first_set(*minutes, event.profile.round_minutes[best_of])}


def _table_row(pod: Pod) -> Structure:
    table = pod.event.structure_table
    if len(pod.divisions) > 1:
        attendance = Counter({Division(name): count for name, count in pod.attendance.items()})
        return max((each.swiss for each in plan_pods(table, attendance)), key=lambda row: row.total_rounds)
    return table.for_attendance(max(sum(pod.attendance.values()), 2))


def _first_set(*choices: int | None) -> int:
    """Zero is a choice: no cut, no clock."""
    return next((choice for choice in choices if choice is not None), 0)
