"""Making an event match a TOM file, without losing what was recorded here. The caller holds the lock."""

from collections import Counter, defaultdict
from dataclasses import replace

from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _

from events.models import Event, Player, Pod, Round, TomEntry
from events.models.play import MAX_MINUTES, MAX_ROUNDS
from events.queries.swiss_input import records_of
from events.services.attendance import add_players
from events.services.erased import tom_id
from events.services.outside_rounds import OutsideMatch, mirror_round
from events.services.rounds import hide_rounds
from events.services.tom_entries import check_entries
from events.services.versions import note_field
from events.spreadsheets.cells import MAX_ID_LENGTH, MAX_NAME_LENGTH, name_key, tidy_name
from events.swiss.standings import standings
from events.swiss.tables import LAST_TABLE
from events.tom.records import CATEGORIES, TomEvent, TomPlayer, TomPod, TomRound
from events.tom.swiss import division_of, qualifiers
from foundation.accounts.models import User
from foundation.audit.log import record

MIRRORED = (
    *("official_id", "birth_year", "division", "pod_id", "lot", "is_waiting", "is_expected"),
    *("dropped_at", "disqualified_at", "tardy", "awarded_byes", "fixed_table"),
)
_ON_FORMS = ("official_id", "birth_year", "tardy", "awarded_byes", "fixed_table")


def mirror_event(actor: User, event: Event, tom: TomEvent) -> None:
    for name, minutes in (("round_minutes", tom.round_minutes), ("cut_minutes", tom.cut_round_minutes)):
        if getattr(event, name) is None and 0 < minutes <= MAX_MINUTES:
            setattr(event, name, minutes)
    event.third_place_match = any(pod.third_place_match for pod in tom.pods)
    event.save()
    event.rounds.filter(state=Round.State.DRAFT).delete()

    pods = _pods(event, tom)
    ids = _players(actor, event, tom, pods)
    kept = [
        mirror_round(
            actor, pod, each.number, _matches(each, ids), is_cut=each.elimination, results_from="TOM"
        ).id
        for pod, tom_pod in pods
        for each in tom_pod.rounds
        if each.matches
    ]
    hide_rounds(event.rounds.exclude(id__in=kept))
    for pod, tom_pod in pods:
        _cuts(pod, {str(ids[id_]) for id_ in qualifiers(tom, tom_pod) if id_})
    check_entries(event, {ids[player.id]: player for player in tom.players})


def _pods(event: Event, tom: TomEvent) -> list[tuple[Pod, TomPod]]:
    """A stored pod is known by its divisions, so it keeps its rounds when TOM lists them in another order."""
    players = {player.id: player for player in tom.players}
    erased = {tom_id(player): player.division for player in event.players.exclude(erased_at=None)}

    def division(id_: str, tom_pod: TomPod) -> str:
        if id_ in erased:  # the stored file has no birthdate for them
            return erased[id_] or CATEGORIES[tom_pod.category][-1].value
        return division_of(tom, players[id_], tom_pod).value

    spare = list(event.pods.all())
    last_number = spare[-1].number if spare else 0
    paired = []
    for tom_pod in (each for each in tom.pods if each.members):
        covers = set(CATEGORIES[tom_pod.category])
        same = [each for each in spare if covers.intersection(each.divisions)]
        pod = next(iter(same or [each for each in spare if not each.divisions]), None)
        if pod:
            spare.remove(pod)
        else:
            pod = Pod(event=event, number=(last_number := last_number + 1))
        pod.attendance = dict(Counter(division(id_, tom_pod) for id_ in tom_pod.members))
        pod.save()
        paired.append((pod, tom_pod))
    event.pods.filter(id__in=[pod.id for pod in spare]).update(attendance={})
    return paired


