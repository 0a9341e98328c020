from functools import lru_cache

from django import template
from django.template.context import Context
from django.urls import reverse
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from floorjudge.navigation import LOOKUP, Link, current_link, groups_for
from floorjudge.templatetags.ui import current_route, icon

register = template.Library()


@register.simple_tag(takes_context=True)
def navigation_links(context: Context) -> str:
    user, event, may, me, store = (context.get(name) for name in ("user", "event", "may", "me", "store"))
    groups = list(groups_for(user, event, may or {}, me, store))
    current = current_link([link for group in groups for link in group.links], current_route(context))
    game = str(event.game if event else context.get("game") or "")
    language = get_language()
    drawn: list[str] = []
    for group in groups:
        if group.heading and group.links:
            drawn.append(format_html("<p>{}</p>", gettext(group.heading)))
        drawn += [_anchor(link, group.parts, game, link is current, language) for link in group.links]
    return SafeString("".join(drawn))


@lru_cache(maxsize=2048)
def _anchor(link: Link, parts: tuple[str, ...], game: str, is_current: bool, language: str) -> str:
    """Remembered, since a whole hall asks for the same few. The language is only part of the key."""
    query = "?" + urlencode({"game": game}) if game and link.route == LOOKUP.route else ""
    return format_html(
        '<a href="{}"{}{}>{}<span>{}</span></a>',
        reverse(link.route, args=parts) + query,
        SafeString(' class="in-bar"' if link.in_bar else ""),
        SafeString(' aria-current="page"' if is_current else ""),
        icon(link.icon),
        gettext(link.label),
    )
