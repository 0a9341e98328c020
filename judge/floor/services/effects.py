"""How a penalty acts on the event. Callers have checked permission, and hold the event's lock."""

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from events.models import Event, Match
from events.services import players, results
from events.services.locking import lock, locked_match
from events.swiss.records import Outcome
from events.tables import current_match_of
from foundation.accounts.models import User
from judge.floor.models import Penalty
from judge.floor.policy.penalties import LOSS_RANKS, PRIZE_RANKS, Rank, policy


def apply(actor: User, penalty: Penalty) -> None:
    player = penalty.player
    if penalty.rank == Rank.DISQUALIFICATION:
        penalty.lands_on = _last_cut_match(penalty)
        players.disqualify(actor, player, _("Penalty %d") % penalty.pk)
    elif penalty.rank in (*LOSS_RANKS, *PRIZE_RANKS):
        penalty.lands_on = _next_match(penalty) if _is_carried(penalty) else penalty.match
    # The drop comes first, so that it falls inside the round even if the loss is the round's last result.
    player.refresh_from_db()
    if penalty.drops_player and not player.dropped_at:
        players.set_dropped(actor, player, True)
        penalty.dropped_at = player.dropped_at
    penalty.save()
    _settle(actor, penalty.lands_on)


def undo(actor: User, penalty: Penalty) -> None:
    """For a penalty that has just been saved as withdrawn."""
    player = penalty.player
    player.refresh_from_db()
    is_still_disqualified = player.penalties.filter(
        rank=Rank.DISQUALIFICATION, state__in=Penalty.IN_FORCE
    ).exists()
    if penalty.rank == Rank.DISQUALIFICATION and not is_still_disqualified:
        players.undo_disqualification(actor, player, _("Penalty %d was withdrawn") % penalty.pk)
    elif penalty.dropped_at and penalty.dropped_at == player.dropped_at and not player.disqualified_at:
        players.set_dropped(actor, player, False)
    _settle(actor, penalty.lands_on)


def land_waiting_losses(event_id: int) -> None:
    """A loss given between rounds, or in a round since undone, falls on the player's next match."""
    waiting = Penalty.objects.filter(
        Q(lands_on=None) | Q(lands_on__undone_at__isnull=False),
        event=event_id,
        state__in=Penalty.IN_FORCE,
        rank__in=LOSS_RANKS,
    )
    if not waiting.exists():
        return
    with transaction.atomic():
        lock(Event.objects.get(id=event_id))
        for penalty in waiting.order_by("id"):
            if match := _next_match(penalty):
                penalty.lands_on, penalty.took_match, penalty.decides_match = match, False, False
                penalty.save()
                _settle(penalty.judge, match)


def is_still_to_lose(match: Match, player_id: int) -> bool:
    """It has no result, or only the one that the opponent's own penalty gave it."""
    forfeits = {match.first_id: match.first_forfeits, match.second_id: match.second_forfeits}
    return not match.outcome or (any(forfeits.values()) and not forfeits[player_id])


def _is_carried(penalty: Penalty) -> bool:
    return penalty.is_for_next_match or bool(penalty.match and penalty.match.undone_at)


def _next_match(penalty: Penalty) -> Match | None:
    """A bye is not a match to lose, and neither is one that is already decided."""
    match = current_match_of(penalty.player)
    is_another = match and match.id != penalty.match_id and match.second_id
    return match if match and is_another and is_still_to_lose(match, penalty.player_id) else None


def _last_cut_match(penalty: Penalty) -> Match | None:
    match = current_match_of(penalty.player)
    has_won_it = match and match.round.is_cut and match.outcome == match.win_for(penalty.player_id)
    return match if has_won_it and policy(penalty.event.game).disqualification_takes_last_cut_match else None


def _settle(actor: User, match: Match | None) -> None:
    """Brings a match's result into line with all the penalties on it."""
    if match is None or not Match.objects.filter(id=match.id).exists():
        return
    match = locked_match(match)
    penalties = list(match.penalties.select_related("player"))
    deciding = _deciding([penalty for penalty in penalties if penalty.is_in_force], match.round.best_of)
    # At one game each, a Game Loss for both leaves the match level.
    is_level = (
        match.round.best_of > 1
        and len({penalty.player_id for penalty in deciding}) == 2
        and all(penalty.rank == Rank.GAME_LOSS for penalty in deciding)
    )
    deciding = [] if is_level else deciding
    for player in {penalty.player for penalty in penalties}:
        before = [penalty for penalty in penalties if penalty.player == player and penalty.took_match]
        now = [penalty for penalty in deciding if penalty.player == player]
        if bool(before) != bool(now) and not (player.disqualified_at and before):
            # The reason is kept with the result, which more people can read than may see a penalty.
            results.set_forfeit(actor, match, player, bool(now), _("A judge's decision"))
    for penalty in penalties:
        if penalty.took_match != (penalty in deciding):
            _mark(penalty, took_match=penalty in deciding)
    if is_level and not (match.round.is_cut or match.round.event.is_mirror or match.outcome):
        results.store_result(actor, match, Outcome.TIE, _("A judge's decision"), is_imposed=True)


def _mark(penalty: Penalty, *, took_match: bool) -> None:
    penalty.took_match, player = took_match, penalty.player
    penalty.save(update_fields=["took_match"])
    if penalty.is_tardiness:
        player.tardy = player.penalties.filter(is_tardiness=True, took_match=True).exists()
        player.save(update_fields=["tardy"])


def _deciding(penalties: list[Penalty], best_of: int) -> list[Penalty]:
    def games_lost(player_id: int) -> int:
        return sum(each.player_id == player_id and each.rank == Rank.GAME_LOSS for each in penalties)

    return [
        penalty
        for penalty in penalties
        if penalty.decides_match
        or penalty.rank in (Rank.MATCH_LOSS, Rank.DISQUALIFICATION)
        or (penalty.rank == Rank.GAME_LOSS and games_lost(penalty.player_id) > best_of // 2)
    ]
