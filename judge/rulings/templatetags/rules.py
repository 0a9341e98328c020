from collections.abc import Iterable

from django import template
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from judge.rulings.library import citation
from judge.rulings.models import OfficialSection
from judge.rulings.official.finding import LONGEST_OPEN_QUOTATION
from judge.rulings.official.references import split_at_references

register = template.Library()


@register.simple_tag
def source_link(source_id: str) -> str:
    """A citation that opens its entry in the digest."""
    if not citation(source_id):
        return source_id
    url = reverse("rulings:source", args=[source_id])
    return format_html('<a class="source" href="{}" lang="en">{}</a>', url, source_label(source_id))


@register.filter
def source_label(source_id: str) -> str:
    cited = citation(source_id)
    return cited.label if cited else source_id


@register.filter
def with_references(section: OfficialSection) -> str:
    """Its paragraphs, with each cross-reference as a link."""

    def linked(words: str, target: str) -> str:
        url = reverse("rulings:source", args=[target]) if target else ""
        return format_html('<a href="{}">{}</a>', url, words) if url else words

    paragraphs = (
        format_html_join("", "{}", ((linked(*piece),) for piece in split_at_references(line, section.source)))
        for line in section.text.splitlines()
    )
    return format_html_join("", "<p>{}</p>", ((paragraph,) for paragraph in paragraphs))


@register.filter
def is_long(sections: Iterable[OfficialSection]) -> bool:
    """Too long to show unfolded among search results."""
    return sum(len(section.text) for section in sections) > LONGEST_OPEN_QUOTATION
