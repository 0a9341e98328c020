"""Keeps passwords, staff sessions and tokens off plain HTTP. A route is refused there unless it is listed."""

from collections.abc import Callable

from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from foundation.accounts.transport import is_in_clear, may_go_in_clear, private_url


class StaffOnlyOverHttps:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        session = settings.SESSION_COOKIE_NAME
        is_exposed = is_in_clear(request) and request.COOKIES.pop(session, None) is not None
        response = self.get_response(request)
        if is_exposed:
            response.delete_cookie(session)
        elif request.is_secure() and (session in request.COOKIES or session in response.cookies):
            # A cookie goes to every port of its host. Messages to staff name players in full.
            for name in response.cookies.keys() & {session, CookieStorage.cookie_name}:
                response.cookies[name]["secure"] = True
        return response

    def process_view(self, request: HttpRequest, *_view: object) -> HttpResponse | None:
        if not is_in_clear(request):
            return None
        match = request.resolver_match
        if match and may_go_in_clear(match, request.method) and "Authorization" not in request.headers:
            return None
        return _refusal(request)


def _refusal(request: HttpRequest) -> HttpResponse:
    """Not a redirect: a person should hear of the browser's warning first, and a script should fail."""
    url = private_url(request, request.get_full_path())
    reason = _("This needs HTTPS, so that nobody else on the network can read it.")
    if request.method not in ("GET", "HEAD"):
        reason += " " + _("Nothing was saved.")
    if not url:
        reason += " " + _("Start Floorjudge with --lan, or use the computer that it runs on.")
    if request.path.startswith("/api/"):
        detail = f"{reason} {_('Send it to %s') % url}" if url else reason
        return JsonResponse({"detail": detail}, status=403)
    context = {"reason": reason, "url": url, "typed": request.POST.get("text", "")}
    return render(request, "needs_https.html", context, status=403)
