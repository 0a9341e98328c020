"""Working out who plays whom in a pod's next round, and where. Callers hold the event's lock."""

from dataclasses import replace

from django.core.exceptions import ValidationError

from events.models import Match, Pod, Round, Seat
from events.models.pod import division_name
from events.queries.pod_plan import plan_of
from events.queries.swiss_input import Records, brackets_of, records_of, total_rounds
from events.swiss.cut import CutError, select_cut
from events.swiss.pairing import NoLegalPairingError, pair_round
from events.swiss.records import Pairing
from events.swiss.standings import standings
from events.swiss.tables import TableError, number_tables, parse_table_ranges


def swiss_pairings(pod: Pod, number: int, seed: int, allow_rematches: bool) -> list[Pairing]:
    awarded = {str(id_) for id_ in pod.players.filter(awarded_byes__gte=number).values_list("id", flat=True)}
    try:
        return pair_round(
            pod.event.swiss, *records_of(pod), seed, allow_rematches=allow_rematches, awarded_byes=awarded
        )
    except NoLegalPairingError as error:
        raise ValidationError(str(error)) from None


def cut_pairings(pod: Pod) -> list[Pairing]:
    """The next matches of every division's bracket. The first call seeds them."""
    if not pod.cuts.exists():
        _seed_cuts(pod)
    return [
        replace(pairing, note=f"{division_name(cut.division)} {pairing.note}".strip())
        for cut, bracket in brackets_of(pod)
        for pairing in bracket.pairings()
    ]


def seat(round_: Round, pairings: list[Pairing], version: int) -> None:
    matches = Match.objects.bulk_create(
        Match(
            round_id=round_.id,
            table=pairing.table,
            first_id=int(pairing.first),
            second_id=int(pairing.second) if pairing.second else None,
            note=pairing.note,
            version=version,
            outcome=pairing.outcome or "",
        )
        for pairing in _at_tables(round_.pod, pairings)
    )
    add_seats(matches)


def add_seats(matches: list[Match]) -> None:
    Seat.objects.bulk_create(
        Seat(round_id=match.round_id, player_id=player_id, match_id=match.id)
        for match in matches
        for player_id in match.player_ids
    )


def _at_tables(pod: Pod, pairings: list[Pairing]) -> list[Pairing]:
    event = pod.event
    # A draft may be discarded or a round undone, so each other pod keeps the tables of its last two.
    held = [each for other in event.pods.exclude(id=pod.id) for each in other.rounds.reverse()[:2]]
    taken = {table for table in Match.objects.filter(round__in=held).values_list("table", flat=True) if table}
    fixed = {}
    for player in event.players.filter(fixed_table__isnull=False, dropped_at=None):
        if player.fixed_table and player.pod_id == pod.id:
            fixed[str(player.id)] = player.fixed_table
        elif player.fixed_table:
            taken.add(player.fixed_table)
    try:
        ranges = parse_table_ranges(pod.table_ranges or event.table_ranges)
        return number_tables(pairings, ranges=ranges, fixed=fixed, taken=taken)
    except TableError as error:
        raise ValidationError(str(error)) from None


def _seed_cuts(pod: Pod) -> None:
    """From the standings as the Swiss ended. Whoever has left since is a qualifier who withdrew."""
    rules, records = pod.event.swiss, records_of(pod)
    ended_at = pod.rounds.filter(is_cut=False).reverse()[0].finished_at
    withdrawn = {str(id_) for id_ in pod.players.filter(dropped_at__gt=ended_at).values_list("id", flat=True)}
    rows = standings(rules, *_before_leaving(records, withdrawn), total_rounds=total_rounds(pod))
    eliminated = {entrant.id for entrant in records.entrants if entrant.eliminated}
    for plan in plan_of(pod).cuts:
        own = [row for row in rows if row.division == plan.division and row.id not in eliminated]
        try:
            cut = select_cut(rules, own, plan.size, asymmetrical=plan.asymmetrical, withdrawn=withdrawn)
        except CutError:
            continue  # too few are left in this division; another may still have its cut
        seeds = [int(seed) if seed else None for seed in cut.seeds]
        pod.cuts.create(division=plan.division, seeds=seeds, notes=cut.notes)


def _before_leaving(records: Records, withdrawn: set[str]) -> Records:
    entrants = [
        replace(each, dropped=False, disqualified=False) if each.id in withdrawn else each
        for each in records.entrants
    ]
    return Records(entrants, records.matches)
