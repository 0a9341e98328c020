"""A pod's players and results, as the plain values that pairing, standings and brackets take."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import cache
from itertools import chain, takewhile
from operator import attrgetter
from typing import NamedTuple

from django.db.models import Count, Max, Q, QuerySet, Sum

from events.models import Event, Match, Player, Pod, Round, TopCut
from events.queries.pod_plan import newcomers_of, plan_of, playing_division, pods_of
from events.swiss.arithmetic import Explainer
from events.swiss.bracket import Bracket, draw_bracket
from events.swiss.cut import final_standings, merged_by_division, with_knockout_records
from events.swiss.progress import enter_phase_two
from events.swiss.records import Entrant, Outcome, PlayedMatch
from events.swiss.standings import Ranking, Standing, standings

_OUTCOMES = {outcome.value: outcome for outcome in Outcome}


class Records(NamedTuple):
    entrants: list[Entrant]
    matches: list[PlayedMatch]
    """Of finished Swiss rounds."""


class _Member(NamedTuple):
    id: int
    dropped_at: datetime | None
    division: str
    disqualified_at: datetime | None
    tardy: bool


class Place(NamedTuple):
    player: Player
    standing: Standing


class DrawnCut(NamedTuple):
    cut: TopCut
    bracket: Bracket


def records_of(pod: Pod) -> Records:
    finished = finished_swiss_rounds(pod)
    return _records(pod, _members(pod.players.all())[pod.id], played(finished), len(finished))


def _members(players: QuerySet[Player]) -> defaultdict[int, list[_Member]]:
    """By pod."""
    members = defaultdict(list)
    for pod, *facts in players.order_by("lot", "id").values_list("pod", *_Member._fields):
        members[pod].append(_Member(*facts))
    return members


def _records(pod: Pod, members: list[_Member], matches: list[PlayedMatch], finished: int) -> Records:
    event = pod.event
    divisions = {name: playing_division(event, name) for name in ("", "junior", "senior", "masters")}
    entrants = [
        Entrant(str(id_), bool(dropped), divisions[division], bool(disqualified), tardy=tardy)
        for id_, dropped, division, disqualified, tardy in members
    ]
    if not event.is_paired_here:
        return Records(entrants, matches)
    plan = plan_of(pod)
    if plan.phase_one_rounds and finished >= plan.phase_one_rounds:
        entrants = enter_phase_two(
            event.swiss,
            entrants,
            matches,
            phase_one_rounds=plan.phase_one_rounds,
            points_to_advance=plan.points_to_advance,
        )
    return Records(entrants, [*matches, *_missed(entrants, matches, finished)])


def finished_swiss_rounds(pod: Pod) -> list[Round]:
    return _finished_swiss(pod.rounds.all())


def _finished_swiss(rounds: Iterable[Round]) -> list[Round]:
    """Up to the first that is still open."""
    return list(takewhile(attrgetter("is_finished"), (each for each in rounds if not each.is_cut)))


def played(rounds: Iterable[Round]) -> list[PlayedMatch]:
    """The finished matches, in no particular order. They are most of what a large event reads."""
    numbers = {round_.id: round_.number for round_ in rounds}
    return list(chain(*_by_round(Match.objects.filter(round__in=numbers), numbers).values()))


def _by_round(matches: QuerySet[Match], numbers: dict[int, int]) -> dict[int, list[PlayedMatch]]:
    """`numbers` has the number of each round that is wanted, by its id."""
    found: dict[int, list[PlayedMatch]] = {id_: [] for id_ in numbers}
    rows, as_text = matches.exclude(outcome="").order_by(), cache(str)
    for round_, first, second, outcome in rows.values_list("round", "first", "second", "outcome"):
        if round_ in found:
            sides = as_text(first), as_text(second) if second else None
            found[round_].append(PlayedMatch(numbers[round_], *sides, _OUTCOMES[outcome]))
    return found


def _missed(entrants: list[Entrant], matches: list[PlayedMatch], rounds: int) -> Iterator[PlayedMatch]:
    """A loss for each round that a late or returning player sat out."""
    appearances = Counter(match.first for match in matches) + Counter(match.second for match in matches)
    gaps: dict[str | None, set[int]] = {each.id: set() for each in entrants if appearances[each.id] < rounds}
    for match in matches:
        if match.first in gaps:
            gaps[match.first].add(match.round)
        if match.second in gaps:
            gaps[match.second].add(match.round)
    for entrant in entrants:
        if (present := gaps.get(entrant.id)) is not None:
            until = rounds if entrant.active else max(present, default=0)
            absent = (number for number in range(1, until + 1) if number not in present)
            yield from (PlayedMatch(number, entrant.id, None, Outcome.MISSED) for number in absent)


def pairing_digest(pod: Pod) -> str:
    """Changes with anything that the pod's next round would be paired from."""
    players = pod.event.players.filter(Q(pod=pod) | (Q(pod=None) & newcomers_of(pod))).order_by("id")
    facts = [
        "id",
        "dropped_at",
        "disqualified_at",
        "is_waiting",
        "division",
        "awarded_byes",
        "fixed_table",
        "tardy",
    ]
    results = Match.objects.filter(round__pod=pod, round__published_at__isnull=False)
    plan = plan_of(pod)
    state = (
        list(players.values_list(*facts)),
        players.filter(newcomers_of(pod)).count(),
        # Versions and ids only rise, so no change to the results leaves these three as they were.
        results.aggregate(Count("id"), Max("id"), Sum("version")),
        (plan.cuts, plan.phase_one_rounds, plan.points_to_advance, pod.event.third_place_match),
        (pod.table_ranges or pod.event.table_ranges, pod.event.uses_divisions),
    )
    return hashlib.sha256(repr(state).encode()).hexdigest()


