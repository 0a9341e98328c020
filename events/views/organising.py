"""Creating an event."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from cards.catalogue.games import GAME_NAMES
from events.forms.registration import NewEventForm
from events.services import events, samples
from events.views.support import refusals_on
from foundation.accounts.requests import signed_in_user


@login_required
def new_event(request: HttpRequest, game: str) -> HttpResponse:
    if game not in GAME_NAMES:
        raise Http404
    events.require_creator(signed_in_user(request))
    form = NewEventForm(game, request.POST or None, {"date": timezone.localdate(), "time_zone": "UTC"})
    if form.is_valid():
        with refusals_on(form):
            event = events.create_event(signed_in_user(request), game=game, **form.cleaned_data)
            return redirect("events:desk", event.code)
    return render(request, "events/new.html", {"form": form, "game_name": GAME_NAMES[game]})


@require_POST
@login_required
def add_samples(request: HttpRequest) -> HttpResponse:
    samples.add_sample_events(signed_in_user(request))
    return redirect("home")
