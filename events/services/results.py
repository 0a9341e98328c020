"""Entering and correcting results."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from events.models import Match, Round
from events.models.round import PLAYED_OUTCOMES
from events.permissions import May, require
from events.services.locking import lock
from foundation.accounts.models import User
from foundation.audit.log import record


class ResultConflictError(ValidationError):
    """Someone else changed the result after this person last saw it."""


@transaction.atomic
def enter_result(actor: User, match: Match, outcome: str, seen_version: int, reason: str = "") -> Match:
    """An empty outcome opens the match again. `seen_version` is the match's version as the actor saw it."""
    event = match.round.event
    require(actor, event, May.SEE_DESK)
    lock(event)
    match = Match.objects.select_related("round__event").get(id=match.id)
    round_ = match.round
    if round_.is_draft:
        raise ValidationError(_("Publish the round before entering results."))
    if match.second_id is None:
        raise ValidationError(_("A bye has no result to enter."))
    if outcome and outcome not in PLAYED_OUTCOMES:
        raise ValidationError(_("A result is one of: %s.") % ", ".join(PLAYED_OUTCOMES))
    if outcome == match.outcome:
        return match
    if seen_version != match.version:
        last = match.results.last()
        message = _("%(who)s changed this result while you were looking. Yours was not saved.")
        raise ResultConflictError(message % {"who": last.entered_by if last else _("Someone")})
    if event.rounds.filter(number__gt=round_.number, published_at__isnull=False).exists():
        if not outcome:
            raise ValidationError(
                _("A later round rests on this result. It can be corrected, but not cleared.")
            )
        if not reason.strip():
            raise ValidationError(_("A later round has been paired. Give a reason for the correction."))

    match.outcome, match.version = outcome, match.version + 1
    match.save(update_fields=["outcome", "version"])
    match.results.create(number=match.version, outcome=outcome, entered_by=actor, reason=reason)
    _settle_state(round_)
    record(
        actor,
        "result.entered",
        event.scope,
        round=round_.number,
        table=match.table,
        outcome=outcome,
        reason=reason,
    )
    return match


def _settle_state(round_: Round) -> None:
    if not round_.matches.filter(outcome="").exists():
        round_.state = Round.State.FINISHED
    else:
        round_.state = Round.State.STARTED if round_.started_at else Round.State.PUBLISHED
    round_.save(update_fields=["state"])
