"""What a player's own page may say of them, where its link and its text can cross the Wi-Fi in clear."""

import re

from django import template
from django.conf import settings
from django.template.context import RequestContext

from decklists.presenting import ShownReport
from events.models import Player
from events.policy.finding import folded
from foundation.accounts.transport import is_in_clear

register = template.Library()


@register.simple_tag(takes_context=True)
def own_name(context: RequestContext, player: Player) -> str:
    """Short over HTTPS too, since whoever overhears the link could open it there."""
    return player.public_name if settings.PRIVATE_URL or is_in_clear(context.request) else player.name


@register.simple_tag(takes_context=True)
def list_needs_https(context: RequestContext, player: Player, saved: ShownReport | None) -> bool:
    """People head a list with their name, ID and date of birth, as they would a paper one."""
    if not (saved and player.list_check and is_in_clear(context.request)):
        return False
    details = _words(f"{player.name} {player.official_id or ''} {player.birth_year or ''}")
    messages = [finding.message for problem in saved.problems for finding in problem.findings]
    shown = _words(" ".join([player.list_check.version.text, *messages]))
    return not shown.isdisjoint(details - _words(player.public_name))


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{2,}|\d{4,}", folded(text)))
