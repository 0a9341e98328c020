"""What a judge does at a table, short of a penalty: calls, extensions and watching it to the end."""

from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from events.models import Match, Player, TimeExtension
from events.permissions import May, require
from events.queries.tables import current_match_of
from events.services.clock import extend_time
from events.services.locking import lock, locked_match
from events.services.versions import note_change, subject_of
from foundation.accounts.models import User
from foundation.audit.log import record
from judge.floor.models import Call, ExtensionReceipt, Watch
from judge.floor.services.staffing import players_may_call


@transaction.atomic
def give_extension(
    actor: User, match: Match, minutes: int, key: UUID, reason: str = "", override: bool = False
) -> TimeExtension:
    """Sending the same key again adds nothing."""
    event = match.round.event
    require(actor, event, May.JUDGE)
    match = locked_match(match)
    if receipt := ExtensionReceipt.objects.filter(key=key).first():
        if (receipt.extension.match_id, receipt.extension.minutes) != (match.id, minutes):
            raise ValidationError(_("This form has already recorded another extension. Reload the page."))
        return receipt.extension
    extension = extend_time(actor, match, minutes, reason, override)
    ExtensionReceipt.objects.create(key=key, extension=extension)
    note_change(actor, event, subject_of(match, "time"), _("gave this table +%d min") % minutes)
    return extension


@transaction.atomic
def log_call(actor: User, match: Match, kind: str = Call.Kind.JUDGE, note: str = "") -> Call:
    """Whoever logs a judge call is at the table, and so has taken it. The other kinds wait for someone."""
    require(actor, match.round.event, May.JUDGE)
    call = _open_call(actor, locked_match(match), kind, note)
    return take_call(actor, call) if kind == Call.Kind.JUDGE and not call.taken_by_id else call


@transaction.atomic
def call_from_phone(player: Player) -> Call:
    if not players_may_call(player.event):
        raise ValidationError(_("This event does not take calls from phones. Raise your hand."))
    match = current_match_of(player)
    if match is None or not match.second_id or match.round.is_finished:
        raise ValidationError(_("You are not at a table. Find a judge in person."))
    return _open_call(None, locked_match(match), Call.Kind.JUDGE, "")


@transaction.atomic
def take_call(actor: User, call: Call) -> Call:
    require(actor, call.event, May.OVERRULE if call.kind == Call.Kind.HEAD_JUDGE else May.JUDGE)
    call = lock(call.event).calls.get(id=call.id)
    if call.closed_at:
        raise ValidationError(_("That call is closed."))
    if call.taken_by not in (None, actor):
        raise ValidationError(_("%s has already taken that call.") % call.taken_by)
    if call.kind == Call.Kind.SECOND_OPINION and call.raised_by == actor:
        raise ValidationError(_("A second opinion has to come from another judge."))
    call.taken_by, call.taken_at = actor, call.taken_at or timezone.now()
    call.save(update_fields=["taken_by", "taken_at"])
    _show_players(call)
    record(actor, "call.taken", call.event.scope, call=call.id, match=call.match_id)
    return call


@transaction.atomic
def close_call(actor: User, call: Call, ruling: str = "") -> Call:
    require(actor, call.event, May.JUDGE)
    call = lock(call.event).calls.get(id=call.id)
    call.closed_at = call.closed_at or timezone.now()
    call.ruling = _added(call.ruling, ruling)
    call.save()
    _show_players(call)
    record(actor, "call.closed", call.event.scope, call=call.id, match=call.match_id)
    return call


@transaction.atomic
def set_watching(actor: User, match: Match, watching: bool) -> None:
    """Takes over from any other judge."""
    require(actor, match.round.event, May.JUDGE)
    match = locked_match(match)
    if watching:
        Watch.objects.update_or_create(match=match, defaults={"judge": actor})
    else:
        Watch.objects.filter(match=match, judge=actor).delete()
    record(actor, "table.watched" if watching else "table.left", match.round.event.scope, match=match.id)


def _open_call(actor: User | None, match: Match, kind: str, note: str) -> Call:
    """A table has one open call of each kind, so a second tap adds only its note."""
    event = match.round.event
    call, is_new = event.calls.get_or_create(
        match=match, kind=kind, closed_at=None, defaults={"raised_by": actor}
    )
    call.note = _added(call.note, note)
    call.save(update_fields=["note"])
    if is_new:
        _show_players(call)
        record(actor, "call.raised", event.scope, call=call.id, match=match.id, kind=kind)
    return call


def _show_players(call: Call) -> None:
    """Their pages tell of the table's judge call, and not of judges calling one another."""
    still_open = Call.objects.filter(match=call.match_id, kind=Call.Kind.JUDGE, closed_at=None).first()
    Match.with_undone.filter(id=call.match_id).update(
        judge_called_at=still_open and still_open.raised_at, judge_came_at=still_open and still_open.taken_at
    )


def _added(text: str, more: str) -> str:
    return text if more in text else f"{text}\n{more}".strip()
