"""Which language a visitor reads."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.urls import Resolver404, resolve
from django.utils import translation

PARAMETER = "lang"


def language_of(request: HttpRequest) -> str:
    """The one in the address, or else the one last chosen on this device, or else the browser's."""
    return chosen_in_address(request) or translation.get_language_from_request(request)


def chosen_in_address(request: HttpRequest) -> str | None:
    code = request.GET.get(PARAMETER)
    return code if code and code in dict(settings.LANGUAGES) else None


def is_translated(request: HttpRequest) -> bool:
    route = request.resolver_match and request.resolver_match.route
    if route in settings.STAFF_ROUTES_ONCE_SIGNED_IN and request.user.is_authenticated:
        return False
    return route in settings.TRANSLATED_ROUTES and not _is_for_an_english_page(request)


def _is_for_an_english_page(request: HttpRequest) -> bool:
    """Staff pages borrow parts of players' pages, such as the list editor."""
    if not (page := request.headers.get("HX-Current-URL")):
        return False
    try:
        return resolve(urlsplit(page).path).route not in settings.TRANSLATED_ROUTES
    except (Resolver404, ValueError):
        return False
