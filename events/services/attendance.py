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
from events.services.versions import ATTENDANCE, note_change, note_field, subject_of
from foundation.accounts.models import User
from foundation.audit.log import record

ADMISSION = "admission"
"""One subject for the whole waiting list, so that two people do not give away the same place."""


def places_left(event: Event) -> int | None:
    """None where there is no cap."""
    if event.player_cap is None:
        return None
    taken = event.players.filter(is_waiting=False, is_expected=False, dropped_at=None).count()
    return max(event.player_cap - taken, 0)


def add_players(
    event: Event, players: Sequence[Player], *, within_cap: bool = True, by_staff: bool = True
) -> list[Player]:
    """Stores players who have been checked. The caller holds the lock."""
    if by_staff:
        recognise(event, players)
    give_regulars(event, players)
    # Whoever registers themself is in time, or they would have been refused.
    _give_places(event, players, within_cap=within_cap, is_late=by_staff and event.has_begun())
    return _store(event, players)


def list_as_expected(event: Event, players: Sequence[Player]) -> None:
    """Stores regulars who may come. They hold no place until they do."""
    for player in players:
        player.is_expected = True
    _store(event, players)


def take_places(event: Event, expected: Sequence[Player]) -> None:
    """They are coming after all, and join the event or its waiting list as anyone registering now would."""
    if not expected:
        return
    _give_places(event, expected, within_cap=True, is_late=event.has_begun())
    for player in expected:
        player.is_expected, player.dropped_at, player.registered_at = False, None, timezone.now()
    fields = ["is_expected", "is_waiting", "checked_in_at", "dropped_at", "registered_at"]
    Player.objects.bulk_update(expected, fields, batch_size=100)


def _give_places(event: Event, players: Sequence[Player], *, within_cap: bool, is_late: bool) -> None:
    free = places_left(event) if within_cap else None
    for position, player in enumerate(players):
        player.is_waiting = free is not None and position >= free
        player.checked_in_at = timezone.now() if is_late else None  # they are standing at the desk
    if players and event.uses_check_in:
        note_change(None, event, ATTENDANCE, "registered")


def _store(event: Event, players: Sequence[Player]) -> list[Player]:
    for player in players:
        player.division = player.division or player.division_by_age()
    number_namesakes(event, players)
    return Player.objects.bulk_create(players)


def fill_places(actor: User | None, event: Event) -> None:
    """First come, first served, until the event begins. After that the staff choose who to admit."""
    if event.has_begun():
        return
    next_in_line = event.players.waiting().values_list("id", flat=True)[: places_left(event)]
    if ids := list(next_in_line.all()):
        event.players.filter(id__in=next_in_line).update(is_waiting=False)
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
    event = lock(player.event)
    player.refresh_from_db()
    if present and player.is_expected:
        take_places(event, [player])
        player.checked_in_at = None  # so that a late one's is noted like any other
    note_presence(actor, player, present)


def note_presence(actor: User | None, player: Player, present: bool) -> None:
    """With no actor, they checked in at the counter. The caller has checked that, and holds the lock."""
    if present == bool(player.checked_in_at):
        return
    if not present and player.seats.filter(round__published_at__isnull=False).exists():
        raise ValidationError(_("They have already been paired. If they have left, drop them."))
    player.checked_in_at = timezone.now() if present else None
    player.save(update_fields=["checked_in_at"])
    what = "checked them in" if present else "checked them out"
    note_change(actor, player.event, subject_of(player, "check-in"), what)
    if not present:
        note_change(actor, player.event, ATTENDANCE, _("checked a player out"))
    record(
        actor, "player.checked-in" if present else "player.checked-out", player.event.scope, player=player.id
    )


@transaction.atomic
def set_paid(actor: User, player: Player, paid: bool) -> None:
    """Only a tick: the site takes no payments."""
    require(actor, player.event, May.SEE_DESK)
    if lock(player.event).players.filter(id=player.id, paid=not paid).update(paid=paid):
        player.paid = paid
        note_field(actor, player.event, player, "paid")
        record(actor, "fee.paid" if paid else "fee.unpaid", player.event.scope, player=player.id)
    player.paid = paid


@transaction.atomic
def drop_absentees(actor: User, event: Event) -> int:
    """Drops everyone who has not checked in, and gives their places to those on the waiting list who have."""
    require(actor, event, May.RUN_ROUNDS)
    event = lock(event)
    if not event.uses_check_in or event.is_mirror or event.has_begun():
        raise ValidationError(_("That is for an event with check-in, before its first round."))
    absent = event.players.filter(checked_in_at=None, dropped_at=None, is_expected=False)
    ids = list(absent.values_list("id", flat=True))
    absent.update(dropped_at=timezone.now())
    record(actor, "player.dropped", event.scope, players=ids)
    fill_places(actor, event)
    return len(ids)
