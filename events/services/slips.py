"""A match slip: a result, and who drops after it."""

from collections.abc import Collection
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from events.models import Match, Player
from events.permissions import May, require
from events.services import players, results
from events.services.locking import lock, locked_match
from events.swiss.game_scores import Games
from foundation.accounts.models import User


class EnteredSlip(NamedTuple):
    match: Match
    dropped: list[Player]
    returned: list[Player]


@transaction.atomic
def enter_slip(
    actor: User,
    match: Match,
    outcome: str,
    seen_version: int,
    dropping_seats: Collection[int],
    games: Games | None = None,
) -> EnteredSlip:
    """Seats count from zero. It replaces the table's earlier slip, drops and all."""
    require(actor, match.round.event, May.SEE_DESK)
    lock(match.round.event)
    match = locked_match(match)
    seated = [player for player in (match.first, match.second) if player]
    leaving, earlier = [seated[seat] for seat in sorted(dropping_seats)], dropped_by_slip(match)
    returning = [player for player in earlier if player not in leaving]
    newly = [player for player in leaving if not player.dropped_at]
    if returning:
        results.refuse_changed_result(match, seen_version)
    elif outcome == match.outcome and any(players.has_finished(player) for player in newly):
        raise ValidationError(_("There is no match left to drop from, and the places are final."))
    # The drops fall inside the round, even if this result is its last or corrects a finished one.
    for player in (*returning, *newly):
        players.set_dropped(actor, player, player in newly, as_of=match.round.finished_at)
    saved = results.enter_result(actor, match, outcome, seen_version, games=games)
    if any(players.is_champion(player) for player in newly):
        raise ValidationError(_("The winner of the final cannot drop. Nothing was saved."))
    if returning or newly:
        drops = [player.id for player in leaving if player in (*earlier, *newly)]
        _keep_drops(actor, saved, drops, has_new_version=saved.version != match.version)
    return EnteredSlip(saved, leaving, returning)


def dropped_by_slip(match: Match) -> list[Player]:
    """Not anyone who has left for another reason, before or since."""
    slips = [each for each in match.results.all() if each.drops is not None]
    if not slips:
        return []
    ids, entered_at = slips[-1].drops or [], slips[-1].created_at
    named = [player for player in (match.first, match.second) if player and player.id in ids]
    return [p for p in named if p.dropped_at and p.dropped_at <= entered_at and not p.disqualified_at]


def _keep_drops(actor: User, match: Match, drops: list[int], *, has_new_version: bool) -> None:
    if has_new_version:
        match.results.filter(number=match.version).update(drops=drops)
    else:
        is_imposed = match.results.reverse()[0].is_imposed
        results.store_result(
            actor, match, match.outcome, games=match.score, is_imposed=is_imposed, drops=drops
        )
