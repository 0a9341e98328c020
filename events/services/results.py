"""Entering, correcting and imposing results."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from events.models import Match, Player, Round, TomEntry
from events.models.round import PLAYED_OUTCOMES
from events.permissions import May, require
from events.services.locking import locked_match
from events.services.tardiness import lift_tardiness
from events.services.tom_entries import add_entry, withdraw_entry
from events.swiss.bracket import cut_result_warning
from events.swiss.cut import Note
from events.swiss.records import Outcome
from foundation.accounts.models import User
from foundation.audit.log import record

_FORFEITS = {
    (True, False): Outcome.SECOND_WINS,
    (False, True): Outcome.FIRST_WINS,
    (True, True): Outcome.DOUBLE_LOSS,
}


class ResultConflictError(ValidationError):
    """Someone else changed the result after this person last saw it."""


class OverrideNeededError(ValidationError):
    """The game's policy is against this. It can be done all the same, and is recorded as an override."""

    def __init__(self, message: str, source: str) -> None:
        super().__init__(message, code="override-needed")
        self.source = source


@transaction.atomic
def enter_result(
    actor: User, match: Match, outcome: str, seen_version: int, reason: str = "", override: bool = False
) -> Match:
    """An empty outcome opens the match again. `seen_version` is the match's version as the actor saw it."""
    require(actor, match.round.event, May.SEE_DESK)
    match = locked_match(match)
    event = match.round.event
    if event.is_mirror:
        raise ValidationError(_("TOM owns this event's results. Enter it there, and upload the file."))
    if outcome and outcome not in PLAYED_OUTCOMES:
        raise ValidationError(_("A result is one of: %s.") % ", ".join(PLAYED_OUTCOMES))
    if outcome == match.outcome:
        return match
    if seen_version != match.version:
        last = match.results.last()
        message = _("%(who)s changed this result while you were looking. Yours was not saved.")
        raise ResultConflictError(message % {"who": (last and last.entered_by) or _("Someone")})
    objection = _check_change(match, outcome, reason)
    if objection:
        if not override:
            raise objection
        require(actor, event, May.OVERRULE)
    if match.first_forfeits or match.second_forfeits:
        lift_tardiness([match], outcome)
    match.first_forfeits = match.second_forfeits = False
    store_result(actor, match, outcome, reason, overrides=objection.source if objection else "")
    return match


@transaction.atomic
def impose_loss(actor: User, match: Match, player: Player, reason: str, *, tardy: bool = False) -> Match:
    """The player loses this match; if their opponent has had the same, both do.

    Where TOM owns the results, the loss goes on the list of things to enter there instead.
    """
    match = _locked_for_a_judge(actor, match, player)
    if tardy:
        player.tardy = True
        player.save(update_fields=["tardy"])
    return set_forfeit(actor, match, player, True, reason)


@transaction.atomic
def withdraw_loss(actor: User, match: Match, player: Player, reason: str, *, tardy: bool = False) -> Match:
    """Puts back whatever result the imposed loss replaced. With `tardy`, that mark comes off too."""
    match = _locked_for_a_judge(actor, match, player)
    if tardy:
        player.tardy = False
        player.save(update_fields=["tardy"])
    return set_forfeit(actor, match, player, False, reason)


def set_forfeit(actor: User, match: Match, player: Player, forfeits: bool, reason: str) -> Match:
    """For services that have checked permission and hold the lock."""
    event = match.round.event
    if event.is_mirror:
        (add_entry if forfeits else withdraw_entry)(TomEntry.Kind.LOSS, player, match)
        action = "loss.imposed" if forfeits else "loss.withdrawn"
        record(actor, action, event.scope, match=match.id, player=player.id, reason=reason)
        return match
    side = "first_forfeits" if player.id == match.first_id else "second_forfeits"
    if getattr(match, side) == forfeits:
        return match
    setattr(match, side, forfeits)
    played = match.results.filter(is_imposed=False).values_list("outcome", flat=True).last() or ""
    imposed = _FORFEITS.get((match.first_forfeits, match.second_forfeits))
    outcome = imposed if imposed and played != Outcome.DOUBLE_LOSS else played
    objection = _check_change(match, outcome, reason) if outcome != match.outcome else None
    overrides = objection.source if objection else ""
    store_result(actor, match, outcome, reason, is_imposed=bool(imposed), overrides=overrides)
    return match


def store_result(
    actor: User | None,
    match: Match,
    outcome: str,
    reason: str = "",
    *,
    is_imposed: bool = False,
    overrides: str = "",
) -> None:
    """Adds a version. The caller has checked it, and holds the lock."""
    match.outcome, match.version, match.is_disputed = outcome, match.version + 1, False
    match.save()
    detail = {"outcome": outcome, "reason": reason[:500], "is_imposed": is_imposed, "overrides": overrides}
    match.results.create(number=match.version, entered_by=actor, **detail)
    round_ = match.round
    settle_state(round_)
    record(actor, "result.entered", round_.event.scope, round=round_.number, table=match.table, **detail)


def settle_state(round_: Round) -> None:
    if round_.matches.filter(outcome="").exists():
        round_.state = Round.State.STARTED if round_.started_at else Round.State.PUBLISHED
        round_.finished_at = None
    else:
        round_.state, round_.finished_at = Round.State.FINISHED, round_.finished_at or timezone.now()
    round_.save(update_fields=["state", "finished_at"])


def _locked_for_a_judge(actor: User, match: Match, player: Player) -> Match:
    require(actor, match.round.event, May.JUDGE)
    match = locked_match(match)
    if player.id not in match.player_ids:
        raise ValidationError(_("%s is not playing in that match.") % player)
    return match


def _check_change(match: Match, outcome: str, reason: str) -> OverrideNeededError | None:
    """Refuses what cannot be done, and returns what the game's policy has against the rest."""
    round_, event = match.round, match.round.event
    later = round_.pod.rounds.filter(number__gt=round_.number, published_at__isnull=False).count()
    if later and match.outcome and event.is_paired_here:
        if round_.is_cut:
            raise ValidationError(_("The bracket has moved on. Undo the later round, then correct this."))
        if not outcome:
            raise ValidationError(
                _("A later round rests on this result. It can be corrected, but not cleared.")
            )
        if not reason.strip():
            raise ValidationError(_("A later round has been paired. Give a reason for the correction."))
        return _objection_to_correcting(round_, later)
    if round_.is_cut and outcome and (warning := cut_result_warning(event.swiss, Outcome(outcome))):
        if outcome == Outcome.TIE:
            raise ValidationError(warning.text)
        return OverrideNeededError(*warning)
    return None


def _objection_to_correcting(round_: Round, later: int) -> OverrideNeededError | None:
    """`later` is how many rounds have been published since this Swiss round."""
    event, objections = round_.event, []
    if (limit := event.profile.correction_limit) and later >= limit.rounds:
        message = _("Results may not be changed once %d more rounds have been paired.") % limit.rounds
        objections.append(Note(message, limit.source))
    if round_.pod.rounds.filter(is_cut=True, published_at__isnull=False).exists():
        message = _("The top cut stays as drawn. To seed it afresh, undo its rounds first.")
        objections.append(Note(message, event.swiss.cut.seeding_source))
    if not objections:
        return None
    return OverrideNeededError(" ".join(each.text for each in objections), objections[0].source)
