"""Pairings pasted from another program, so that the clock and the judges' tools have tables."""

from collections import defaultdict

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from events.models import Event, PairedIn, Player, Pod, Round, Seat
from events.models.play import MAX_ROUNDS
from events.permissions import May, require
from events.queries.pod_plan import head_count
from events.services.attendance import add_players
from events.services.locking import lock
from events.services.outside_rounds import OutsideMatch, mirror_round
from events.services.pasted_pods import Sections, by_pod
from events.spreadsheets.cells import SheetError, name_key
from events.spreadsheets.pairings import PastedPairing, read_pairings
from events.swiss.records import Outcome
from foundation.accounts.models import User
from foundation.audit.log import record

_MOST_NAMED = 10


@transaction.atomic
def paste_pairings(actor: User, event: Event, number: int, data: bytes, add_unknown: bool = False) -> Round:
    """Publishes the round, or updates it in place, for each pod that the pairings name. Gives the first's.

    Names that nobody here has need `add_unknown`.
    """
    require(actor, event, May.RUN_ROUNDS)
    event = lock(event)
    if event.paired_in != PairedIn.ELSEWHERE:
        raise ValidationError(_("Pairings can be pasted only where the event is paired in another program."))
    last = event.rounds.last()
    if not 1 <= number <= (most := min(last.number + 1 if last else 1, MAX_ROUNDS)):
        raise ValidationError({"number": _("Give a round from 1 to %d.") % most})
    try:
        pairings = read_pairings(data)
    except SheetError as error:
        raise ValidationError(str(error)) from None

    ids = _identify(event, pairings, add_unknown or not event.players.exists())
    sections: Sections = defaultdict(list)
    for each in pairings:
        sections[each.section].append(
            OutsideMatch(each.table, ids[name_key(each.first)], ids[name_key(each.second)], None)
            if each.second
            else OutsideMatch(None, ids[name_key(each.first)], None, Outcome.BYE)
        )
    pods = by_pod(event, sections)
    rounds = [_publish(actor, pod, number, matches) for pod, matches in pods.items()]
    record(actor, "round.pasted", event.scope, round=number, tables=sum(map(len, pods.values())))
    return rounds[0]


def _publish(actor: User, pod: Pod, number: int, matches: list[OutsideMatch]) -> Round:
    event, last = pod.event, pod.rounds.last()
    if last and number > last.number + 1:
        message = _("%(pod)s has only reached round %(last)d. Paste its pairings on their own.")
        raise ValidationError({"number": message % {"pod": str(pod) or _("One pod"), "last": last.number}})
    round_ = mirror_round(actor, pod, number, matches)
    seated = Exists(Seat.objects.filter(player=OuterRef("id"), round__pod=pod))
    pod.players.exclude(seated).update(pod=None)
    event.players.filter(seated).update(pod=pod, is_waiting=False, is_expected=False)
    pod.attendance = dict(head_count(event, pod.players.all()))
    pod.save()
    return round_


def _identify(event: Event, pairings: list[PastedPairing], add_unknown: bool) -> dict[str, int]:
    """The player that each name or ID stands for, by its key."""
    known = defaultdict(set)
    for player in event.players.all():
        for key in (player.name, player.label, player.official_id):
            known[name_key(key)].add(player.id)
    # A match between two divisions is listed under both.
    tables = {
        (each.table, frozenset(map(name_key, filter(None, (each.first, each.second))))): each
        for each in pairings
    }
    written = [(each.row, name) for each in tables.values() for name in (each.first, each.second) if name]
    unknown = {name_key(name): name for _row, name in written if name_key(name) not in known}
    if unknown and not add_unknown:
        message = _("Not registered here: %s. Correct the spelling, or choose to register them.")
        raise ValidationError(message % ", ".join(list(unknown.values())[:_MOST_NAMED]))
    for player in add_players(
        event, [Player(event=event, name=name) for name in unknown.values()], within_cap=False
    ):
        known[name_key(player.name)].add(player.id)

    ids, rows = {}, dict[int, int]()
    for row, name in written:
        ids[name], *others = known[name_key(name)]
        facts = {"row": row, "name": name, "earlier": rows.get(ids[name])}
        if others:
            message = _("Row %(row)d: more than one player is called %(name)s. Write their ID instead.")
            raise ValidationError(message % facts)
        if ids[name] in rows:
            raise ValidationError(_("Row %(row)d: %(name)s already has a seat on row %(earlier)d.") % facts)
        rows[ids[name]] = row
    return {name_key(name): id_ for name, id_ in ids.items()}
