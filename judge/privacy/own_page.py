"""What is kept about a player, as they see it."""

from typing import Any

from django.conf import settings
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache

from events.models import Player
from events.views.devices import knows
from events.views.support import event_page
from foundation.accounts.transport import is_in_clear
from judge.privacy.people import Person

_EVENTS_ON_A_PAGE = 50


@never_cache
def kept(request: HttpRequest, secret: str) -> HttpResponse:
    player = get_object_or_404(Player.objects.select_related("event__store"), secret=secret)
    # Over HTTPS too, where the link crosses the Wi-Fi in clear: whoever overhears it could open it there.
    is_masked = bool(settings.PRIVATE_URL) or is_in_clear(request)
    context: dict[str, Any] = {"me": player, "store": player.event.store, "is_masked": is_masked}
    person = Person.behind(player)
    if person.regular and not knows(request, player):  # the event's staff hold this link too
        shown = facts(request, Person(None, [player])) | {"phones": person.regular.phones.count()}
        context |= {**shown, "is_one_event": True}
    else:
        context |= facts(request, person)
    return event_page(request, player.event, "privacy/kept.html", **context)


def facts(request: HttpRequest, person: Person) -> dict[str, Any]:
    """For `privacy/kept_facts.html`."""
    return {
        "person": person,
        "phones": person.regular.phones.count() if person.regular else 0,
        "page": Paginator(person.entries, _EVENTS_ON_A_PAGE).get_page(request.GET.get("page")),
    }
