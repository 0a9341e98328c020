"""Pairing, publishing and taking back a round."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from events.forms.registration import ReasonForm
from events.forms.rounds import NamedRoundsForm, SwapForm
from events.models import Event, Round
from events.permissions import May
from events.services import all_pods, pods, rounds, swaps
from events.services.results import OverrideNeededError
from events.services.versions import draft_of, pairing_of
from events.views.support import (
    as_seen,
    cleaned,
    event_page,
    refusals_as_messages,
    refusals_on,
    round_view,
    staff_view,
)
from foundation.accounts.requests import signed_in_user

_MOST_NAMES_OFFERED = 2000


@require_POST
@staff_view()
def pair(request: HttpRequest, event: Event, number: int, pod: int = 1) -> HttpResponse:
    actor, allow_rematches = signed_in_user(request), "rematches" in request.POST
    with refusals_as_messages(request):
        if "again" in request.POST and (draft := event.rounds.filter(pod__number=pod, number=number).first()):
            allow_rematches = allow_rematches or draft.allows_rematches
            with as_seen(request, event, draft_of(draft)):
                rounds.discard_draft(actor, draft)
        pod = pod if event.has_begun() else 1  # the pods may have changed since the page was drawn
        return redirect(rounds.start_pairing(actor, event, number, allow_rematches=allow_rematches, pod=pod))
    return redirect("events:desk", event.code)


@require_POST
@staff_view(May.RUN_ROUNDS)
def pair_pods(request: HttpRequest, event: Event) -> HttpResponse:
    with refusals_as_messages(request):
        numbers = cleaned(NamedRoundsForm(request.POST))["rounds"]
        numbers = (
            numbers if event.has_begun() else {1: min(numbers.values())}
        )  # the pods may have changed since
        return redirect(rounds.start_pairing_pods(signed_in_user(request), event, numbers))
    return redirect("events:desk", event.code)


@require_POST
@staff_view(May.RUN_ROUNDS)
def start_pods(request: HttpRequest, event: Event) -> HttpResponse:
    with refusals_as_messages(request):
        numbers = cleaned(NamedRoundsForm(request.POST))["rounds"]
        with as_seen(request, event, *all_pods.pairings_shown(all_pods.named_rounds(event, numbers))):
            return redirect(all_pods.publish_and_start(signed_in_user(request), event, numbers)[0])
    return redirect("events:desk", event.code)


@require_POST
@staff_view()
@round_view
def advance(request: HttpRequest, event: Event, round_: Round, step: str) -> HttpResponse:
    steps = {"publish": rounds.publish, "start": rounds.start, "discard": rounds.discard_draft}
    subject = pairing_of(round_) if step == "start" else draft_of(round_)
    with refusals_as_messages(request):
        with as_seen(request, event, subject):
            steps[step](signed_in_user(request), round_)
        if step == "discard":
            return redirect("events:desk", event.code)
    return redirect("events:clock", event.code) if "clock" in request.POST else redirect(round_)


@require_POST
@staff_view()
@round_view
def undo(request: HttpRequest, event: Event, round_: Round) -> HttpResponse:
    try:
        with as_seen(request, event, pairing_of(round_)):
            rounds.undo_round(signed_in_user(request), round_, cleaned(ReasonForm(request.POST))["reason"])
    except ValidationError as refusal:
        context = {"error": " ".join(refusal.messages), "reason": request.POST.get("reason", "")}
        return event_page(request, event, "events/undo_refused.html", round=round_, **context)
    messages.success(request, _("%s is undone. Its results stay on record.") % round_.title)
    return redirect("events:desk", event.code)


@staff_view(May.RUN_ROUNDS)
@round_view
def swap(request: HttpRequest, event: Event, round_: Round) -> HttpResponse:
    form, objection = SwapForm(round_, request.POST or None), None
    if form.is_valid():
        with refusals_on(form):
            try:
                with as_seen(request, event, draft_of(round_)):
                    swaps.swap_players(signed_in_user(request), round_, **form.cleaned_data)
                return redirect(round_)
            except OverrideNeededError as error:
                objection = error
    context = {
        "round": round_,
        "form": form,
        "objection": objection,
        "seated": form.seated[:_MOST_NAMES_OFFERED],
    }
    return event_page(request, event, "events/swap.html", **context)


@staff_view(May.OVERRULE)
def end_swiss(request: HttpRequest, event: Event, pod: int) -> HttpResponse:
    found = get_object_or_404(event.pods, number=pod)
    with refusals_as_messages(request):
        if request.method != "POST":
            return event_page(request, event, "events/end_swiss.html", progress=pods.between_rounds(found))
        with as_seen(request, event, *pods.rounds_at_the_end(found)):
            pods.end_swiss(signed_in_user(request), found)
    return redirect("events:desk", event.code)
