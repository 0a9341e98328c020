"""Saved calls: the event's list of them, one call with its appeal, and its sheet."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _

from events.models import Event
from events.permissions import May
from events.services.versions import subject_of
from events.views.support import as_seen, event_page, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user
from foundation.printing.paper import usual_paper
from judge.floor import printing
from judge.floor.forms import AppealForm
from judge.floor.models import CallRecord
from judge.floor.policy.penalties import policy
from judge.floor.services import appeals
from judge.floor.services.records import records_in

_ON_A_PAGE = 50
_BUTTONS = {
    CallRecord.State.APPEALED: _("A player appeals"),
    CallRecord.State.UPHELD: _("Uphold"),
    CallRecord.State.OVERTURNED: _("Overturn"),
}


@staff_view(May.JUDGE)
def log(request: HttpRequest, event: Event) -> HttpResponse:
    page = Paginator(records_in(event), _ON_A_PAGE).get_page(request.GET.get("page"))
    return event_page(request, event, "floor/records.html", page=page)


@staff_view(May.JUDGE)
def record(request: HttpRequest, event: Event, call_record_id: int) -> HttpResponse:
    actor, shown = signed_in_user(request), get_object_or_404(records_in(event), id=call_record_id)
    form = AppealForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form), as_seen(request, event, subject_of(shown), is_optional=True):
            return redirect(appeals.move_appeal(actor, shown, **form.cleaned_data))
    buttons = {state: _BUTTONS[state] for state in appeals.next_states(actor, shown)}
    context = {"form": form, "buttons": buttons, "policy": policy(event.game), **printing.case_of(shown)}
    return event_page(request, event, "floor/record.html", **context)


@staff_view(May.JUDGE)
def sheet(request: HttpRequest, event: Event, call_record_id: int) -> HttpResponse:
    """As a page for the browser to print, or when posted to, as a PDF."""
    shown, paper = get_object_or_404(records_in(event), id=call_record_id), usual_paper(event.time_zone)
    if request.method == "POST":
        return redirect(printing.print_url(signed_in_user(request), shown))
    return HttpResponse(printing.record_html(shown, paper, for_browser=True))
