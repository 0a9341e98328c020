"""Deleting a player or an event that was entered by mistake."""

from collections import defaultdict
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import ProtectedError, QuerySet
from django.dispatch import Signal
from django.utils.translation import gettext as _

from decklists.models import Decklist
from events.models import Event, Player
from events.permissions import May, require
from events.services.attendance import fill_places
from events.services.locking import lock
from events.services.namesakes import forget_namesake
from events.services.regulars import delete_unused
from events.services.versions import StaleWriteError, subject_of, version_of
from events.spreadsheets.cells import name_key, tidy_name
from foundation.accounts.models import User
from foundation.audit.log import record
from foundation.audit.models import AuditEntry

_IDS_AT_A_TIME = 500

deleting_event = Signal()
"""A receiver may refuse, by raising ValidationError."""

OWN_AUDIT_KEYS = ("before", "reason", "finding")
"""What an audit entry about a player may say of them."""


@transaction.atomic
def delete_player(actor: User, player: Player) -> None:
    """Only someone whom no pairing, penalty or other record names. Their list goes with them."""
    require(actor, player.event, May.RUN_ROUNDS)
    event = lock(player.event)
    current = event.players.filter(id=player.id).first()
    if current is None:
        return
    if current.seats.filter(round__published_at=None).exists():
        raise ValidationError(_("They are in the draft pairings. Discard the draft first."))
    forget_in_audit(current)
    try:
        current.tom_entries.filter(match=None).delete()
        current.delete()
    except ProtectedError:
        raise ValidationError(
            _("They have been paired, checked or penalised, and that record stays. Drop them instead.")
        ) from None
    delete_list(current.decklist_id)
    delete_unused(event.store_id)
    forget_namesake(event, current.name)
    record(actor, "player.deleted", event.scope, player=player.id)
    fill_places(actor, event)


@transaction.atomic
def delete_event(actor: User, event: Event, typed_name: str = "", seen: int | None = None) -> None:
    """Once anyone has entered, it takes the event's name, and the site is backed up first.

    `seen` is the version that its user was looking at.
    """
    require(actor, event, May.ORGANISE)
    event = lock(event)
    if seen not in (None, version_of(event)):
        raise StaleWriteError(_("Nothing was deleted, because the event changed while you were looking."))
    if event.players.exists() and name_key(tidy_name(typed_name)) != name_key(tidy_name(event.name)):
        raise ValidationError(
            {"name": _("Nothing was deleted. To delete it, give its name: %s") % event.name}
        )
    deleting_event.send(Event, event=event)
    lists = list(event.players.filter(decklist__isnull=False).values_list("decklist", flat=True))
    AuditEntry.objects.filter(scope=event.scope).delete()
    _delete_with_dependants(Event.objects.filter(id=event.id))
    _delete_by_id(Decklist, lists)
    delete_unused(event.store_id)
    if event.season_id:
        event.store.seasons.filter(id=event.season_id, events=None).delete()
    record(actor, "event.deleted", code=event.code)


def subjects_of(player: Player) -> list[str]:
    """The changes that would show that they were not a mistake after all."""
    return [subject_of(player, each) for each in ("name", "official_id", "check-in")]


def delete_list(decklist_id: int | None) -> None:
    _delete_by_id(Decklist, [decklist_id] if decklist_id else [])


def forget_in_audit(player: Player) -> None:
    entries = AuditEntry.objects.filter(scope=player.event.scope, detail__player=player.id)
    for id_, detail in entries.values_list("id", "detail"):
        entries.filter(id=id_).update(
            detail={key: detail[key] for key in detail if key not in OWN_AUDIT_KEYS}
        )


def _delete_with_dependants(rows: QuerySet[Any]) -> None:
    """Rows protect what they point to, so that nothing else in the product can lose them."""
    try:
        rows.delete()
    except ProtectedError as refusal:
        dependants = defaultdict(list)
        for each in refusal.protected_objects:
            dependants[type(each)].append(each.pk)
        for model, ids in dependants.items():
            _delete_by_id(model, ids)
        rows.delete()


def _delete_by_id(model: Any, ids: list[int]) -> None:
    for start in range(0, len(ids), _IDS_AT_A_TIME):
        _delete_with_dependants(model._base_manager.filter(pk__in=ids[start : start + _IDS_AT_A_TIME]))
