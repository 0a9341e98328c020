from django import template

from events.models import Store
from judge.privacy.people import absent_regulars

register = template.Library()


@register.simple_tag
def count_absent(store: Store) -> int:
    return absent_regulars(store).count()
