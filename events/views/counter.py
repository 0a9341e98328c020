"""The page behind a store's permanent QR code."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_POST, require_safe

from events.models import Event, Store
from events.queries.counter import coming_events, events_tonight, names_on_a_phone, remembered_at, visits_to
from events.services import entries
from events.views.devices import after_registering, forget_regular, keep_phone_secrets, phone_secrets
from events.views.sent import id_sent
from events.views.store_support import public_store_view
from events.views.support import PLAYER_COOKIE, public_view


@never_cache
@require_safe
@public_store_view
def counter(request: HttpRequest, store: Store) -> HttpResponse:
    regulars = remembered_at(store.id, phone_secrets(request))
    tonight = [(event, visits_to(event, regulars)) for event in events_tonight(store, regulars)]
    context = {
        "store": store,
        "tonight": tonight,
        "coming": [] if tonight else coming_events(store),
        "remembered": names_on_a_phone(regulars),
    }
    return render(request, "stores/counter.html", context)


@require_POST
@public_view
def come(request: HttpRequest, event: Event) -> HttpResponse:
    """From the counter it checks them in. From the event's own page, which is open at home, it registers."""
    at_counter, secrets = request.POST.get("counter") == event.store.code, phone_secrets(request)
    back = redirect("events:counter", event.store.code) if at_counter else redirect(event)
    try:
        player = entries.enter_by_phone(
            secrets,
            event,
            id_sent(request, "regular"),
            check_in=at_counter,
            with_list="with_list" in request.POST,
        )
    except ValidationError as refusal:
        messages.error(request, " ".join(refusal.messages))
        return back
    if player.is_waiting:
        messages.warning(request, _("The event is full, so %s is on the waiting list.") % player.public_name)
    else:
        said = _("%s is checked in.") if at_counter else _("%s is registered.")
        messages.success(request, said % player.public_name)
    # A parent stays where they are, for the next child.
    stays = len(remembered_at(event.store_id, secrets)) > 1 and "from_own_page" not in request.POST
    response = back if stays else redirect(player.secret_url)
    keep_phone_secrets(response, secrets)
    return after_registering(response, event, is_own_device=True)


@require_POST
@public_store_view
def forget(request: HttpRequest, store: Store) -> HttpResponse:
    response = redirect("events:counter", store.code)
    for event in events_tonight(store, remembered_at(store.id, phone_secrets(request))):
        response.delete_cookie(PLAYER_COOKIE, event.get_absolute_url())
    forget_regular(request, response, id_sent(request, "regular"))
    return response


@require_safe
@cache_control(max_age=86_400)  # its address changes with it
def logo(request: HttpRequest, store_id: int) -> HttpResponse:
    store = get_object_or_404(Store.objects.exclude(logo=b""), id=store_id)
    return HttpResponse(bytes(store.logo), "image/png")
