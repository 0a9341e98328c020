"""The "enter this in TOM" list. Apart from `dismiss_entry`, callers hold the event's lock."""

from collections.abc import Mapping

from django.db import transaction

from events.models import Event, Match, Player, TomEntry
from events.permissions import May, require
from events.services.locking import lock
from events.swiss.records import Outcome
from events.tom.records import TomPlayer
from foundation.accounts.models import User
from foundation.audit.log import record


def add_entry(kind: TomEntry.Kind, player: Player, match: Match | None = None) -> None:
    if not player.tom_entries.filter(kind=kind, match=match, state__in=TomEntry.OPEN).exists():
        player.tom_entries.create(event_id=player.event_id, kind=kind, match=match)


def withdraw_entry(kind: TomEntry.Kind, player: Player, match: Match | None = None) -> None:
    player.tom_entries.filter(kind=kind, match=match).update(state=TomEntry.State.WITHDRAWN)


@transaction.atomic
def dismiss_entry(actor: User, entry: TomEntry) -> None:
    """For one that TOM records in a way that we cannot recognise. The decision itself stands."""
    require(actor, entry.event, May.RUN_ROUNDS)
    if (
        lock(entry.event)
        .tom_entries.filter(id=entry.id, state__in=TomEntry.OPEN)
        .update(state=TomEntry.State.DISMISSED)
    ):
        record(actor, "tom.entry-dismissed", entry.event.scope, entry=entry.id)


def check_entries(event: Event, in_file: Mapping[int, TomPlayer]) -> None:
    """After each file. One that was there before and has gone is flagged too."""
    entries = event.tom_entries.filter(state__in=[*TomEntry.OPEN, TomEntry.State.ENTERED])
    for entry in entries.select_related("match"):
        is_there = _is_in_tom(entry, in_file.get(entry.player_id))
        state = TomEntry.State.ENTERED if is_there else TomEntry.State.MISSING
        if state != entry.state:
            entries.filter(id=entry.id).update(state=state)


def _is_in_tom(entry: TomEntry, theirs: TomPlayer | None) -> bool:
    if entry.match:
        # TOM may have paired them again, so any loss in that round will do.
        now = Match.objects.filter(round=entry.match.round_id, seats__player=entry.player_id).first()
        return bool(
            now and now.outcome in (now.loss_for(entry.player_id), Outcome.DOUBLE_LOSS, Outcome.MISSED)
        )
    if entry.kind == TomEntry.Kind.DROP:
        return theirs is None or theirs.dropped
    return theirs is None or theirs.disqualified
