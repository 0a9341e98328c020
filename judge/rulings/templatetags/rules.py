from django import template
from django.urls import reverse
from django.utils.html import format_html

from judge.rulings.library import citation

register = template.Library()


@register.simple_tag
def source_link(source_id: str) -> str:
    """A citation that opens its entry in the digest."""
    if not citation(source_id):
        return source_id
    url = reverse("rulings:source", args=[source_id])
    return format_html('<a class="source" href="{}">{}</a>', url, source_label(source_id))


@register.filter
def source_label(source_id: str) -> str:
    cited = citation(source_id)
    return cited.label if cited else source_id
