from django import template

from events.swiss.notes import translatable
from foundation.languages.showing import said

register = template.Library()


@register.filter
def match_note(note: str) -> str:
    return said(translatable(note))
