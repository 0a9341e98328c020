"""The components that pages are built from. Their styles are in site.css, and docs/design.md shows each."""

from functools import cache

from django import template
from django.template.context import Context
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from lucide.templatetags.lucide import lucide

register = template.Library()


@register.simple_tag
@cache
def icon(name: str) -> str:
    """From the Lucide set. It is decoration: the words beside it carry the meaning."""
    if not name:
        return ""
    return SafeString(" ".join(lucide(name, size=None, aria_hidden="true", **{"class": "icon"}).split()))


@register.simple_block_tag
def heading(content: str, title: str, detail: str = "") -> str:
    """The page's h1, with its actions beside it."""
    return format_html(
        '<div class="page-head"><div><h1>{}</h1>{}</div>{}</div>',
        title,
        _element("p", "muted", detail),
        _element("div", "actions", content),
    )


@register.simple_block_tag
def panel(content: str, title: str, symbol: str = "", kind: str = "") -> str:
    return format_html(
        '<section class="panel {}"><h2 class="titled">{}{}</h2>{}</section>',
        kind,
        icon(symbol),
        title,
        content,
    )


@register.simple_block_tag
def fold(content: str, title: str, symbol: str = "", is_open: object = False) -> str:
    """A panel that opens with a tap."""
    return format_html(
        '<details class="panel"{}><summary class="titled">{}{}</summary>{}</details>',
        " open" if is_open else "",
        icon(symbol),
        title,
        content,
    )


@register.simple_block_tag
def empty_state(content: str, symbol: str = "inbox") -> str:
    """Stands in for a list with nothing in it, and says what to do next."""
    return format_html('<div class="empty">{}{}</div>', icon(symbol), content)


@register.simple_tag
def figure(value: object, label: str, kind: str = "") -> str:
    """One large number, for a `figures` row."""
    return format_html('<p class="{}"><b>{}</b> <span>{}</span></p>', kind, value, label)


@register.simple_tag(takes_context=True)
def tab(context: Context, label: str, route: str, *parts: object) -> str:
    """A link in a `tabs` row, which marks itself on its own page."""
    mark = SafeString(' aria-current="page"' if current_route(context) == route else "")
    return format_html('<a href="{}"{}>{}</a>', reverse(route, args=parts), mark, label)


def current_route(context: Context) -> str:
    """Empty on an error page, which may have neither a route nor a request."""
    match = getattr(context.get("request"), "resolver_match", None)
    return match.view_name if match else ""


def _element(name: str, kind: str, content: str) -> str:
    return format_html('<{0} class="{1}">{2}</{0}>', name, kind, content) if str(content).strip() else ""
