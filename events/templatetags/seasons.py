from django import template

from events.models import Player
from events.queries.seasons import Outing, entries_of, outings
from events.views.devices import knows

register = template.Library()

_RECENT = 3


@register.simple_tag(takes_context=True)
def recent_outings(context: template.RequestContext, player: Player) -> list[Outing]:
    """Their last few nights, apart from this one."""
    entries = entries_of(player, only_public=not knows(context.request, player))
    return outings(entries.exclude(id=player.id), _RECENT)
