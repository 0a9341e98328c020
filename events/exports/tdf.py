"""An event as a TOM file."""

from collections import Counter, defaultdict
from dataclasses import replace

from django.core.exceptions import ValidationError
from django.db.models import Max, Min, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from events.models import Event, Match, Player, Pod, Round
from events.queries.next_step import is_over
from events.queries.pod_plan import entered, match_terms, plan_of, playing_division, pods_of
from events.queries.swiss_input import ranking_of, records_of
from events.services.mirror import latest_file
from events.services.tom_details import details_of
from events.swiss.bracket import seed_order
from events.swiss.divisions import Division
from events.swiss.records import Outcome
from events.tom import records as tom
from events.tom.writing import write_tdf

_MODES = {"challenge": "LEAGUECHALLENGE", "cup": "TCG1DAY", "championship": "TCGCHAMPIONSHIP"}
_MOST_NAMED = 10


def unknown_to_tom(event: Event) -> QuerySet[Player]:
    """TOM takes nobody without an ID and a year of birth."""
    return _to_export(event).filter(Q(official_id="") | Q(birth_year=None)).order_by("name")


def export_tdf(event: Event) -> bytes:
    """The roster until the event begins, and then every published round.

    A mirror gives back TOM's own file, with anyone who has registered here since.
    """
    if not event.profile.uses_tom:
        raise ValidationError(_("TOM does not run this game."))
    theirs = latest_file(event)
    mirrored = theirs if event.is_mirror else None
    known = {player.id for player in mirrored.players} if mirrored else set()
    if lacking := [player.label for player in unknown_to_tom(event) if player.official_id not in known]:
        message = _("TOM needs an ID and a year of birth for: %s.")
        raise ValidationError(
            message % (", ".join(lacking[:_MOST_NAMED]) + "…" * (len(lacking) > _MOST_NAMED))
        )
    if mirrored:
        added = [
            _player(each) for each in _players(event) if each.official_id not in known and not each.pod_id
        ]
        exported = replace(mirrored, players=(*mirrored.players, *added))
    else:
        exported = _whole_event(event, theirs)
    return write_tdf(exported, now=event.local_time(timezone.now()))


def _to_export(event: Event) -> QuerySet[Player]:
    return event.players.filter(
        entered(event) | Q(pod__isnull=False) if event.has_begun() else entered(event)
    )


def _players(event: Event) -> list[Player]:
    published = Q(seats__round__published_at__isnull=False)
    rounds = {"first_round": Min("seats__round__number", filter=published)}
    rounds["last_round"] = Max("seats__round__number", filter=published)  # type: ignore[assignment]
    return list(_to_export(event).annotate(**rounds).order_by("lot", "id"))


def _player(player: Player, seed: int | None = None, slot: int | None = None) -> tom.TomPlayer:
    family, comma, given = player.name.partition(",")
    if not comma:
        given, _space, family = player.name.rpartition(" ")
    return tom.TomPlayer(
        id=player.official_id,
        first_name=given.strip() or family.strip(),
        last_name=(given.strip() and family.strip()) or tom.NO_LAST_NAME,
        birth_year=player.birth_year,
        dropped_round=(vars(player)["last_round"] or 0) if player.dropped_at else None,
        disqualified=bool(player.disqualified_at),
        starter=vars(player)["first_round"] == 1,
        tardy=player.tardy,
        awarded_byes=player.awarded_byes,
        fixed_table=player.fixed_table,
        cut_seed=seed,
        bracket_slot=slot,
    )


def _whole_event(event: Event, earlier: tom.TomEvent | None) -> tom.TomEvent:
    players, pods = _players(event), pods_of(event)
    ids = {player.id: player.official_id for player in players}
    begun = pods if event.has_begun() else []
    seats = {
        cut.seeds[seed - 1]: (seed, slot)
        for pod in begun
        for cut in pod.cuts.all()
        for slot, seed in enumerate(seed_order(len(cut.seeds)), 1)
        if seed <= len(cut.seeds)
    }
    has_cut = any(plan_of(pod).cuts or (pod.pk and pod.cuts.exists()) for pod in pods)
    over = is_over(event)
    terms = Pod(event=event)
    return replace(
        earlier or _heading(event, pods),
        players=tuple(_player(player, *seats.get(player.id, ())) for player in players),
        cuts=tuple(sorted((cut for pod in begun for cut in _cuts(pod)), key=lambda cut: -cut.category)),
        pods=tuple(_pod(pod, ids) for pod in begun),
        standings=_places(event, players) if over else (),
        type=tom.EventType.SWISS_AND_CUT if has_cut else tom.EventType.SWISS,
        stage=tom.FINISHED_STAGE if over else tom.RUNNING_STAGE if begun else tom.REGISTRATION_STAGE,
        sanction_id=event.sanction_id,
        round_minutes=match_terms(terms, is_cut=False)["minutes"],
        cut_round_minutes=match_terms(terms, is_cut=True)["minutes"],
    )


