"""A player's penalties at the store's other events. They inform a head judge, and no advice reads them."""

from django.db.models import QuerySet

from events.models import Player, Regular
from judge.floor.models import Penalty


def penalties_at_store(regular: Regular | int | None) -> QuerySet[Penalty]:
    """Those that stand, newest first."""
    if regular is None:
        return Penalty.objects.none()
    standing = Penalty.objects.filter(player__regular=regular, state__in=Penalty.IN_FORCE)
    return standing.select_related("event").order_by("-event__date", "-id")


def earlier_penalties(player: Player) -> QuerySet[Penalty]:
    """Whoever was head judge for one night learns nothing of the nights after it."""
    others = penalties_at_store(player.regular_id).exclude(event=player.event_id)
    return others.filter(event__date__lte=player.event.date)
