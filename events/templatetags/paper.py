from django import template

from events.models import Event

register = template.Library()


@register.inclusion_tag("print_logo.html", takes_context=True)
def store_logo(context: template.Context, event: Event | None) -> dict[str, str]:
    """Goes first in a printout's sheet, and stands in its top right corner."""
    return {"logo": event.store.logo_on_paper(for_browser=bool(context.get("for_browser"))) if event else ""}
