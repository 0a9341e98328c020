"""What a penalty is doing to the event as things stand, and what is left for a person to do."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from events.models import Match, TomEntry
from events.swiss.records import Outcome
from judge.floor.models import Penalty
from judge.floor.policy.penalties import LOSS_RANKS, PRIZE_RANKS, Rank, policy
from judge.floor.services.effects import forfeits, is_level


class Consequence(NamedTuple):
    text: str
    source: str = ""
    needs_action: bool = False


def consequences(penalty: Penalty) -> list[Consequence]:
    match = penalty.lands_on if penalty.lands_on and not penalty.lands_on.undone_at else None
    if penalty.is_in_force:
        return [*_on_the_match(penalty, match), *_on_the_player(penalty), *_for_tom(penalty, match)]
    if match and _outlasts(penalty, match):
        text = (
            _("TOM has this loss at %s. The scorekeeper has to correct it there.")
            if penalty.event.is_mirror
            else _("The loss at %s stands, because the event has moved on. The desk can correct the result.")
        )
        return [Consequence(text % _place(match), needs_action=True)]
    return []


def _place(match: Match) -> str:
    return f"{match.round}, {match}"


def _on_the_match(penalty: Penalty, match: Match | None) -> Iterator[Consequence]:
    source = policy(penalty.event.game).timing_source
    if match is None:
        if penalty.rank in LOSS_RANKS:
            yield Consequence(_("It falls on their next match, as soon as that is published."), source)
    elif penalty.took_match and not (penalty.event.is_mirror or _has_lost(match, penalty)):
        text = _("It cost them %s, but that result has since been changed.") % _place(match)
        yield Consequence(text, source, needs_action=True)
    elif penalty.took_match:
        yield Consequence(_("They lose the match: %s.") % _place(match), source)
    elif penalty.rank in PRIZE_RANKS and match.outcome:
        yield Consequence(_("%s is over, and this does not change its result.") % _place(match), source)
    elif penalty.rank in PRIZE_RANKS:
        fewer = 2 if penalty.rank == Rank.DOUBLE_PRIZE else 4
        yield Consequence(
            _("The opponent needs %d fewer Prizes in this game. No cards move.") % fewer, source
        )
    elif not is_level(match):
        text = _("They lose one game: %s. Count it in the match's result.") % _place(match)
        yield Consequence(text, source)
    elif match.round.is_cut:
        text = _("Both have lost two games, so they play a tiebreaker game.")
        yield Consequence(text, penalty.event.swiss.cut.double_loss_source, needs_action=not match.outcome)
    elif stated := penalty.event.handbook.double_game_loss_source:
        yield Consequence(_("Both have lost two games, which in Swiss is a tie."), stated)
    else:
        text = _("Both have lost two games. The guide does not cover this in Swiss, and we count it a tie.")
        yield Consequence(text, source)


def _on_the_player(penalty: Penalty) -> Iterator[Consequence]:
    if penalty.rank == Rank.DISQUALIFICATION and penalty.player.disqualified_at:
        yield Consequence(_("They are out of the event."))
    elif penalty.rank == Rank.DISQUALIFICATION:
        text = _("The desk has put them back in the event. Withdraw this if it no longer stands.")
        yield Consequence(text, needs_action=True)
    if penalty.dropped_at:
        yield Consequence(_("It dropped them from the event."))


def _for_tom(penalty: Penalty, match: Match | None) -> Iterator[Consequence]:
    its_own = {
        TomEntry.Kind.LOSS: penalty.took_match,
        TomEntry.Kind.DROP: bool(penalty.dropped_at),
        TomEntry.Kind.DISQUALIFICATION: penalty.rank == Rank.DISQUALIFICATION,
    }
    waiting = penalty.player.tom_entries.filter(state__in=TomEntry.OPEN)
    if any(its_own[TomEntry.Kind(each.kind)] and each.match in (None, match) for each in waiting):
        yield Consequence(_("The scorekeeper still has to enter this in TOM."), needs_action=True)


def _outlasts(penalty: Penalty, match: Match) -> bool:
    """The player still has a loss that no penalty accounts for."""
    if match.penalties.filter(player=penalty.player, took_match=True).exists():
        return False
    if not penalty.event.is_mirror:
        return forfeits(match, penalty.player_id)
    return _has_lost(match, penalty) and penalty.player.tom_entries.filter(match=match).exists()


def _has_lost(match: Match, penalty: Penalty) -> bool:
    return match.outcome in (match.loss_for(penalty.player_id), Outcome.DOUBLE_LOSS)
