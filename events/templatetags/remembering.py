from django import template
from django.template.context import RequestContext

from events.models import Player
from events.views.devices import knows

register = template.Library()


@register.simple_tag(takes_context=True)
def could_be_remembered(context: RequestContext, player: Player) -> bool:
    """For a player whose link came from the desk. Staff open those links too, and are not asked."""
    request = context.request
    if request.user.is_authenticated or player.regular_id is None:
        return False
    return not knows(request, player)
