"""A few letters of a name, then one tap: the desk enters a regular, or someone new."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from events.models import Event
from events.permissions import role_in_store
from events.queries.counter import is_tonight
from events.queries.named import ids_named
from events.queries.regulars import in_order, regulars_of
from events.services import entries, players
from events.views.sent import id_sent
from events.views.store_support import typed_name
from events.views.support import event_page, refusals_as_messages, staff_view
from foundation.accounts.requests import signed_in_user

_MOST_SUGGESTED = 8


def suggestions(request: HttpRequest, event: Event, typed: str) -> dict[str, Any]:
    """The regulars of that name who are not on the roster, for those who may see the store's people."""
    ids = []
    if typed and role_in_store(request.user, event.store):
        ids = ids_named(regulars_of(event.store).exclude(players__event=event), typed)
    suggested = in_order(event.store, ids[:_MOST_SUGGESTED]) if ids else []
    return {"suggested": suggested, "checks_in": _checks_in(event)}


@staff_view()
@require_safe
def suggest(request: HttpRequest, event: Event) -> HttpResponse:
    return event_page(
        request, event, "stores/suggested.html", **suggestions(request, event, typed_name(request))
    )


@require_POST
@staff_view()
def enter(request: HttpRequest, event: Event) -> HttpResponse:
    actor, regular = signed_in_user(request), id_sent(request, "regular")
    with refusals_as_messages(request):
        if regular:
            player = entries.add_regular(actor, event, regular, check_in=_checks_in(event))
        else:
            player = players.register(
                actor, event, name=request.POST.get("name", ""), check_in=_checks_in(event)
            )
        said = _("%s is on the waiting list.") if player.is_waiting else _("%s is in the event.")
        messages.success(request, said % player.label)
    return redirect("events:roster", event.code)


def _checks_in(event: Event) -> bool:
    return event.uses_check_in and is_tonight(event)
