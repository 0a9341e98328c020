"""For the replay's pages, and for its parts on the floor's."""

from typing import Any

from django import template
from django.urls import reverse
from django.utils.http import urlencode

from judge.engine.kernel.trace import Played, Trace
from judge.replay.game_pages import GamePages
from judge.replay.games import PAGES
from judge.replay.models import Ruling
from judge.replay.names import Names, spoken
from judge.replay.ruling_sheet import ruling_context

register = template.Library()


@register.filter
def named(text: object, names: Names) -> str:
    return names.say(str(text))


@register.filter
def player(letter: str, names: Names) -> str:
    return names.say(f"Player {letter}")


@register.simple_tag
def said(trace: Trace, played: Played) -> str:
    return spoken(trace.rules, played.action.text, trace.steps[played.first_step - 1].board)


@register.filter
def replay_pages(game: str) -> GamePages | None:
    return PAGES.get(game)


@register.inclusion_tag("replay/ruling_part.html")
def ruling_part(ruling: Ruling) -> dict[str, Any]:
    return ruling_context(ruling)


@register.simple_tag(takes_context=True)
def call_url(
    context: template.Context, fault: dict[str, Any] | None = None, usual: str = "", line: int | None = None
) -> str:
    """The table's call screen, holding this dispute and what a fault says of the penalty."""
    stored = context["stored"]
    query = {"dispute": stored.id, "line": line}
    if fault:
        offences = PAGES[stored.game].offences
        fitting = (
            each for each in offences if each.source == fault["source"] and each.words in fault["message"]
        )
        offender = context["seats"].get(fault.get("offender"))
        query |= {
            "player": offender and offender.id,
            "infraction": next((each.infraction for each in fitting), usual),
            "note": context["who"].say(fault["message"]),
        }
    known = {key: value for key, value in query.items() if value is not None}
    return f"{reverse('floor:table', args=[stored.event.code, stored.match_id])}?{urlencode(known)}"
