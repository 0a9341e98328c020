"""Whether a device remembers a player. One that people register on may be the shop's, and must be asked."""

import re
from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from events.models import Event, Player
from events.permissions import role_in_store, role_of
from events.services import phones
from events.views.support import PLAYER_COOKIE

_SHARED_COOKIE = "shared-device"
_REMEMBERED_FOR = timedelta(days=30)
_REGULARS_COOKIE = "regulars"
_LONGEST_COOKIE = timedelta(days=400)  # that browsers allow; each check-in renews it
_SECRET = re.compile(r"[A-Za-z0-9_-]{32}")
MOST_ON_A_PHONE = 20


def is_shared(request: HttpRequest) -> bool:
    return bool(request.COOKIES.get(_SHARED_COOKIE))


def after_registering(response: HttpResponse, event: Event, *, is_own_device: bool) -> HttpResponse:
    if is_own_device:
        response.delete_cookie(_SHARED_COOKIE)
    else:
        _keep(response, _SHARED_COOKIE, "1", "/")
        response.delete_cookie(PLAYER_COOKIE, event.get_absolute_url())
    return response


def phone_secrets(request: HttpRequest) -> list[str]:
    """One for each regular whom this phone remembers."""
    return _SECRET.findall(request.COOKIES.get(_REGULARS_COOKIE, ""))[-MOST_ON_A_PHONE:]


def knows(request: HttpRequest, player: Player) -> bool:
    """Whether this phone remembers them as a regular, and so may see more than one event's records."""
    return phones.is_remembered(player, phone_secrets(request))


def remember_regular(request: HttpRequest, response: HttpResponse, player: Player) -> None:
    """Lets this phone check them in from now on. Call it once it is known to be their own, or a parent's."""
    held = phone_secrets(request)
    if secret := phones.remember(player, held):
        keep_phone_secrets(response, [*held, secret])


def forget_regular(request: HttpRequest, response: HttpResponse, regular_id: int) -> None:
    keep_phone_secrets(response, phones.forget_on_phone(regular_id, phone_secrets(request)))


def keep_phone_secrets(response: HttpResponse, secrets: list[str]) -> None:
    _keep(response, _REGULARS_COOKIE, ".".join(secrets[-MOST_ON_A_PHONE:]), "/", _LONGEST_COOKIE)


def remember_player(request: HttpRequest, response: HttpResponse, event: Event, secret: str) -> None:
    """So that the event's public pages link back to theirs."""
    is_known = request.COOKIES.get(PLAYER_COOKIE) == secret
    if not is_known and not is_shared(request) and role_of(request.user, event) is None:
        _keep(response, PLAYER_COOKIE, secret, event.get_absolute_url())


@require_POST
def remember_me(request: HttpRequest, secret: str) -> HttpResponse:
    player = get_object_or_404(Player, secret=secret)
    response = redirect(player.secret_url)
    if role_of(request.user, player.event) and not role_in_store(request.user, player.event.store):
        return response  # it would open the store's other events to them
    remember_regular(request, response, player)
    return after_registering(response, player.event, is_own_device=True)


def _keep(response: HttpResponse, name: str, value: str, path: str, age: timedelta = _REMEMBERED_FOR) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, value, age, path=path, secure=secure, httponly=True, samesite="Lax")