def _players(actor: User, event: Event, tom: TomEvent, pods: list[tuple[Pod, TomPod]]) -> dict[str, int]:
    """Finds or adds each of TOM's players. Returns our ids by TOM's."""
    ours = list(event.players.all())
    before = {player.id: [getattr(player, name) for name in MIRRORED] for player in ours}
    by_id = {tom_id(player): player for player in ours}
    their_ids, unmatched = {each.id for each in tom.players}, defaultdict(list)
    for player in ours:
        player.pod = None
        if tom_id(player) not in their_ids and not player.erased_at:
            unmatched[name_key(player.name)].append(player)
    names = Counter(name_key(_name(each)) for each in tom.players if each.id not in by_id)
    pod_of = {id_: pair for pair in pods for id_ in pair[1].members}
    decided_here = set(
        event.tom_entries.exclude(state=TomEntry.State.WITHDRAWN).values_list("player", "kind")
    )

    found = {}
    for position, theirs in enumerate(tom.players):
        name = _name(theirs)
        alike = unmatched[name_key(name)] if names[name_key(name)] == 1 else []
        player = by_id.get(theirs.id) or _same_person(theirs, alike) or Player(event=event, name=name)
        if tom_id(player) not in ("", theirs.id):
            record(
                actor,
                "player.changed",
                event.scope,
                player=player.id,
                before={"official_id": player.official_id},
            )
        _copy_details(theirs, player, {kind for kind in TomEntry.Kind if (player.id, kind) in decided_here})
        player.lot = position  # TOM's order is its last tiebreak
        if theirs.id in pod_of:
            player.pod, tom_pod = pod_of[theirs.id]
            player.division = player.division if player.erased_at else division_of(tom, theirs, tom_pod).value
        found[theirs.id] = player
    changed = [each for each in ours if before[each.id] != [getattr(each, name) for name in MIRRORED]]
    Player.objects.bulk_update(changed, MIRRORED, batch_size=50)
    for player in changed:
        for name, value in zip(MIRRORED, before[player.id], strict=True):
            if name in _ON_FORMS and getattr(player, name) != value:
                note_field(actor, event, player, name, is_private=True)
    add_players(event, [player for player in found.values() if not player.id], within_cap=False)
    return {their_id: player.id for their_id, player in found.items()}


def _same_person(theirs: TomPlayer, namesakes: list[Player]) -> Player | None:
    """The only one who gave no ID, or else the only one whose mistyped ID has been put right in TOM."""
    alike = [each for each in namesakes if not each.official_id] or [
        each
        for each in namesakes
        if each.birth_year and each.birth_year == theirs.birth_year and not each.dropped_at
    ]
    return alike[0] if len(alike) == 1 else None


def _name(player: TomPlayer) -> str:
    return tidy_name(player.name)[:MAX_NAME_LENGTH].strip() or player.id


def _copy_details(theirs: TomPlayer, player: Player, decided_here: set[TomEntry.Kind]) -> None:
    if len(theirs.id) > MAX_ID_LENGTH:
        raise ValidationError(_("The ID %s in that file is too long.") % theirs.id[:40])
    if not player.erased_at:
        player.official_id = theirs.id
        player.birth_year = theirs.birth_year or player.birth_year
        player.division = player.division_by_age()
        if theirs.fixed_table and theirs.fixed_table <= LAST_TABLE:
            player.fixed_table = theirs.fixed_table
    player.is_waiting = player.is_expected = False
    player.tardy = player.tardy or theirs.tardy
    player.awarded_byes = min(max(theirs.awarded_byes, 0), MAX_ROUNDS)
    now = timezone.now()
    is_disqualified = theirs.disqualified or TomEntry.Kind.DISQUALIFICATION in decided_here
    player.disqualified_at = (player.disqualified_at or now) if is_disqualified else None
    has_left = is_disqualified or theirs.dropped or TomEntry.Kind.DROP in decided_here
    player.dropped_at = (player.dropped_at or now) if has_left else None


def _matches(round_: TomRound, ids: dict[str, int]) -> list[OutsideMatch]:
    """Our pages find a match by its table, so one that TOM left without its own is given a spare number."""
    last = max(match.table or 0 for match in round_.matches)
    used: set[int | None] = {None}
    matches = []
    for match in round_.matches:
        if match.second and match.table in used:
            match = replace(match, table=(last := last + 1))
        table = match.table if match.second else None
        used.add(table)
        matches.append(OutsideMatch(table, ids[match.first], ids.get(match.second or ""), match.outcome))
    return matches


def _cuts(pod: Pod, qualified: set[str]) -> None:
    """TOM seeds a cut in Swiss order, so its qualifiers are all that we need."""
    pod.cuts.all().delete()
    seeds = defaultdict(list)
    if qualified:
        entrants, matches = records_of(pod)
        for row in standings(
            pod.event.swiss, [replace(each, disqualified=False) for each in entrants], matches
        ):
            if row.id in qualified:
                seeds[row.division].append(int(row.id))
    for division, players in seeds.items():
        if len(players) >= 2:
            pod.cuts.create(division=division, seeds=players)
