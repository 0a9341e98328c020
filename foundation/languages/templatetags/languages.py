from django import template
from django.conf import settings

from foundation.languages.showing import said

register = template.Library()
register.filter(said)


@register.simple_tag
def languages_by_own_name() -> list[tuple[str, str]]:
    """Django's tag would translate the names, and "English" is what a lost reader looks for."""
    return settings.LANGUAGES
