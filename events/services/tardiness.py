"""The mark that ranks a player last on their points goes when the loss behind it does."""

from collections.abc import Iterable

from django.db.models import F, Q, QuerySet

from events.live.news import announce
from events.models import Match, Player, Seat
from events.services.versions import note_field
from events.swiss.records import Outcome
from foundation.accounts.models import User

_FORFEITED = Q(match__first=F("player"), match__first_forfeits=True) | Q(
    match__second=F("player"), match__second_forfeits=True
)


def forfeits_of(player: Player) -> QuerySet[Seat]:
    return player.seats.filter(_FORFEITED)


def set_tardy(actor: User, player: Player, tardy: bool) -> None:
    player.tardy = tardy
    if Player.objects.filter(id=player.id, tardy=not tardy).update(tardy=tardy):
        note_field(actor, player.event, player, "tardy")
        announce(player.event_id, is_public=True)


def lift_tardiness(actor: User, matches: Iterable[Match], outcome: str = "") -> None:
    """Call it before these matches are undone, or given `outcome` in place of an imposed loss."""
    for seat in Seat.objects.filter(_FORFEITED, match__in=matches, player__tardy=True):
        still_loses = outcome in (seat.match.loss_for(seat.player_id), Outcome.DOUBLE_LOSS)
        if not still_loses and not forfeits_of(seat.player).exclude(id=seat.id).exists():
            set_tardy(actor, seat.player, False)
