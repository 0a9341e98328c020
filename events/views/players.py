"""One player, as the staff see and change them."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from events.forms.registration import DetailsForm, ReasonForm, SeatingForm
from events.models import Event
from events.permissions import role_in_store
from events.queries.pod_plan import playing_division
from events.queries.tables import current_match_of, seats_of
from events.services import attendance, players
from events.services.versions import presence_of, subject_of
from events.views.lists import list_panel
from events.views.sent import id_sent
from events.views.support import (
    as_seen,
    cleaned,
    event_page,
    player_or_404,
    refusals_as_messages,
    refusals_on,
    staff_view,
)
from foundation.accounts.requests import signed_in_user


@staff_view()
def player(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    shown, is_seating = player_or_404(event, player_id), "seating" in request.POST
    form = DetailsForm(event, None if is_seating else request.POST or None, initial=vars(shown))
    seating = SeatingForm(request.POST if is_seating else None, initial=vars(shown))
    if (sent := seating if is_seating else form).is_valid():
        with refusals_on(sent):
            with as_seen(request, event):
                changed = players.change_player(signed_in_user(request), shown, **sent.cleaned_data)
            if changed.pod and playing_division(event, changed.division) not in changed.pod.attendance:
                warning = _("Their pod had nobody of that division, so they will have no top cut in it.")
                messages.warning(request, warning)
            return redirect(changed)
    context = {
        "player": shown,
        "form": form,
        "seating": seating,
        "seats": seats_of(shown),
        "is_standing": role_in_store(request.user, event.store) is not None,
        **list_panel(shown),
    }
    return event_page(request, event, "events/player.html", **context)


@require_POST
@staff_view()
def drop(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    """From a round's row, it leads back to that round."""
    shown = player_or_404(event, player_id)
    round_ = event.rounds.filter(id=id_sent(request, "round")).first()
    with refusals_as_messages(request), as_seen(request, event, presence_of(shown)):
        players.set_dropped(signed_in_user(request), shown, "undo" not in request.POST)
    shown.refresh_from_db()
    if shown.dropped_at and round_:
        messages.success(request, _("%s is dropped. You can undo that on their page.") % shown.label)
    if shown.dropped_at and (match := current_match_of(shown)) and not match.outcome:
        messages.warning(request, _("Their match at table %d still needs a result.") % (match.table or 0))
    return redirect(round_ or shown)


@require_POST
@staff_view()
def disqualify(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    shown = player_or_404(event, player_id)
    change = players.undo_disqualification if "undo" in request.POST else players.disqualify
    try:
        with as_seen(request, event, presence_of(shown)):
            change(signed_in_user(request), shown, cleaned(ReasonForm(request.POST))["reason"])
    except ValidationError as refusal:
        shown.refresh_from_db()
        context = {"error": " ".join(refusal.messages), "reason": request.POST.get("reason", "")}
        return event_page(request, event, "events/disqualification_refused.html", player=shown, **context)
    return redirect(shown)


@require_POST
@staff_view()
def check_in(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    shown = player_or_404(event, player_id)
    with refusals_as_messages(request), as_seen(request, event, subject_of(shown, "check-in")):
        attendance.set_checked_in(signed_in_user(request), shown, "undo" not in request.POST)
    shown.refresh_from_db()
    if "HX-Request" in request.headers:
        return event_page(request, event, "events/check_in.html", player=shown, with_messages=True)
    return redirect(shown)


@require_POST
@staff_view()
def mark_paid(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    shown = player_or_404(event, player_id)
    with refusals_as_messages(request), as_seen(request, event, subject_of(shown, "paid")):
        attendance.set_paid(signed_in_user(request), shown, "undo" not in request.POST)
    shown.refresh_from_db()
    if "HX-Request" in request.headers:
        return event_page(request, event, "stores/paid.html", player=shown, with_messages=True)
    return redirect(shown)


@require_POST
@staff_view()
def admit(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    shown = player_or_404(event, player_id)
    with (
        refusals_as_messages(request),
        as_seen(request, event, attendance.ADMISSION, presence_of(shown), is_optional=True),
    ):
        attendance.admit(signed_in_user(request), shown)
    return redirect(shown)


@require_POST
@staff_view()
def replace_link(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    shown = player_or_404(event, player_id)
    with refusals_as_messages(request):
        with as_seen(request, event, subject_of(shown, "link")):
            players.replace_link(signed_in_user(request), shown)
        messages.success(request, _("The old link no longer works. Show them the new one."))
    return redirect(f"{shown.get_absolute_url()}?link#link")
