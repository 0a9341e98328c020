"""Creating an event, afresh or from last week's."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from cards.catalogue.games import GAME_NAMES
from events.forms.registration import NewEventForm
from events.forms.stores import RepeatForm, offer_stores
from events.models import Event
from events.permissions import May, require_in_store, stores_organised_by
from events.services import events, samples, stores
from events.services.repeating import RECENT_NIGHTS, repeat_event, twin_of, usual_next_date
from events.views.store_support import store_page
from events.views.support import public_view, refusals_on
from foundation.accounts.requests import signed_in_user


@login_required
def new_event(request: HttpRequest, game: str) -> HttpResponse:
    if game not in GAME_NAMES:
        raise Http404
    events.require_creator(signed_in_user(request))
    form = NewEventForm(game, request.POST or None, {"date": timezone.localdate(), "time_zone": "UTC"})
    offer_stores(form, stores_organised_by(request.user).filter(is_sample=False), request.GET.get("store"))
    if form.is_valid():
        with refusals_on(form), transaction.atomic():
            if "store" in form.fields and form.cleaned_data["store"] is None:
                form.cleaned_data["store"] = stores.open_store(signed_in_user(request))
            event = events.create_event(signed_in_user(request), game=game, **form.cleaned_data)
            return redirect("events:desk", event.code)
    return render(request, "events/new.html", {"form": form, "game_name": GAME_NAMES[game]})


@never_cache
@login_required
@public_view
def repeat(request: HttpRequest, event: Event) -> HttpResponse:
    require_in_store(request.user, event.store, May.ORGANISE)
    form = RepeatForm(request.POST or None, initial={"name": event.name, "date": usual_next_date(event)})
    if form.is_valid():
        with refusals_on(form):
            twin = twin_of(event, form.cleaned_data["date"], form.cleaned_data["name"])
            made = repeat_event(signed_in_user(request), event, **form.cleaned_data, only_once=True)
            that_day = event.store.events.filter(season=made.season_id, date=made.date).exclude(id=made.id)
            if twin:
                messages.info(request, _("That event had been made already, and this is it."))
            elif other := that_day.first():
                messages.warning(request, _("The season has “%s” on that day too.") % other.name)
            return redirect("events:roster", made.code)
    return store_page(
        request, event.store, "stores/repeat.html", form=form, source=event, nights=RECENT_NIGHTS
    )


@require_POST
@login_required
def add_samples(request: HttpRequest) -> HttpResponse:
    samples.add_sample_events(signed_in_user(request))
    return redirect("home")
