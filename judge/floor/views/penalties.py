"""The event's penalty log, one penalty's history, and the reports."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _

from events.models import Event
from events.permissions import May
from events.services.versions import subject_of
from events.views.support import as_seen, event_page, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user
from foundation.printing.paper import usual_paper
from judge.floor.consequences import consequences
from judge.floor.forms import PenaltyActionForm
from judge.floor.models import PenaltyStep
from judge.floor.policy.penalties import Rank, policy
from judge.floor.services import effects, penalties, reports

_ON_A_PAGE = 50
_BUTTONS = {
    PenaltyStep.Action.CONFIRMED: _("Confirm"),
    PenaltyStep.Action.NOTED: _("Mark as seen"),
    PenaltyStep.Action.UPHELD: _("Uphold"),
    PenaltyStep.Action.APPEALED: _("The player appeals"),
    PenaltyStep.Action.WITHDRAWN: _("Withdraw"),
}


@staff_view(May.JUDGE)
def log(request: HttpRequest, event: Event) -> HttpResponse:
    page = Paginator(penalties.penalties_in(event), _ON_A_PAGE).get_page(request.GET.get("page"))
    rules = policy(event.game)
    gaps = reports.summary_gaps(event) if rules.summary_source else []
    return event_page(request, event, "floor/penalties.html", page=page, policy=rules, gaps=gaps)


@staff_view(May.JUDGE)
def penalty(request: HttpRequest, event: Event, penalty_id: int) -> HttpResponse:
    shown, actor = get_object_or_404(penalties.penalties_in(event), id=penalty_id), signed_in_user(request)
    form = PenaltyActionForm(shown, request.POST or None)
    if form.is_valid():
        with refusals_on(form), as_seen(request, event, subject_of(shown)):
            return redirect(penalties.act_on_penalty(actor, shown, **form.cleaned_data))
    return event_page(
        request,
        event,
        "floor/penalty.html",
        penalty=shown,
        policy=policy(event.game),
        consequences=consequences(shown),
        steps=shown.steps.select_related("by"),
        form=form,
        asks_where=shown.state == shown.State.PROPOSED and effects.has_been_overtaken(shown),
        buttons={action: _BUTTONS[action] for action in penalties.open_actions(actor, shown)},
    )


@staff_view(May.OVERRULE)
def summary(request: HttpRequest, event: Event) -> HttpResponse:
    actor = signed_in_user(request)
    if "log" in request.GET:
        return csv_response(event, reports.log_csv(actor, event))
    try:
        text = reports.summary_csv(actor, event, allow_gaps="with-gaps" in request.GET)
    except ValidationError as refusal:
        messages.error(request, " ".join(refusal.messages))
        return redirect("floor:penalties", event.code)
    return csv_response(event, text)


def csv_response(event: Event, text: str) -> HttpResponse:
    disposition = {"Content-Disposition": f'attachment; filename="penalties-{event.code}.csv"'}
    # The mark makes a spreadsheet read the file as UTF-8.
    return HttpResponse(text.encode("utf-8-sig"), content_type="text/csv; charset=utf-8", headers=disposition)


@staff_view(May.OVERRULE)
def disqualification_report(request: HttpRequest, event: Event, penalty_id: int) -> HttpResponse:
    shown = get_object_or_404(penalties.penalties_in(event), id=penalty_id, rank=Rank.DISQUALIFICATION)
    known = reports.judge_ids(event)
    context = {
        "event": event,
        "penalty": shown,
        "steps": [(step, known.get(step.by_id, "")) for step in shown.steps.select_related("by")],
        "others": penalties.penalties_in(event)
        .filter(player=shown.player)
        .exclude(id=shown.id)
        .order_by("id"),
        "policy": policy(event.game),
        "due": event.handbook.report_disqualification_by(event.date),
        "for_browser": True,
        "paper": usual_paper(event.time_zone),
    }
    return render(request, "floor/disqualification_report.html", context)
