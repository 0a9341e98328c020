"""Sweeping up the players who never came to their table."""

from collections.abc import Collection

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from events.models import Round
from events.permissions import May, require
from events.services.locking import lock, locked_match
from events.services.players import set_dropped
from events.services.results import set_forfeit
from events.services.tardiness import set_tardy
from foundation.accounts.models import User

MAX_NO_SHOWS = 500


@transaction.atomic
def sweep_no_shows(actor: User, round_: Round, player_ids: Collection[int], drop: bool = True) -> int:
    """Each takes a loss for tardiness, and is dropped. Either all are recorded or none."""
    require(actor, round_.event, May.SEE_DESK)
    lock(round_.event)
    if not 1 <= len(set(player_ids)) <= MAX_NO_SHOWS:
        raise ValidationError(_("Tick from 1 to %d players.") % MAX_NO_SHOWS)
    seats = list(round_.seats.filter(player__in=player_ids).select_related("match", "player"))
    if len(seats) != len(set(player_ids)):
        raise ValidationError(_("One of those players is not in this round."))
    if settled := sorted({str(seat.match) for seat in seats if seat.match.outcome}):
        raise ValidationError(
            _("There is already a result at: %s. Nothing was changed.") % ", ".join(settled)
        )
    for seat in seats:
        set_tardy(actor, seat.player, True)
        # The drop comes first, so that it falls inside the round even if this result is its last.
        if drop:
            set_dropped(actor, seat.player, True)
        set_forfeit(actor, locked_match(seat.match), seat.player, True, _("No-show"))
    return len(seats)
