"""Check-in, the player cap and its waiting list."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from events.models import Event, Player
from events.permissions import May, require
from events.services.locking import lock
from events.services.namesakes import number_namesakes
from events.services.regulars import give_regulars, recognise
from events.services.versions import ATTENDANCE, note_change, subject_of
from foundation.accounts.models import User
from foundation.audit.log import record

ADMISSION = "admission"
"""One subject for the whole waiting list, so that two people do not give away the same place."""


def places_left(event: Event) -> int | None:
    """None where there is no cap."""
    if event.player_cap is None:
        return None
    return max(event.player_cap - event.players.filter(is_waiting=False, dropped_at=None).count(), 0)


def place_in_queue(player: Player) -> int:
    return player.event.players.filter(is_waiting=True, dropped_at=None, id__lte=player.id).count()


def add_players(
    event: Event, players: Sequence[Player], *, within_cap: bool = True, by_staff: bool = True
) -> list[Player]:
    """Stores players who have been checked. The caller holds the lock."""
    if by_staff:
        recognise(event, players)
    give_regulars(event, players)
    free = places_left(event) if within_cap else None
    is_late = event.has_begun()
    for position, player in enumerate(players):
        player.division = player.division or player.division_by_age()
        player.is_waiting = free is not None and position >= free
        player.checked_in_at = timezone.now() if is_late else None  # they are standing at the desk
    if players and event.uses_check_in:
        note_change(None, event, ATTENDANCE, _("registered"))
    number_namesakes(event, players)
    return Player.objects.bulk_create(players)


def fill_places(actor: User | None, event: Event) -> None:
    """First come, first served, until the event begins. After that the staff choose who to admit."""
    if event.has_begun():
        return
    queue = event.players.filter(is_waiting=True, dropped_at=None).order_by("id")[: places_left(event)]
    if ids := list(queue.values_list("id", flat=True)):
        event.players.filter(is_waiting=True, dropped_at=None, id__lte=ids[-1]).update(is_waiting=False)
        record(actor, "player.admitted", event.scope, players=ids)


@transaction.atomic
def admit(actor: User, player: Player) -> None:
    """Off the waiting list, even past the cap."""
    require(actor, player.event, May.RUN_ROUNDS)
    if lock(player.event).players.filter(id=player.id, is_waiting=True).update(is_waiting=False):
        note_change(actor, player.event, ADMISSION, _("admitted someone from the waiting list"))
        record(actor, "player.admitted", player.event.scope, players=[player.id])
    player.refresh_from_db()


@transaction.atomic
def set_checked_in(actor: User, player: Player, present: bool) -> None:
    require(actor, player.event, May.SEE_DESK)
    lock(player.event)
    player.refresh_from_db()
    if present == bool(player.checked_in_at):
        return
    if not present and player.seats.filter(round__published_at__isnull=False).exists():
        raise ValidationError(_("They have already been paired. If they have left, drop them."))
    player.checked_in_at = timezone.now() if present else None
    player.save(update_fields=["checked_in_at"])
    what = _("checked them in") if present else _("checked them out")
    note_change(actor, player.event, subject_of(player, "check-in"), what)
    if not present:
        note_change(actor, player.event, ATTENDANCE, _("checked a player out"))
    record(
        actor, "player.checked-in" if present else "player.checked-out", player.event.scope, player=player.id
    )


@transaction.atomic
def drop_absentees(actor: User, event: Event) -> int:
    """Drops everyone who has not checked in, and gives their places to those on the waiting list who have."""
    require(actor, event, May.RUN_ROUNDS)
    event = lock(event)
    if not event.uses_check_in or event.is_mirror or event.has_begun():
        raise ValidationError(_("That is for an event with check-in, before its first round."))
    absent = event.players.filter(checked_in_at=None, dropped_at=None)
    ids = list(absent.values_list("id", flat=True))
    absent.update(dropped_at=timezone.now())
    record(actor, "player.dropped", event.scope, players=ids)
    fill_places(actor, event)
    return len(ids)
