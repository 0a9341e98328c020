"""The store's logo, as a printout refers to it."""

from events.models import Event


def logo_address(event: Event, *, for_browser: bool) -> str:
    """Empty where there is none. WeasyPrint fetches nothing, so it is given the picture itself."""
    return event.store.logo_url if for_browser else event.store.logo_data_url
