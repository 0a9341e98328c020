"""The staff's view of an event and its players."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from decklists.views import preview_of
from events.forms import DetailsForm, NamesForm, RegistrationForm
from events.models import Event, Player
from events.records import rounds_to_play
from events.services import players
from events.views.lists import list_counts, list_panel, with_list_status
from events.views.public import seats_of
from events.views.support import event_page, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user

_PLAYERS_ON_A_PAGE = 100


@staff_view()
def desk(request: HttpRequest, event: Event) -> HttpResponse:
    form = NamesForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            added = len(players.register_names(signed_in_user(request), event, form.cleaned_data["names"]))
            messages.success(request, ngettext("%d player added.", "%d players added.", added) % added)
            return redirect("events:desk", event.code)
    rounds = list(event.rounds.all())
    latest = rounds[-1] if rounds else None
    context = {
        "form": form,
        "rounds": rounds,
        "latest": latest,
        "open_tables": latest.matches.filter(outcome="").count() if latest else 0,
        "next_number": len(rounds) + 1,
        "rounds_to_play": rounds_to_play(event),
        "playing": event.players.filter(dropped_at=None).count(),
        **list_counts(event),
    }
    return event_page(request, event, "events/desk.html", **context)


@staff_view()
def roster(request: HttpRequest, event: Event) -> HttpResponse:
    wanted, query = request.GET.get("list", ""), request.GET.get("name", "").strip()[:80]
    found = with_list_status(event.players.order_by(Lower("name"), "id"), wanted)
    if query:
        found = found.filter(Q(name__icontains=query) | Q(official_id=query))
    page = Paginator(found, _PLAYERS_ON_A_PAGE).get_page(request.GET.get("page"))
    return event_page(
        request, event, "events/roster.html", page=page, wanted=wanted, name=query, **list_counts(event)
    )


@staff_view()
def add_player(request: HttpRequest, event: Event) -> HttpResponse:
    form = RegistrationForm(event, request.POST or None, request.FILES or None)
    if form.is_valid():
        with refusals_on(form):
            fields = form.cleaned_data
            return redirect(
                players.register(
                    signed_in_user(request), event, fields["text"], fields["secret"], **form.details
                )
            )
    return event_page(
        request, event, "events/add_player.html", form=form, preview=preview_of(form, event.terms)
    )


@staff_view()
def player(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    shown = get_object_or_404(event.players, id=player_id)
    form = DetailsForm(event, request.POST or None, initial=vars(shown))
    if form.is_valid():
        with refusals_on(form):
            return redirect(players.change_player(signed_in_user(request), shown, **form.details))
    context = {"player": shown, "form": form, "seats": seats_of(shown), **list_panel(shown)}
    return event_page(request, event, "events/player.html", **context)


@require_POST
@staff_view()
def drop(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    shown = get_object_or_404(event.players, id=player_id)
    players.set_dropped(signed_in_user(request), shown, "undo" not in request.POST)
    if shown.dropped_at and (table := _open_table(shown)):
        messages.warning(request, _("Their match at table %d still needs a result.") % table)
    return redirect(shown)


def _open_table(shown: Player) -> int | None:
    return next((seat.match.table for seat in seats_of(shown) if not seat.match.outcome), None)
