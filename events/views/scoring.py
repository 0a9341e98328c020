"""Entering results: by button, and for no-shows."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from events.forms.registration import ResultForm
from events.models import Event, Match, Round
from events.services import no_shows, results
from events.services.versions import pairing_of
from events.views.rounds import round_context
from events.views.support import (
    as_seen,
    cleaned,
    event_page,
    refusals_as_messages,
    round_view,
    show_as_now,
    staff_view,
)
from foundation.accounts.requests import signed_in_user


@require_POST
@staff_view()
def result(request: HttpRequest, event: Event, number: int, table: int, pod: int = 1) -> HttpResponse:
    match = Match.objects.filter(
        round__event=event, round__pod__number=pod, round__number=number, table=table
    ).first()
    if match is None:
        return _gone(request, event)
    round_ = match.round
    context: dict[str, object] = {}
    try:
        if request.POST.get("match", str(match.id)) != str(match.id):
            raise results.paired_again(match)
        fields = cleaned(ResultForm(request.POST))
        results.enter_result(signed_in_user(request), match, seen_version=fields.pop("version"), **fields)
    except results.OverrideNeededError as objection:
        context = {"objection": objection, "reason": request.POST.get("reason", "")}
    except ValidationError as refusal:
        context = {"error": " ".join(refusal.messages), "reason": request.POST.get("reason", "")}
    if "HX-Request" not in request.headers and not context:
        return redirect(f"{round_.get_absolute_url()}#table-{table}")
    show_as_now(request, event)
    match.refresh_from_db()
    round_.refresh_from_db()
    template = (
        "events/result_entered.html" if "HX-Request" in request.headers else "events/result_refused.html"
    )
    return event_page(request, event, template, match=match, **context, **round_context(round_))


def _gone(request: HttpRequest, event: Event) -> HttpResponse:
    messages.error(request, _("That table's pairing has been undone, so its result was not saved."))
    desk = reverse("events:desk", args=[event.code])
    return HttpResponseClientRedirect(desk) if "HX-Request" in request.headers else redirect(desk)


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
