"""Entering, correcting and imposing results."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from events.live.news import EVERY_SEAT, announce
from events.models import Match, Player, Round, TomEntry
from events.models.round import PLAYED_OUTCOMES
from events.permissions import May, require
from events.services.games import check_games
from events.services.locking import lock, locked_match
from events.services.tardiness import lift_tardiness, set_tardy
from events.services.tom_entries import add_entry, withdraw_entry
from events.services.versions import StaleWriteError, note_change, subject_of
from events.signals import is_decided_by_penalty
from events.swiss.bracket import cut_result_warning
from events.swiss.cut import Note
from events.swiss.game_scores import Games, read_games
from events.swiss.records import Outcome
from foundation.accounts.models import User
from foundation.audit.log import record
from foundation.languages.showing import in_english

_FORFEITS = {
    (True, False): Outcome.SECOND_WINS,
    (False, True): Outcome.FIRST_WINS,
    (True, True): Outcome.DOUBLE_LOSS,
}


class ResultConflictError(StaleWriteError):
    """The table has other players, or another result, than when this person last saw it."""


class OverrideNeededError(ValidationError):
    """The game's policy is against this. It can be done all the same, and is recorded as an override."""

    def __init__(self, message: str, source: str) -> None:
        super().__init__(message, code="override-needed")
        self.source = source


@transaction.atomic
def enter_result(
    actor: User,
    match: Match,
    outcome: str,
    seen_version: int,
    reason: str = "",
    override: bool = False,
    games: Games | None = None,
) -> Match:
    """An empty outcome opens the match again. `seen_version` is the match's version as the actor saw it.

    The same outcome with no games leaves the score that is there.
    """
    require(actor, match.round.event, May.SEE_DESK)
    lock(match.round.event)
    _refuse_earlier_pairing(match, seen_version)
    match = locked_match(match)
    event = match.round.event
    if event.is_mirror:
        raise ValidationError(_("TOM owns this event's results. Enter it there, and upload the file."))
    if outcome and outcome not in PLAYED_OUTCOMES:
        raise ValidationError(_("A result is one of: %s.") % ", ".join(PLAYED_OUTCOMES))
    check_games(match, outcome, games)
    if outcome == match.outcome and games in (None, match.score):
        return match
    if is_set_by_judge(match):
        message = _(
            "This result was set by a judge, so yours was not saved. It stands until they withdraw it."
        )
        raise ValidationError(message, code="set-by-judge")
    refuse_changed_result(match, seen_version)
    was_forfeited = match.first_forfeits or match.second_forfeits
    # No pairing or place rests on the games, so they can be added at any time.
    objection = _check_change(match, outcome, reason) if outcome != match.outcome or was_forfeited else None
    if objection:
        if not override:
            raise objection
        require(actor, event, May.OVERRULE)
    if was_forfeited:
        lift_tardiness(actor, [match], outcome)
    match.first_forfeits = match.second_forfeits = False
    match.loss_imposed_at = None
    store_result(actor, match, outcome, reason, games=games, overrides=objection.source if objection else "")
    return match


def is_set_by_judge(match: Match) -> bool:
    """A no-show is the desk's own finding, which the desk may correct."""
    sides = ((match.first_forfeits, "first"), (match.second_forfeits, "second"))
    losers: list[Player] = [getattr(match, side) for forfeits, side in sides if forfeits]
    if losers and (match.loss_imposed_at or any(player.disqualified_at for player in losers)):
        return True
    return bool(losers or match.outcome == Outcome.TIE) and is_decided_by_penalty(match)


def refuse_unless_seen(match: Match, seen_id: int | None, seen_version: int | None) -> None:
    """For a match that was found by its table. Call it inside the transaction of the write."""
    lock(match.round.event)
    refuse_another_match(match, seen_id)
    if seen_version is not None:
        _refuse_earlier_pairing(match, seen_version)
        refuse_changed_result(locked_match(match), seen_version)


def refuse_another_match(match: Match, seen_id: int | None) -> None:
    if seen_id not in (None, match.id):
        raise paired_again(match)


def refuse_changed_result(match: Match, seen_version: int) -> None:
    if seen_version != match.version:
        last = match.results.last()
        message = _("%(who)s changed this result while you were looking. %(now)s Yours was not saved.")
        who, now = (last and last.entered_by) or _("Someone"), match.result_in_words or _("It is open.")
        raise ResultConflictError(message % {"who": who, "now": now})


@transaction.atomic
def impose_loss(actor: User, match: Match, player: Player, reason: str, *, tardy: bool = False) -> Match:
    """The player loses this match; if their opponent has had the same, both do.

    Where TOM owns the results, the loss goes on the list of things to enter there instead.
    """
    match = _locked_for_a_judge(actor, match, player)
    if tardy:
        set_tardy(actor, player, True)
    match.loss_imposed_at = timezone.now()
    match.save(update_fields=["loss_imposed_at"])
    return set_forfeit(actor, match, player, True, reason)


