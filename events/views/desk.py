"""The staff's view of an event and its players."""

from collections import Counter

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from decklists.models import ListStatus
from decklists.presenting import show_check
from decklists.services import can_accept
from decklists.views import preview_of
from events.forms import DetailsForm, NamesForm, ReasonForm, RegistrationForm, StaffListForm
from events.models import Event, Player
from events.records import rounds_to_play
from events.services import lists, players
from events.views.public import seats_of
from events.views.support import cleaned, event_page, refusals_as_messages, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user
from foundation.printing.paper import usual_paper

_PLAYERS_ON_A_PAGE = 100
_VERDICT = "decklist__latest_check__verdict"
_MOVED = Q(decklist__latest_check__moved_from__gt="")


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
        **_list_counts(event),
    }
    return event_page(request, event, "events/desk.html", **context)


@staff_view()
def roster(request: HttpRequest, event: Event) -> HttpResponse:
    found = event.players.select_related("decklist__latest_check").order_by(Lower("name"), "id")
    found = found.defer("decklist__latest_check__rows", "decklist__latest_check__findings")
    wanted, query = request.GET.get("list", ""), request.GET.get("name", "").strip()[:80]
    if wanted == "moved":
        found = found.filter(_MOVED)
    elif wanted:
        found = found.filter(dropped_at=None, **{_VERDICT: None if wanted == ListStatus.MISSING else wanted})
    if query:
        found = found.filter(Q(name__icontains=query) | Q(official_id=query))
    page = Paginator(found, _PLAYERS_ON_A_PAGE).get_page(request.GET.get("page"))
    return event_page(
        request, event, "events/roster.html", page=page, wanted=wanted, name=query, **_list_counts(event)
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
    check = shown.list_check
    context = {
        "player": shown,
        "form": form,
        "seats": seats_of(shown),
        "saved": show_check(check) if check else None,
        "acceptable": [finding for finding in check.report.findings if can_accept(finding)][:20]
        if check
        else [],
        "versions": shown.decklist.versions.select_related("entered_by") if shown.decklist else [],
        "paper": usual_paper(event.time_zone),
    }
    return event_page(request, event, "events/player.html", **context)


@staff_view()
def player_list(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    shown = get_object_or_404(event.players, id=player_id)
    check = shown.list_check
    form = StaffListForm(
        request.POST or None, request.FILES or None, initial={"text": check and check.version.text}
    )
    if form.is_valid():
        with refusals_on(form):
            text = None if "on_paper" in request.POST else form.cleaned_data["text"]
            lists.submit_list(signed_in_user(request), shown, text, form.cleaned_data["reason"])
            return redirect(shown)
    preview = preview_of(form, event.terms) if form.is_bound else check and show_check(check)
    needs_reason = bool(check) and not event.takes_lists()
    context = {"player": shown, "form": form, "preview": preview, "needs_reason": needs_reason}
    return event_page(request, event, "events/player_list.html", **context)


@require_POST
@staff_view()
def accept_finding(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    shown = get_object_or_404(event.players, id=player_id)
    with refusals_as_messages(request):
        reason = cleaned(ReasonForm(request.POST))["reason"]
        lists.accept_finding(signed_in_user(request), shown, request.POST.get("finding", ""), reason)
    return redirect(shown)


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


def _list_counts(event: Event) -> dict[str, object]:
    """Nothing where the event takes no lists, so that they stay out of the way."""
    counts = Counter(event.players.filter(dropped_at=None).values_list(_VERDICT, flat=True))
    counts[ListStatus.MISSING] = counts.pop(None, 0)
    if counts.total() == counts[ListStatus.MISSING] and not event.list_deadline:
        return {}
    return {
        "list_counts": [(status, counts[status]) for status in ListStatus if counts[status]],
        "moved": event.players.filter(_MOVED).count(),
    }
