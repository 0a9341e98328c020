"""Pausing and setting a round's clock, and giving a table more time."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from events.models import Match, Round, TimeExtension
from events.models.play import MAX_MINUTES
from events.permissions import May, require
from events.services.locking import lock, locked_match, locked_round
from events.services.results import OverrideNeededError
from events.services.versions import note_change, note_field, subject_of
from foundation.accounts.models import User
from foundation.audit.log import record

MAX_EXTENSION = 60


@transaction.atomic
def extend_time(
    actor: User, match: Match, minutes: int, reason: str, override: bool = False
) -> TimeExtension:
    """Adds to any that the table already has."""
    require(actor, match.round.event, May.JUDGE)
    current = locked_match(match)
    if not 1 <= minutes <= MAX_EXTENSION:
        raise ValidationError({"minutes": _("An extension is from 1 to %d minutes.") % MAX_EXTENSION})
    if current.extra_minutes + minutes > MAX_MINUTES:
        raise ValidationError({"minutes": _("A table can have at most %d extra minutes.") % MAX_MINUTES})
    event = current.round.event
    cap = event.profile.extension_caps.get(event.level)
    if cap and current.extra_minutes + minutes > cap.minutes:
        if not override:
            message = _("At this level a table's extensions may not come to more than %d minutes.")
            raise OverrideNeededError(message % cap.minutes, cap.source)
        record(actor, "time.cap-overridden", event.scope, match=match.id, source=cap.source)
    extension = current.extensions.create(minutes=minutes, reason=reason[:500], given_by=actor)
    match.extra_minutes = current.extra_minutes = current.extra_minutes + minutes
    current.save(update_fields=["extra_minutes"])
    record(actor, "time.extended", match.round.event.scope, match=match.id, minutes=minutes, reason=reason)
    return extension


@transaction.atomic
def withdraw_extension(actor: User, extension: TimeExtension) -> None:
    """It stays on record. Withdrawing it twice changes nothing."""
    event = extension.match.round.event
    require(actor, event, May.JUDGE)
    lock(event)
    if TimeExtension.objects.filter(id=extension.id, withdrawn_at=None).update(withdrawn_at=timezone.now()):
        match = Match.with_undone.filter(id=extension.match_id)
        match.update(extra_minutes=F("extra_minutes") - extension.minutes)
        record(actor, "time.withdrawn", event.scope, match=extension.match_id, minutes=extension.minutes)
    extension.refresh_from_db()


@transaction.atomic
def set_paused(actor: User, round_: Round, paused: bool) -> None:
    round_ = locked_round(actor, round_)
    if round_.state != Round.State.STARTED:
        raise ValidationError(_("The round's clock is not running."))
    if paused == bool(round_.paused_at):
        return
    if round_.paused_at:
        round_.paused_for += timezone.now() - round_.paused_at
    round_.paused_at = timezone.now() if paused else None
    round_.save()
    what = _("paused the clock") if paused else _("resumed the clock")
    note_change(actor, round_.event, subject_of(round_, "clock"), what)
    record(actor, "clock.paused" if paused else "clock.resumed", round_.event.scope, round=round_.id)


@transaction.atomic
def set_length(actor: User, round_: Round, minutes: int) -> None:
    """For this round only. Zero takes the clock away."""
    round_ = locked_round(actor, round_)
    if not 0 <= minutes <= MAX_MINUTES:
        raise ValidationError({"minutes": _("A round lasts at most %d minutes.") % MAX_MINUTES})
    record(actor, "clock.set", round_.event.scope, round=round_.id, minutes=(round_.minutes, minutes))
    if minutes != round_.minutes:
        round_.minutes = minutes
        round_.save()
        note_field(actor, round_.event, round_, "minutes")
