from typing import Any, NamedTuple
from urllib.parse import urlsplit

import segno
from django import template
from django.conf import settings
from django.template.context import RequestContext
from django.utils.safestring import mark_safe

from events.models import Match, Player
from events.models.pod import division_name
from events.policy.finding import folded
from events.queries.pairings import shown_name
from events.services.reports import reports_of
from events.swiss.wording import percent
from foundation.accounts.transport import site_for

register = template.Library()

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


@register.inclusion_tag("events/share.html", takes_context=True)
def share(context: RequestContext, path: str, site: str = "") -> dict[str, Any]:
    """A link and its QR code, at the address that phones use unless another is given."""
    site = site or site_for(path)
    url = site + path if site else context.request.build_absolute_uri(path)
    drawing = segno.make(url, micro=False).svg_inline(omitsize=True, light="#fff", svgclass="qr", title=url)
    return {
        "url": url,
        "qr": mark_safe(drawing),
        "phones_cannot_reach": urlsplit(url).hostname in _THIS_MACHINE,
        "is_private": site == settings.PRIVATE_URL,
        "offers_help": "may" in context and context["may"]["SEE_DESK"],
    }


class Report(NamedTuple):
    by: Player | None
    words: str
    choice: str
    """What a button sends to make it the result."""


@register.filter
def reports(match: Match) -> list[Report]:
    """What each player has said, while the match is open."""
    said = {} if match.outcome else reports_of(match)
    return [
        Report(
            match.first if id_ == match.first_id else match.second,
            match.in_words(outcome, games),
            f"{outcome} {games.code}" if games else outcome,
        )
        for id_, (outcome, games) in said.items()
    ]


@register.filter
def with_plain_spelling(name: str) -> str:
    """For a list of suggestions, in which a browser would not find Zoë for "zoe". Empty if it needs none."""
    plain = folded(name)
    return f"{name} · {plain}" if plain.isascii() and not name.isascii() else ""


register.filter(percent)
register.filter(division_name)
register.filter(shown_name)
