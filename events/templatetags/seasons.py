from django import template

from events.models import Player
from events.queries.seasons import Outing, entries_of, outings

register = template.Library()

_RECENT = 3


@register.simple_tag
def recent_outings(player: Player) -> list[Outing]:
    """Their last few nights, apart from this one."""
    return outings(entries_of(player).exclude(id=player.id), _RECENT)
