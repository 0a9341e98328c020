"""A player enters an event."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from decklists.views import editor_response, preview_of
from events.forms.registration import RegistrationForm
from events.models import Event
from events.queries.counter import is_tonight, remembered_at, visits_to
from events.services import players
from events.services.attendance import places_left
from events.views import claiming
from events.views.devices import after_registering, forget_regular, is_shared, phone_secrets, remember_regular
from events.views.sent import id_sent
from events.views.support import PLAYER_COOKIE, event_page, player_here, public_view, refusals_on


@never_cache  # the form holds the secret of whoever fills it in
@public_view
def event(request: HttpRequest, event: Event) -> HttpResponse:
    # The counter's link holds the store's code, so whoever follows it is standing there with their phone.
    at_counter = "counter" in request.GET and request.GET["counter"] == event.store.code and is_tonight(event)
    initial = {"is_own_device": "on"} if at_counter and not is_shared(request) else {}
    form = RegistrationForm(event, request.POST or None, request.FILES or None, initial=initial)
    question = claiming.question_for(request, event, form) if form.is_valid() else None
    if question and "is_me" in request.POST:
        with refusals_on(form):
            return claiming.ask_from_registration(request, form, question.player)
    elif form.is_valid() and not question:
        with refusals_on(form):
            player = players.register(None, event, check_in=at_counter, **form.registration)
            done = _("You are on the waiting list.") if player.is_waiting else _("You are registered.")
            messages.success(request, f"{done} {_('Bookmark this page, so that you can come back to it.')}")
            is_own_device = form.cleaned_data["is_own_device"]
            response = redirect(player.secret_url)
            if is_own_device:
                remember_regular(request, response, player)
            return after_registering(response, event, is_own_device=is_own_device)
    is_open = event.takes_registrations()
    if not (is_open or form.is_bound) and event.has_begun():
        return redirect("events:pairings", event.code)
    regulars = [] if at_counter or form.is_bound else remembered_at(event.store_id, phone_secrets(request))
    context = {
        "form": form,
        "is_blank": not form.is_bound,
        "is_open": is_open,
        "takes_lists": event.takes_lists(),
        "preview": preview_of(form, event.terms),
        "is_full": places_left(event) == 0,
        "question": question,
        "at_counter": at_counter,
        "visits": regulars and visits_to(event, regulars),
    }
    return event_page(request, event, "events/register.html", **context)


@require_POST
@public_view
def forget_me(request: HttpRequest, event: Event) -> HttpResponse:
    response, me = redirect(event), player_here(request, event)
    forget_regular(request, response, id_sent(request, "regular") or (me and me.regular_id) or 0)
    response.delete_cookie(PLAYER_COOKIE, event.get_absolute_url())
    return response


@require_POST
@public_view
def editor(request: HttpRequest, event: Event) -> HttpResponse:
    return editor_response(request, event.terms)
