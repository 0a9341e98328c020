"""Whether a device remembers a player. One that people register on may be the shop's, and must be asked."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from events.models import Event, Player
from events.permissions import role_of
from events.views.support import PLAYER_COOKIE

_SHARED_COOKIE = "shared-device"
_REMEMBERED_FOR = timedelta(days=30)


def is_shared(request: HttpRequest) -> bool:
    return bool(request.COOKIES.get(_SHARED_COOKIE))


def after_registering(response: HttpResponse, event: Event, *, is_own_device: bool) -> HttpResponse:
    if is_own_device:
        response.delete_cookie(_SHARED_COOKIE)
    else:
        _keep(response, _SHARED_COOKIE, "1", "/")
        response.delete_cookie(PLAYER_COOKIE, event.get_absolute_url())
    return response


def remember_player(request: HttpRequest, response: HttpResponse, event: Event, secret: str) -> None:
    """So that the event's public pages link back to theirs."""
    is_known = request.COOKIES.get(PLAYER_COOKIE) == secret
    if not is_known and not is_shared(request) and role_of(request.user, event) is None:
        _keep(response, PLAYER_COOKIE, secret, event.get_absolute_url())


@require_POST
def remember_me(request: HttpRequest, secret: str) -> HttpResponse:
    player = get_object_or_404(Player, secret=secret)
    return after_registering(redirect(player.secret_url), player.event, is_own_device=True)


def _keep(response: HttpResponse, name: str, value: str, path: str) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, value, _REMEMBERED_FOR, path=path, secure=secure, httponly=True, samesite="Lax")
