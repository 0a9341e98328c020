"""Standings and the next round of a TOM file, by the same code that runs our own events."""

from collections import Counter
from dataclasses import dataclass

from events.swiss.cut import final_standings, merged_by_division, with_knockout_records
from events.swiss.divisions import Division, merge_pods, season_on
from events.swiss.pairing import NoLegalPairingError, pair_round
from events.swiss.records import Entrant, Pairing, PlayedMatch
from events.swiss.rules import swiss_rules
from events.swiss.standings import Standing, standings
from events.swiss.tables import number_tables
from events.tom.records import CATEGORIES, EventType, TdfError, TomEvent, TomPlayer, TomPod

RULES = swiss_rules("pokemon")
_TABLES_NAMED = 20


def division_of(event: TomEvent, player: TomPlayer, pod: TomPod | None = None) -> Division:
    if player.birth_year is not None:
        return season_on(event.start_date).division(player.birth_year)
    if pod is not None and len(CATEGORIES[pod.category]) == 1:
        return CATEGORIES[pod.category][0]
    raise TdfError(f"Player {player.id} has no birthdate, so their age division is unknown.")


def pod_entrants(event: TomEvent, pod: TomPod) -> list[Entrant]:
    """In the order of the file's list of players, which is TOM's last tiebreak."""
    members = set(pod.members)
    return [
        Entrant(
            player.id,
            dropped=player.dropped,
            division=division_of(event, player, pod),
            disqualified=player.disqualified,
            tardy=player.tardy,
        )
        for player in event.players
        if player.id in members
    ]


def pod_matches(pod: TomPod, *, elimination: bool = False) -> list[PlayedMatch]:
    """The finished matches of the Swiss rounds, or of the cut."""
    return [
        PlayedMatch(each.number, match.first, match.second, match.outcome)
        for each in pod.rounds
        if each.elimination == elimination
        for match in each.matches
        if match.outcome is not None
    ]


def event_standings(event: TomEvent) -> list[Standing]:
    """From the matches alone: Masters, then Seniors, then Juniors, each best first."""
    by_pod = []
    for pod in event.pods:
        cut = pod_matches(pod, elimination=True)
        rows = standings(RULES, pod_entrants(event, pod), pod_matches(pod))
        rows = final_standings(rows, cut, qualifiers(event, pod))
        by_pod.append(with_knockout_records(RULES, rows, cut) if pod.is_knockout else rows)
    return merged_by_division(by_pod)


def qualifiers(event: TomEvent, pod: TomPod) -> set[str | None]:
    cut = [each for each in pod.rounds if each.elimination]
    seated = {id_ for each in cut for match in each.matches for id_ in (match.first, match.second)}
    if len(cut) == 1:
        # While a play-in is the only round, the seeds who sit it out have no match yet.
        waiting = (each for each in event.players if (each.cut_seed or pod.is_knockout) and not each.dropped)
        seated |= {player.id for player in waiting}.intersection(pod.members)
    return seated


@dataclass(frozen=True, slots=True)
class PairedPod:
    label: str
    round: int
    pairings: list[Pairing]


def pair_next_round(event: TomEvent, seed: int, *, allow_rematches: bool = False) -> list[PairedPod]:
    """One more Swiss round for each pod, with table numbers running on from one pod to the next."""
    pods = [(pod, pod_entrants(event, pod)) for pod in event.pods or _first_pods(event)]
    if event.type is EventType.ELIMINATION or any(pod.is_knockout for pod in event.pods):
        message = "This is a single-elimination event, so there is no Swiss round to pair."
        raise NoLegalPairingError(message, rematches_would_help=False)
    for pod, _ in pods:
        _require_results(pod)
    playing = [(pod, entrants) for pod, entrants in pods if any(entrant.active for entrant in entrants)]
    if not playing:
        raise NoLegalPairingError("There are no players left to pair.", rematches_would_help=False)

    fixed = {player.id: player.fixed_table for player in event.players if player.fixed_table}
    taken: set[int] = set()
    paired = []
    for position, (pod, entrants) in enumerate(playing):
        number = 1 + max((each.number for each in pod.rounds if not each.elimination), default=0)
        try:
            pairings = pair_round(
                RULES,
                entrants,
                pod_matches(pod),
                seed * len(playing) + position,
                allow_rematches=allow_rematches,
                awarded_byes={player.id for player in event.players if player.awarded_byes >= number},
            )
        except NoLegalPairingError as error:
            raise NoLegalPairingError(
                f"{pod.label} pod, round {number}: {error}", rematches_would_help=error.rematches_would_help
            ) from None
        later_pods = (entrant for _, others in playing[position + 1 :] for entrant in others)
        reserved = {fixed[entrant.id] for entrant in later_pods if entrant.active and entrant.id in fixed}
        pairings = number_tables(pairings, fixed=fixed, taken=taken | reserved)
        taken.update(pairing.table for pairing in pairings if pairing.table)
        paired.append(PairedPod(pod.label, number, pairings))
    return paired


def _first_pods(event: TomEvent) -> list[TomPod]:
    """The pods that TOM would make for an event that is still in registration."""
    divisions = {player.id: division_of(event, player) for player in event.players if not player.dropped}
    return [
        TomPod(
            category=next(code for code, each in CATEGORIES.items() if set(pod) <= set(each)),
            flights=(tuple(id_ for id_, division in divisions.items() if division in pod),),
        )
        for pod in merge_pods(Counter(divisions.values()))
    ]


def _require_results(pod: TomPod) -> None:
    for each in pod.rounds:
        if tables := [str(match.table or "unnumbered") for match in each.open_matches]:
            more = f" and {len(tables) - _TABLES_NAMED} more" if len(tables) > _TABLES_NAMED else ""
            raise TdfError(
                f"Round {each.number} of the {pod.label} pod has no result yet at "
                f"{'table' if len(tables) == 1 else 'tables'} {', '.join(tables[:_TABLES_NAMED])}{more}."
            )
