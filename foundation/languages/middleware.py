"""Players' and public pages are in their reader's language. All else is English, whatever is asked for."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers

from foundation.languages import choosing


class ReadersLanguage:
    """It begins before the route is known, so that a player is told of a wrong link in their language."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.path.startswith("/api/"):
            return self.get_response(request)
        request.META["IS_TRANSLATED"] = True
        with translation.override(choosing.language_of(request), deactivate=True):
            response = self.get_response(request)
            if request.META["IS_TRANSLATED"]:
                _label(request, response)
        return response

    def process_view(self, request: HttpRequest, *_view: object) -> None:
        if not choosing.is_translated(request):
            request.META["IS_TRANSLATED"] = False
            translation.deactivate()


def _label(request: HttpRequest, response: HttpResponse) -> None:
    patch_vary_headers(response, ["Accept-Language", "Cookie"])
    response.headers.setdefault("Content-Language", translation.get_language())
    # A page that refreshes itself must not undo a later choice made in another tab.
    if (chosen := choosing.chosen_in_address(request)) and "HX-Request" not in request.headers:
        response.set_cookie(
            settings.LANGUAGE_COOKIE_NAME,
            chosen,
            settings.LANGUAGE_COOKIE_AGE,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
