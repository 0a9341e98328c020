from django import template
from django.template.context import RequestContext

from events.models import Player
from events.queries.regulars import EarlierList, last_list
from events.services.phones import is_remembered
from events.views.devices import phone_secrets

register = template.Library()


@register.simple_tag(takes_context=True)
def list_to_offer(context: RequestContext, player: Player) -> EarlierList | None:
    """Only to a phone that remembers them: the event's staff hold their link too."""
    if player.decklist_id or player.dropped_at or player.regular_id is None:
        return None
    if is_remembered(player, phone_secrets(context.request)) and player.event.takes_lists():
        return last_list(player.regular_id, player.event)
    return None
