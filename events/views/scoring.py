"""Entering results: by button, and for no-shows."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from events.forms.rounds import ResultButtonForm
from events.models import Event, Match, Round
from events.services import no_shows, results
from events.services.games import read_choice
from events.services.versions import pairing_of
from events.views.round_page import one_row
from events.views.slip_tables import tables_of, wants_json
from events.views.support import (
    as_seen,
    cleaned,
    event_page,
    refusals_as_messages,
    round_view,
    staff_view,
)
from foundation.accounts.requests import signed_in_user


@require_POST
@staff_view()
def result(request: HttpRequest, event: Event, number: int, table: int, pod: int = 1) -> HttpResponse:
    """The page's script is answered with the table's row. Without it, each press is a page."""
    at_table = Match.objects.filter(
        round__event=event, round__pod__number=pod, round__number=number, table=table
    ).select_related("round__pod", "round__event")
    match = at_table.first()
    if match is None:
        return _gone(request, event)
    refusal = _enter(request, match)
    if not (refusal or wants_json(request)):
        return redirect(f"{match.round.get_absolute_url()}#table-{table}")
    match = at_table.select_related("first__event", "second__event").first()
    if match is None:
        return _gone(request, event)
    context: dict[str, Any] = {
        "objection": refusal if isinstance(refusal, results.OverrideNeededError) else None,
        "reason": request.POST.get("reason", "") if refusal else "",
    }
    error = " ".join(refusal.messages) if refusal else ""
    if not wants_json(request):
        return one_row(request, match, "events/result_refused.html", error=error, **context)
    return JsonResponse(
        {
            "said": error or f"{match}: {match.result_in_words or _('It is open.')}",
            "isSaved": not refusal,
            "tables": tables_of([match]),
            "row": one_row(request, match, **context).text,
        }
    )


def _enter(request: HttpRequest, match: Match) -> ValidationError | None:
    try:
        if request.POST.get("match", str(match.id)) != str(match.id):
            raise results.paired_again(match)
        fields = cleaned(ResultButtonForm(request.POST))
        outcome, games = read_choice(fields.pop("outcome"))
        results.enter_result(
            signed_in_user(request), match, outcome, fields.pop("version"), games=games, **fields
        )
    except ValidationError as refusal:
        return refusal
    return None


def _gone(request: HttpRequest, event: Event) -> HttpResponse:
    said = _("That table's pairing has been undone, so its result was not saved.")
    if wants_json(request):
        return JsonResponse({"said": said, "isSaved": False, "tables": {}})
    messages.error(request, said)
    return redirect("events:desk", event.code)


@staff_view()
@round_view
def sweep(request: HttpRequest, event: Event, round_: Round) -> HttpResponse:
    ticked = [int(id_) for id_ in request.POST.getlist("absent") if id_.isdecimal() and len(id_) < 18]
    if request.method == "POST":
        with refusals_as_messages(request):
            with as_seen(request, event, pairing_of(round_)):
                count = no_shows.sweep_no_shows(
                    signed_in_user(request), round_, ticked, "drop" in request.POST
                )
            messages.success(
                request, ngettext("%d no-show recorded.", "%d no-shows recorded.", count) % count
            )
            return redirect(round_)
    matches = round_.matches.filter(outcome="").select_related("first", "second")
    return event_page(request, event, "events/no_shows.html", round=round_, matches=matches, ticked=ticked)
