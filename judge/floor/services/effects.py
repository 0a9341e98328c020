"""How a penalty acts on the event. Callers have checked permission, and hold the event's lock."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from events.models import Match, Player, Round, TomEntry
from events.queries.tables import current_match_of
from events.services import players, results
from events.services.games import award_games
from events.services.locking import locked_match
from events.services.tardiness import forfeits_of, set_tardy
from events.services.tom_entries import withdraw_entry
from events.swiss.game_scores import Games
from events.swiss.records import Outcome
from foundation.accounts.models import User
from judge.floor.models import Penalty
from judge.floor.policy.penalties import LOSS_RANKS, PRIZE_RANKS, Rank, policy


def apply(actor: User, penalty: Penalty) -> None:
    player = penalty.player
    if penalty.rank == Rank.DISQUALIFICATION:
        penalty.lands_on = _lost_by_disqualification(penalty)
        players.disqualify(actor, player, _("Penalty %d") % penalty.pk)
    elif penalty.rank in (*LOSS_RANKS, *PRIZE_RANKS):
        penalty.lands_on = _next_match(penalty) if _is_carried(penalty) else penalty.match
    # The drop comes first, so that it falls inside the round even if the loss is the round's last result.
    player.refresh_from_db()
    if penalty.drops_player and not player.dropped_at and not players.has_finished(player):
        players.set_dropped(actor, player, True)
        penalty.dropped_at = player.dropped_at
    penalty.save()
    _settle(actor, penalty.lands_on)


def undo(actor: User, penalty: Penalty) -> None:
    """For a penalty that has just been saved as withdrawn."""
    player = penalty.player
    player.refresh_from_db()
    in_force = player.penalties.filter(state__in=Penalty.IN_FORCE)
    if penalty.rank == Rank.DISQUALIFICATION and not in_force.filter(rank=penalty.rank).exists():
        players.undo_disqualification(actor, player, _("Penalty %d was withdrawn") % penalty.pk)
    is_dropped_by_penalty = (
        player.dropped_at and player.penalties.filter(dropped_at=player.dropped_at).exists()
    )
    if is_dropped_by_penalty and not (player.disqualified_at or in_force.filter(drops_player=True).exists()):
        players.set_dropped(actor, player, False)
    _leave_undone_match(actor, penalty)
    _settle(actor, penalty.lands_on)
    _land(_waiting(player.penalties.all()))  # one may have been waiting behind this one


def land_waiting_losses(round_: Round) -> None:
    """A loss given between rounds, or in a round since undone, falls on the player's next match."""
    seated = round_.seats.filter(match__second__isnull=False).values("player")
    waiting = list(_waiting(round_.event.penalties.filter(player__in=seated)))
    if waiting and not round_.pod.rounds.filter(number__gt=round_.number).exists():
        _land(waiting)


def _waiting(penalties: QuerySet[Penalty]) -> QuerySet[Penalty]:
    has_no_match = Q(lands_on=None) | Q(lands_on__undone_at__isnull=False)
    return penalties.filter(has_no_match, state__in=Penalty.IN_FORCE, rank__in=LOSS_RANKS).order_by("id")


def _land(waiting: Iterable[Penalty]) -> None:
    for penalty in waiting:
        if match := _next_match(penalty):
            _leave_undone_match(penalty.judge, penalty)
            penalty.lands_on, penalty.decides_match = match, False
            penalty.save()
            _settle(penalty.judge, match)


def has_been_overtaken(penalty: Penalty) -> bool:
    """Its match has been decided since it was proposed, so the head judge must say where it lands."""
    match = penalty.match
    costs_a_game = penalty.rank in LOSS_RANKS or penalty.decides_match
    if not (costs_a_game and match and match.second_id and match.outcome) or _is_carried(penalty):
        return False
    is_lost = match.outcome in (match.loss_for(penalty.player_id), Outcome.DOUBLE_LOSS)
    if current_match_of(penalty.player) != match:
        return True
    return not is_lost and match.results.filter(created_at__gt=penalty.created_at).exists()


def falls_on_next(match: Match | None, player: Player, *, is_tardiness: bool) -> bool | None:
    """Whether a loss given now is for their next match. None where only the judge can say."""
    if match is None or not match.second_id:
        return True
    if not match.outcome:
        return False
    # Either the result closed the match, or this penalty is part of what decided it.
    return None if is_tardiness or _is_won_by_forfeit(match, player.id) else True


def forfeits(match: Match, player_id: int) -> bool:
    return match.first_forfeits if player_id == match.first_id else match.second_forfeits


def is_level(match: Match) -> bool:
    """Each player has had the Game Loss that would have decided a best of three."""
    ending = _ending(match, list(match.penalties.filter(state__in=Penalty.IN_FORCE)))
    return (
        match.round.best_of > 1
        and len({penalty.player_id for penalty in ending}) == 2
        and all(penalty.rank == Rank.GAME_LOSS for penalty in ending)
    )


