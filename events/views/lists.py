"""Players' lists, as staff see and change them."""

from collections import Counter

from django import forms
from django.contrib import messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from cards.forms import CARD_FORMS
from decklists.forms import StoredListForm
from decklists.models import ListStatus
from decklists.presenting import show_check
from decklists.services import can_accept
from decklists.views import preview_of
from events.forms.registration import ReasonForm
from events.models import Event, Player
from events.permissions import May
from events.services import lists
from events.views.support import cleaned, event_page, refusals_as_messages, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user
from foundation.printing.paper import usual_paper

_VERDICT = "decklist__latest_check__verdict"
_MOVED = Q(decklist__latest_check__moved_from__gt="")
_ENTERED = Q(dropped_at=None, is_expected=False)
_MOST_ACCEPTABLE = 20


class StaffListForm(StoredListForm):
    reason = forms.CharField(label=_("Reason for the change"), max_length=500, required=False)


class AcceptanceForm(ReasonForm):
    list_version = forms.IntegerField(required=False, min_value=0)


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
            reason, seen = form.cleaned_data["reason"], form.cleaned_data["list_version"]
            lists.submit_list(signed_in_user(request), shown, text, reason, seen)
            return redirect(shown)
    preview = preview_of(form, event.terms) if form.is_bound else check and show_check(check)
    needs_reason = bool(check) and not event.takes_lists()
    context = {"player": shown, "form": form, "preview": preview, "needs_reason": needs_reason}
    return event_page(request, event, "events/lists/edit.html", **context)


@require_POST
@staff_view()
def accept_finding(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    shown = get_object_or_404(event.players, id=player_id)
    with refusals_as_messages(request):
        asked, finding = cleaned(AcceptanceForm(request.POST)), request.POST.get("finding", "")
        lists.accept_finding(signed_in_user(request), shown, finding, asked["reason"], asked["list_version"])
    return redirect(shown)


def list_panel(player: Player) -> dict[str, object]:
    check = player.list_check
    findings = check.report.findings if check else ()
    return {
        "saved": show_check(check) if check else None,
        "acceptable": [finding for finding in findings if can_accept(finding)][:_MOST_ACCEPTABLE],
        "versions": player.decklist.versions.select_related("entered_by") if player.decklist else [],
        "paper": usual_paper(player.event.time_zone),
    }


def with_list_status(players: QuerySet[Player], wanted: str) -> QuerySet[Player]:
    """Fetches each player's verdict, and keeps only those whose list has the wanted status, if any."""
    players = players.select_related("decklist__latest_check")
    players = players.defer("decklist__latest_check__rows", "decklist__latest_check__findings")
    if wanted == "moved":
        return players.filter(_MOVED)
    if wanted:
        return players.filter(_ENTERED, **{_VERDICT: None if wanted == ListStatus.MISSING else wanted})
    return players


def list_counts(event: Event) -> dict[str, object]:
    """Nothing where the event takes no lists, so that they stay out of the way."""
    counts = Counter(event.players.filter(_ENTERED).values_list(_VERDICT, flat=True))
    counts[ListStatus.MISSING] = counts.pop(None, 0)
    if counts.total() == counts[ListStatus.MISSING] and not event.list_deadline:
        return {}
    return {
        "list_counts": [(status, counts[status]) for status in ListStatus if counts[status]],
        "moved": event.players.filter(_MOVED).count(),
    }


@staff_view(May.OVERRULE)
def add_card(request: HttpRequest, event: Event) -> HttpResponse:
    form = CARD_FORMS[event.game](request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            lists.add_missing_card(signed_in_user(request), event, form.records())
            messages.success(
                request, _("The card is in the catalogue, and the lists are being checked again.")
            )
            return redirect("events:desk", event.code)
    return event_page(request, event, "events/lists/add_card.html", form=form)
