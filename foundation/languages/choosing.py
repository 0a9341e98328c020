"""Which language a visitor reads."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.urls import Resolver404, ResolverMatch, resolve
from django.utils import translation

PARAMETER = "lang"


def language_of(request: HttpRequest) -> str:
    """The one in the address, or else the one last chosen on this device, or else the browser's."""
    return chosen_in_address(request) or translation.get_language_from_request(request)


def chosen_in_address(request: HttpRequest) -> str | None:
    code = request.GET.get(PARAMETER)
    return code if code and code in dict(settings.LANGUAGES) else None


def is_translated(match: ResolverMatch) -> bool:
    return match.route in settings.TRANSLATED_ROUTES


def is_for_an_english_page(request: HttpRequest) -> bool:
    """Staff pages borrow parts of players' pages, such as the list editor."""
    if not (page := request.headers.get("HX-Current-URL")):
        return False
    try:
        return not is_translated(resolve(urlsplit(page).path))
    except (Resolver404, ValueError):
        return False
