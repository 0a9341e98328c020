"""Pairing, publishing and scoring a round."""

from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from events.forms import ResultForm
from events.models import Event, Round
from events.records import rounds_to_play
from events.services import results, rounds
from events.views.support import cleaned, event_page, refusals_as_messages, staff_view
from foundation.accounts.requests import signed_in_user

_TABLES_ON_A_PAGE = 64


@require_POST
@staff_view()
def pair(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    actor = signed_in_user(request)
    with refusals_as_messages(request):
        if "again" in request.POST and (draft := event.rounds.filter(number=number).first()):
            rounds.discard_draft(actor, draft)
        return redirect(
            rounds.start_pairing(actor, event, number, allow_rematches="rematches" in request.POST)
        )
    return redirect("events:desk", event.code)


@staff_view()
def round_page(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    round_ = get_object_or_404(event.rounds, number=number)
    matches = round_.matches.select_related("first", "second")
    if "open" in request.GET:
        matches = matches.filter(outcome="")
    context = {
        "page": Paginator(matches, _TABLES_ON_A_PAGE).get_page(request.GET.get("page")),
        "is_stale": round_.is_draft and rounds.is_stale(round_),
        **_progress(round_),
    }
    return event_page(request, event, "events/round.html", **context)


@require_POST
@staff_view()
def advance(request: HttpRequest, event: Event, number: int, step: str) -> HttpResponse:
    round_ = get_object_or_404(event.rounds, number=number)
    steps = {"publish": rounds.publish, "start": rounds.start, "discard": rounds.discard_draft}
    with refusals_as_messages(request):
        steps[step](signed_in_user(request), round_)
    return redirect("events:desk", event.code) if step == "discard" else redirect(round_)


@require_POST
@staff_view()
def result(request: HttpRequest, event: Event, number: int, table: int) -> HttpResponse:
    round_ = get_object_or_404(event.rounds, number=number)
    match = get_object_or_404(round_.matches, table=table)
    error = ""
    try:
        fields = cleaned(ResultForm(request.POST))
        results.enter_result(
            signed_in_user(request), match, fields["outcome"], fields["version"], fields["reason"]
        )
    except ValidationError as refusal:
        error = " ".join(refusal.messages)
    if "HX-Request" not in request.headers and not error:
        return redirect(f"{round_.get_absolute_url()}#table-{table}")
    match.refresh_from_db()
    round_.refresh_from_db()
    context = {"match": match, "error": error, "reason": request.POST.get("reason", "") if error else ""}
    template = (
        "events/result_entered.html" if "HX-Request" in request.headers else "events/result_refused.html"
    )
    return event_page(request, event, template, **context, **_progress(round_))


def _progress(round_: Round) -> dict[str, object]:
    later = round_.event.rounds.filter(number__gt=round_.number).first()
    return {
        "round": round_,
        "open_tables": round_.matches.filter(outcome="").count(),
        "later": later,
        "needs_reason": later is not None and not later.is_draft,
        "is_last": round_.number >= rounds_to_play(round_.event),
    }
