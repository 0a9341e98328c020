from typing import Any

from django import template

from events.models import Event
from events.queries.duplicates import possible_doubles

register = template.Library()

_MOST_SHOWN = 20


@register.inclusion_tag("events/doubles.html")
def double_registrations(event: Event) -> dict[str, Any]:
    return {"doubles": [] if event.has_begun() else possible_doubles(event)[:_MOST_SHOWN]}
