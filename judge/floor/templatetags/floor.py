"""For the floor's panels on other apps' pages."""

from django import template
from django.db.models import QuerySet

from events.models import Event, Player
from events.signals import penalties_waiting
from judge.floor.models import Call, Penalty
from judge.floor.policy.penalties import policy
from judge.floor.services import staffing
from judge.floor.services.penalties import penalties_in

register = template.Library()

_MOST_ON_THE_DESK = 4


@register.simple_tag
def penalties_of(event: Event, player: Player) -> QuerySet[Penalty]:
    return penalties_in(event).filter(player=player)


@register.simple_tag
def floor_counts(event: Event) -> dict[str, int]:
    return {
        "calls": event.calls.filter(closed_at=None).count(),
        "waiting": penalties_waiting(event),
    }


@register.simple_tag
def open_calls(event: Event) -> QuerySet[Call]:
    """The first few, longest waiting first."""
    return event.calls.filter(closed_at=None).select_related("match", "taken_by")[:_MOST_ON_THE_DESK]


@register.simple_tag
def waiting_penalties(event: Event) -> QuerySet[Penalty]:
    return (
        penalties_in(event)
        .filter(state__in=[Penalty.State.PROPOSED, Penalty.State.APPEALED])
        .order_by("id")[:_MOST_ON_THE_DESK]
    )


@register.filter
def players_may_call(event: Event) -> bool:
    return staffing.players_may_call(event)


@register.filter
def illegal_play(event: Event) -> str:
    """The infraction to open the assistant with, from an illegal step in a replay."""
    return policy(event.game).illegal_play