def total_rounds(pod: Pod) -> int | None:
    return _total_rounds(pod, pod.cuts.exists())


def _total_rounds(pod: Pod, has_cut: bool) -> int | None:
    """None where only the rounds themselves show how many there are."""
    is_known = pod.event.is_paired_here and not pod.event.until_undefeated and not has_cut
    return plan_of(pod).rounds if is_known else None


def brackets_of(pod: Pod) -> list[DrawnCut]:
    if not (cuts := list(pod.cuts.all())):
        return []
    rounds = _published_cut(pod.rounds.all())
    gone = _members(pod.players.filter(dropped_at__isnull=False))[pod.id]
    return _brackets(pod.event, cuts, rounds, _decisive(played(rounds)), gone)


def _published_cut(rounds: Iterable[Round]) -> list[Round]:
    return [each for each in rounds if each.is_cut and each.published_at]


def _decisive(matches: Iterable[PlayedMatch]) -> list[PlayedMatch]:
    return [match for match in matches if match.outcome is not Outcome.TIE]


def _brackets(
    event: Event, cuts: list[TopCut], rounds: list[Round], results: list[PlayedMatch], members: list[_Member]
) -> list[DrawnCut]:
    drawn = []
    for cut in cuts:
        seeds = [str(id_) if id_ else None for id_ in cut.seeds]
        gone = [each for each in members if each.dropped_at and each.id in cut.seeds]
        bracket = draw_bracket(
            event.swiss,
            seeds,
            [match for match in results if match.first in seeds],
            third_place=event.third_place_match,
            withdrawn=[str(each.id) for each in gone],
            disqualified=[str(each.id) for each in gone if _disqualified_in_time(each, rounds)],
        )
        drawn.append(DrawnCut(cut, bracket))
    return drawn


def _disqualified_in_time(member: _Member, cut_rounds: list[Round]) -> bool:
    """Not if they had dropped, and the bracket had gone on without them."""
    left, out = member.dropped_at, member.disqualified_at
    if not (left and out):
        return False
    return not any(each.published_at and left <= each.published_at <= out for each in cut_rounds)


