"""How often someone with no account may send something. A whole hall may share one address."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from floorjudge.views.errors import too_many_requests
from foundation.limits import Limit, TooManyRequestsError, address_of

BY_LINK = Limit("forms-by-link", 60, 60)
BY_BROWSER = Limit("forms-by-browser", 300, 60)  # the list editor sends one at each pause in typing
BY_ADDRESS = Limit("forms-by-address", 50_000, 300)
REGISTRATIONS = Limit("registrations", 10_000, 3600)


def count(request: HttpRequest, parts: dict[str, Any]) -> None:
    """The narrower limit comes first, so that one phone's refused tries do not use up the hall's."""
    if secret := parts.get("secret"):
        BY_LINK.spend(secret)
        return  # whatever else happens at this address, a player can report their result
    if browser := request.COOKIES.get(settings.CSRF_COOKIE_NAME):
        BY_BROWSER.spend(browser)
    BY_ADDRESS.spend(address_of(request))
    if request.resolver_match and request.resolver_match.view_name == "events:event":
        REGISTRATIONS.spend(address_of(request), parts["code"].lower())


class PublicFormLimits:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_view(
        self, request: HttpRequest, view: object, args: object, parts: dict[str, Any]
    ) -> HttpResponse | None:
        if (
            request.method in SAFE_METHODS
            or request.path.startswith("/api/")
            or request.user.is_authenticated
        ):
            return None
        try:
            count(request, parts)
        except TooManyRequestsError as refusal:
            return too_many_requests(request, refusal)
        return None


class PublicApiLimits(BaseThrottle):
    """The same limits, where a token is looked at only once the view has begun."""

    def allow_request(self, request: Request, view: Any) -> bool:
        if request.method not in SAFE_METHODS and not request.user.is_authenticated:
            count(request._request, view.kwargs)
        return True