@transaction.atomic
def withdraw_loss(actor: User, match: Match, player: Player, reason: str, *, tardy: bool = False) -> Match:
    """Puts back whatever result the imposed loss replaced. With `tardy`, that mark comes off too."""
    match = _locked_for_a_judge(actor, match, player)
    if is_decided_by_penalty(match, player):
        raise ValidationError(_("A penalty costs them this match. Withdraw the penalty instead."))
    if tardy:
        set_tardy(actor, player, False)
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
    if not (match.first_forfeits or match.second_forfeits):
        match.loss_imposed_at = None
    played, score = match.results.filter(is_imposed=False).values_list("outcome", "games").last() or ("", "")
    imposed = _FORFEITS.get((match.first_forfeits, match.second_forfeits))
    outcome = imposed if imposed and played != Outcome.DOUBLE_LOSS else played
    objection = _check_change(match, outcome, reason) if outcome != match.outcome else None
    overrides = objection.source if objection else ""
    games = read_games(score) if outcome == played else None
    store_result(actor, match, outcome, reason, games=games, is_imposed=bool(imposed), overrides=overrides)
    return match


def store_result(
    actor: User | None,
    match: Match,
    outcome: str,
    reason: str = "",
    *,
    games: Games | None = None,
    is_imposed: bool = False,
    overrides: str = "",
    drops: list[int] | None = None,
) -> None:
    """Adds a version. The caller has checked it, and holds the lock."""
    match.outcome, match.version, match.is_disputed = outcome, match.version + 1, False
    match.games = games.code if games else ""
    match.save()
    detail = {
        "outcome": outcome,
        "games": match.games,
        "reason": reason[:500],
        "is_imposed": is_imposed,
        "overrides": overrides,
    }
    match.results.create(number=match.version, entered_by=actor, drops=drops, **detail)
    round_, was_finished = match.round, match.round.is_finished
    settle_state(round_)
    with in_english():  # it is kept for the staff, though a player's report may be what writes it
        what = _("changed the result of %(round)s, %(table)s") % {"round": round_, "table": match}
    note_change(actor, round_.event, subject_of(match), what)
    record(
        actor,
        "result.entered",
        round_.event.scope,
        round=round_.number,
        table=match.table,
        match=match.id,
        **detail,
    )
    if was_finished or round_.is_finished or round_.is_cut:  # only then does a result show in public
        announce(round_.event_id, EVERY_SEAT, is_public=True)
    elif match.extra_minutes:  # the projector drops its extension
        announce(round_.event_id, is_public=True)


def settle_state(round_: Round) -> None:
    before = round_.state, round_.finished_at
    if Match.objects.filter(round=round_.id, outcome="").exists():
        round_.state = Round.State.STARTED if round_.started_at else Round.State.PUBLISHED
        round_.finished_at = None
    else:
        round_.state, round_.finished_at = Round.State.FINISHED, round_.finished_at or timezone.now()
    if (round_.state, round_.finished_at) != before:
        round_.save(update_fields=["state", "finished_at"])


def rounds_resting_on(match: Match) -> QuerySet[Round]:
    """The published rounds that were paired from its result. In a cut, each division has its own bracket."""
    later = rounds_after(match.round)
    cuts = match.round.pod.cuts.all() if match.round.is_cut else []
    seeds = next((cut.seeds for cut in cuts if match.first_id in cut.seeds), None)
    return later.filter(seats__player__in=filter(None, seeds)).distinct() if seeds else later


def rounds_after(round_: Round) -> QuerySet[Round]:
    return round_.pod.rounds.filter(number__gt=round_.number, published_at__isnull=False)


def _refuse_earlier_pairing(match: Match, seen_version: int) -> None:
    """A table's versions only rise, so one from before this match was seated is another match's."""
    if seen_version < match.version:
        first_result = match.results.values_list("number", flat=True).first()
        if first_result is None or seen_version < first_result - 1:
            raise paired_again(match)


def paired_again(match: Match) -> ResultConflictError:
    message = _("Other players are at this table, as it was paired again: %(players)s. Nothing was saved.")
    players = _("%(first)s against %(second)s") % {
        "first": match.first.label,
        "second": match.second and match.second.label,
    }
    return ResultConflictError(message % {"players": players})


def _locked_for_a_judge(actor: User, match: Match, player: Player) -> Match:
    require(actor, match.round.event, May.JUDGE)
    match = locked_match(match)
    if player.id not in match.player_ids:
        raise ValidationError(_("%s is not playing in that match.") % player)
    return match


def _check_change(match: Match, outcome: str, reason: str) -> OverrideNeededError | None:
    """Refuses what cannot be done, and returns what the game's policy has against the rest."""
    round_, event = match.round, match.round.event
    later = rounds_after(round_).count()
    if later and match.outcome and event.is_paired_here:
        if round_.is_cut and rounds_resting_on(match).exists():
            raise ValidationError(_("The bracket has moved on. Undo the later round, then correct this."))
        if not outcome:
            raise ValidationError(
                _("A later round has been paired. This result can be corrected, but not cleared.")
            )
        if not reason.strip():
            raise ValidationError(_("A later round has been paired. Give a reason for the correction."))
        if not round_.is_cut:
            return objection_to_correcting(round_, later)
    if round_.is_cut and outcome and (warning := cut_result_warning(event.swiss, Outcome(outcome))):
        if outcome == Outcome.TIE:
            raise ValidationError(warning.text)
        return OverrideNeededError(*warning)
    return None


def objection_to_correcting(round_: Round, later: int) -> OverrideNeededError | None:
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