def _heading(event: Event, pods: list[Pod]) -> tom.TomEvent:
    details = details_of(event)
    return tom.TomEvent(
        event.name,
        event.date,
        players=(),
        mode=_mode(event, pods),
        organiser_id=details["organiser_id"],
        organiser_name=details["organiser_name"],
        city=details["city"],
        country=details["country"],
    )


def _mode(event: Event, pods: list[Pod]) -> str:
    if event.format == "prerelease":
        return "PRERELEASE"
    if event.level == "championship" and any(plan_of(pod).phase_one_rounds for pod in pods):
        return "TCG2DAY"
    return _MODES.get(event.level, "CUSTOM")


def _division(player: Player) -> int:
    """TOM places everyone by age, even where we ran one field."""
    return _category([player.division or Division.MASTERS])


def _cuts(pod: Pod) -> list[tom.TomCut]:
    sizes = {each.division: each.size for each in plan_of(pod).cuts}
    sizes |= {cut.division: len(cut.seeds) for cut in pod.cuts.all()}
    played_for_third = pod.event.third_place_match and is_over(pod.event)
    counts = Counter(
        each or Division.MASTERS.value for each in pod.players.values_list("division", flat=True)
    )
    cuts = []
    for division, players in counts.items():
        size = sizes.get(playing_division(pod.event, division), 0)
        cuts.append(tom.TomCut(_category([division]), size, players, played_for_third and size >= 4))
    return cuts


def _category(divisions: list[str]) -> int:
    wanted = set(divisions or Division)
    return next(code for code, covered in tom.CATEGORIES.items() if wanted <= set(covered))


def _pod(pod: Pod, ids: dict[int, str]) -> tom.TomPod:
    rounds = pod.rounds.exclude(state=Round.State.DRAFT)
    matches = defaultdict(list)
    stored = Match.objects.filter(round__in=rounds).exclude(outcome=Outcome.MISSED, round__is_cut=False)
    for number, first, second, outcome, table in stored.values_list(
        "round__number", "first", "second", "outcome", "table"
    ):
        matches[number].append(
            tom.TomMatch(ids[first], ids.get(second), Outcome(outcome) if outcome else None, table)
        )
    for each in records_of(pod).matches:
        if each.outcome is Outcome.MISSED:
            matches[each.round].append(tom.TomMatch(ids[int(each.first)], None, Outcome.MISSED))
    return tom.TomPod(
        category=_category(pod.divisions),
        flights=(tuple(ids[id_] for id_ in pod.players.order_by("lot").values_list("id", flat=True)),),
        rounds=tuple(tom.TomRound(each.number, tuple(matches[each.number]), each.is_cut) for each in rounds),
        starting_table=min((each.table for each in matches[1] if each.table), default=1),
        third_place_match=pod.event.third_place_match,
    )


def _places(event: Event, players: list[Player]) -> tuple[tom.TomPlaces, ...]:
    """Two lists for each division, the oldest first: those who were placed, and the disqualified."""
    by_id = {str(player.id): player for player in players}
    ranked = [by_id[row.id] for row in ranking_of(event)]
    disqualified = [player for player in players if player.disqualified_at and player.pod_id]
    blocks = []
    for category in (_category([division]) for division in reversed(Division)):
        placed = [each.official_id for each in ranked if _division(each) == category]
        unplaced = tuple((each.official_id, None) for each in disqualified if _division(each) == category)
        blocks.append(tom.TomPlaces(category, tuple((id_, place) for place, id_ in enumerate(placed, 1))))
        blocks.append(tom.TomPlaces(category, unplaced, finished=False))
    return tuple(blocks)
