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
from events.services import players
from events.services.attendance import places_left
from events.views.devices import after_registering
from events.views.support import PLAYER_COOKIE, event_page, public_view, refusals_on


@never_cache  # the form holds the secret of whoever fills it in
@public_view
def event(request: HttpRequest, event: Event) -> HttpResponse:
    form = RegistrationForm(event, request.POST or None, request.FILES or None)
    if form.is_valid():
        with refusals_on(form):
            player = players.register(None, event, **form.registration)
            done = _("You are on the waiting list.") if player.is_waiting else _("You are registered.")
            messages.success(request, f"{done} {_('Bookmark this page, so that you can come back to it.')}")
            is_own_device = form.cleaned_data["is_own_device"]
            return after_registering(redirect(player.secret_url), event, is_own_device=is_own_device)
    if not form.is_bound and event.has_begun():
        return redirect("events:pairings", event.code)
    context = {"form": form, "preview": preview_of(form, event.terms), "is_full": places_left(event) == 0}
    return event_page(request, event, "events/register.html", **context)


@require_POST
@public_view
def forget_me(request: HttpRequest, event: Event) -> HttpResponse:
    response = redirect(event)
    response.delete_cookie(PLAYER_COOKIE, event.get_absolute_url())
    return response


@require_POST
@public_view
def editor(request: HttpRequest, event: Event) -> HttpResponse:
    return editor_response(request, event.terms)