def matches_off_the_bracket(pod: Pod) -> set[frozenset[str]]:
    """The published matches of the cut that its brackets, as they now stand, do not have."""
    published = Match.objects.filter(round__pod=pod, round__is_cut=True, round__published_at__isnull=False)
    drawn = {frozenset((m.first, m.second)) for each in brackets_of(pod) for m in each.bracket.matches}
    return {frozenset(map(str, match.player_ids)) for match in published} - drawn


def public_brackets_of(pod: Pod) -> list[DrawnCut]:
    """Nothing while the cut is only a draft."""
    return brackets_of(pod) if pod.rounds.filter(is_cut=True, published_at__isnull=False).exists() else []


def ranking_of(event: Event) -> list[Standing]:
    """After each pod's last finished round, the oldest division first. Qualifiers rank by how far they go."""
    return rankings_of([event])[event.id]


def rankings_of(events: Iterable[Event]) -> dict[int, list[Standing]]:
    """Each event's ranking, by its id. Five queries serve one event or a whole season."""
    by_id = {event.id: event for event in events}
    pods = list(Pod.objects.filter(event__in=by_id))
    rounds, cuts = defaultdict(list), defaultdict(list)
    for round_ in Round.objects.filter(event__in=by_id):
        rounds[round_.pod_id].append(round_)
    for cut in TopCut.objects.filter(pod__event__in=by_id):
        cuts[cut.pod_id].append(cut)
    numbers = {each.id: each.number for each in chain(*rounds.values())}
    matches = _by_round(Match.objects.filter(round__event__in=by_id), numbers)
    members = _members(Player.objects.filter(event__in=by_id))
    by_pod: dict[int, list[list[Standing]]] = {id_: [] for id_ in by_id}
    for pod in pods:
        pod.event = by_id[pod.event_id]
        if pod.attendance:
            by_pod[pod.event_id].append(_ranking(pod, members[pod.id], rounds[pod.id], cuts[pod.id], matches))
    return {id_: merged_by_division(rows) for id_, rows in by_pod.items()}


def _ranking(
    pod: Pod,
    members: list[_Member],
    rounds: list[Round],
    cuts: list[TopCut],
    matches: dict[int, list[PlayedMatch]],
) -> list[Standing]:
    event, swiss, in_cut = pod.event, _finished_swiss(rounds), _published_cut(rounds)
    records = _records(pod, members, [match for each in swiss for match in matches[each.id]], len(swiss))
    results = _decisive(match for each in in_cut for match in matches[each.id])
    drawn = _brackets(event, cuts, in_cut, results, members) if in_cut else []
    if not (records.matches or drawn):
        return []
    rows = standings(event.swiss, *records, total_rounds=_total_rounds(pod, bool(cuts)))
    if not drawn:
        return rows
    decided = [match for each in drawn for match in each.bracket.decisions()]
    qualifiers = [seed for each in drawn for seed in each.bracket.seeds]
    rows = final_standings(rows, decided if event.is_paired_here else results, qualifiers)
    return rows if records.matches else with_knockout_records(event.swiss, rows, results)


def with_players(event: Event, rows: list[Standing]) -> list[Place]:
    few = len(rows) <= 500  # an event's worth of ids would pass SQLite's limit on parameters
    found = event.players.filter(id__in=[row.id for row in rows]) if few else event.players.all()
    players = {str(player.id): player for player in found}
    return [Place(players[row.id], row) for row in rows]


def standings_of(event: Event) -> list[Place]:
    return with_players(event, ranking_of(event))


def explainers_of(event: Event) -> dict[int | None, Explainer]:
    """By the id of each pod that has finished a round."""
    return {
        pod.id: Explainer(Ranking(event.swiss, *records, total_rounds=total_rounds(pod)))
        for pod in event.pods.all()
        if (records := records_of(pod)).matches
    }


def rounds_to_play(event: Event) -> int:
    """The Swiss rounds of the longest pod."""
    return max((plan_of(pod).rounds for pod in pods_of(event)), default=0)