def _decision() -> str:
    """The reason kept with a result, which more people can read than may see a penalty."""
    return _("A judge's decision")


def _is_won_by_forfeit(match: Match, player_id: int) -> bool:
    return (match.first_forfeits or match.second_forfeits) and not forfeits(match, player_id)


def _played_outcome(match: Match) -> str:
    return match.results.filter(is_imposed=False).values_list("outcome", flat=True).last() or ""


def _is_carried(penalty: Penalty) -> bool:
    return penalty.is_for_next_match or bool(penalty.match and penalty.match.undone_at)


def _next_match(penalty: Penalty) -> Match | None:
    """A bye is not a match to lose, and neither is one that has been played."""
    match, last = current_match_of(penalty.player), penalty.match
    if match is None or not match.second_id or match == last:
        return None
    # Undoing a round makes an earlier one the current one again.
    if last and last.round_id != match.round_id and last.id > match.id:
        return None
    return match if not match.outcome or _is_won_by_forfeit(match, penalty.player_id) else None


def _lost_by_disqualification(penalty: Penalty) -> Match | None:
    match, player_id = current_match_of(penalty.player), penalty.player_id
    if match is None or not match.second_id:
        return None
    has_won_in_cut = match.round.is_cut and match.outcome == match.win_for(player_id)
    if has_won_in_cut and policy(penalty.event.game).disqualification_takes_last_cut_match:
        return match
    # Two players who are disqualified at one table are entered one after the other.
    is_both = match.penalties.filter(rank=Rank.DISQUALIFICATION, took_match=True).exists()
    was_cut_short = (is_both or forfeits(match, player_id)) and not _played_outcome(match)
    return match if was_cut_short or not match.outcome else None


def _leave_undone_match(actor: User, penalty: Penalty) -> None:
    if penalty.took_match and penalty.lands_on and penalty.lands_on.undone_at:
        _mark(actor, penalty, took_match=False)
        withdraw_entry(TomEntry.Kind.LOSS, penalty.player, penalty.lands_on)


def _settle(actor: User, match: Match | None) -> None:
    """Brings a match's result into line with all the penalties on it."""
    if match is None or not Match.objects.filter(id=match.id).exists():
        return
    match = locked_match(match)
    penalties, level = list(match.penalties.select_related("player")), is_level(match)
    in_force = [penalty for penalty in penalties if penalty.is_in_force]
    award_games(match, Games(_games_lost(in_force, match.second_id), _games_lost(in_force, match.first_id)))
    deciding = [] if level else _ending(match, in_force)
    for player in {penalty.player for penalty in penalties}:
        had_lost = any(penalty.player == player and penalty.took_match for penalty in penalties)
        loses = any(penalty.player == player for penalty in deciding)
        if loses != had_lost and (loses or _can_give_back(match, player)):
            results.set_forfeit(actor, match, player, loses, _decision())
    for penalty in penalties:
        if penalty.took_match != (penalty in deciding):
            _mark(actor, penalty, took_match=penalty in deciding)
    if level and not (match.round.is_cut or match.round.event.is_mirror or match.outcome):
        results.store_result(actor, match, Outcome.TIE, _decision(), is_imposed=True)


def _can_give_back(match: Match, player: Player) -> bool:
    """Where it cannot, the penalty is withdrawn all the same, and its page says that the result stands."""
    round_, played = match.round, _played_outcome(match)
    if player.disqualified_at and not played:
        return False
    later = round_.pod.rounds.filter(number__gt=round_.number, published_at__isnull=False)
    if not (round_.event.is_paired_here and later.exists()):
        return True
    if round_.is_cut and results.rounds_resting_on(match).exists():
        return False
    return bool(played or (match.first_forfeits and match.second_forfeits))


def _mark(actor: User, penalty: Penalty, *, took_match: bool) -> None:
    penalty.took_match, player = took_match, penalty.player
    penalty.save(update_fields=["took_match"])
    if penalty.is_tardiness:
        penalised = player.penalties.filter(lands_on__isnull=False).values("lands_on")
        was_swept_up = player.tardy and forfeits_of(player).exclude(match__in=penalised).exists()
        has_lost = player.penalties.filter(is_tardiness=True, took_match=True).exists()
        set_tardy(actor, player, was_swept_up or has_lost)


def _games_lost(penalties: list[Penalty], player_id: int | None) -> int:
    return sum(each.player_id == player_id and each.rank == Rank.GAME_LOSS for each in penalties)


def _ending(match: Match, penalties: list[Penalty]) -> list[Penalty]:
    """Those that would each cost their player the match."""
    return [
        penalty
        for penalty in penalties
        if penalty.decides_match
        or penalty.rank in (Rank.MATCH_LOSS, Rank.DISQUALIFICATION)
        or (
            penalty.rank == Rank.GAME_LOSS
            and _games_lost(penalties, penalty.player_id) > match.round.best_of // 2
        )
    ]
