from django import template
from django.utils import timezone

from decklists.freshness import Lag, lags

register = template.Library()


@register.simple_tag
def catalogue_lags() -> list[Lag]:
    return list(lags(timezone.localdate()))
