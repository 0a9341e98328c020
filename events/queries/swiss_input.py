"""A pod's players and results, as the plain values that pairing, standings and brackets take."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from django.db.models import Count, Max, Q, Sum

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


class Place(NamedTuple):
    player: Player
    standing: Standing


class DrawnCut(NamedTuple):
    cut: TopCut
    bracket: Bracket


def records_of(pod: Pod) -> Records:
    event, finished = pod.event, finished_swiss_rounds(pod)
    divisions = {name: playing_division(event, name) for name in ("", "junior", "senior", "masters")}
    players = pod.players.order_by("lot", "id").values_list(
        "id", "dropped_at", "division", "disqualified_at", "tardy"
    )
    entrants = [
        Entrant(str(id_), bool(dropped), divisions[division], bool(disqualified), tardy=tardy)
        for id_, dropped, division, disqualified, tardy in players
    ]
    matches = played(finished)
    if not event.is_paired_here:
        return Records(entrants, matches)
    plan = plan_of(pod)
    if plan.phase_one_rounds and len(finished) >= plan.phase_one_rounds:
        entrants = enter_phase_two(
            event.swiss,
            entrants,
            matches,
            phase_one_rounds=plan.phase_one_rounds,
            points_to_advance=plan.points_to_advance,
        )
    return Records(entrants, [*matches, *_missed(entrants, matches, len(finished))])


def finished_swiss_rounds(pod: Pod) -> list[Round]:
    """Up to the first that is still open."""
    rounds = list(pod.rounds.filter(is_cut=False))
    return rounds[: next((at for at, each in enumerate(rounds) if not each.is_finished), len(rounds))]


def played(rounds: Iterable[Round]) -> list[PlayedMatch]:
    """The finished matches, in no particular order. They are most of what a large event reads."""
    numbers, as_text = {round_.id: round_.number for round_ in rounds}, cache(str)
    matches = Match.objects.filter(round__in=numbers).exclude(outcome="").order_by()
    return [
        PlayedMatch(numbers[round_], as_text(first), as_text(second) if second else None, _OUTCOMES[outcome])
        for round_, first, second, outcome in matches.values_list("round", "first", "second", "outcome")
    ]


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
    """None where only the rounds themselves show how many there are."""
    is_known = pod.event.is_paired_here and not pod.event.until_undefeated and not pod.cuts.exists()
    return plan_of(pod).rounds if is_known else None


def cut_matches(pod: Pod) -> list[PlayedMatch]:
    in_cut = pod.rounds.filter(is_cut=True, published_at__isnull=False)
    return [match for match in played(in_cut) if match.outcome is not Outcome.TIE]


def brackets_of(pod: Pod) -> list[DrawnCut]:
    cuts = list(pod.cuts.all())
    results = cut_matches(pod) if cuts else []
    drawn = []
    for cut in cuts:
        seeds = [str(id_) if id_ else None for id_ in cut.seeds]
        gone = pod.players.filter(id__in=filter(None, cut.seeds), dropped_at__isnull=False)
        bracket = draw_bracket(
            pod.event.swiss,
            seeds,
            [match for match in results if match.first in seeds],
            third_place=pod.event.third_place_match,
            withdrawn=[str(player.id) for player in gone],
            disqualified=[str(player.id) for player in gone if _disqualified_in_time(player)],
        )
        drawn.append(DrawnCut(cut, bracket))
    return drawn


def _disqualified_in_time(player: Player) -> bool:
    """Not if they had dropped, and the bracket had gone on without them."""
    if not player.disqualified_at:
        return False
    since_leaving = (player.dropped_at, player.disqualified_at)
    return not Round.objects.filter(
        pod=player.pod_id, is_cut=True, published_at__range=since_leaving
    ).exists()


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
    by_pod = []
    for pod in pods_of(event):
        records = records_of(pod) if pod.pk else Records([], [])
        drawn = public_brackets_of(pod) if pod.pk else []
        if not (records.matches or drawn):
            continue
        rows = standings(event.swiss, *records, total_rounds=total_rounds(pod))
        if drawn:
            decided = [match for each in drawn for match in each.bracket.decisions()]
            qualifiers = [seed for each in drawn for seed in each.bracket.seeds]
            rows = final_standings(rows, decided if event.is_paired_here else cut_matches(pod), qualifiers)
            if not records.matches:
                rows = with_knockout_records(event.swiss, rows, cut_matches(pod))
        by_pod.append(rows)
    return merged_by_division(by_pod)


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
