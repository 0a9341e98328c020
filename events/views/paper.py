"""Printouts and CSV exports."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from events.exports.csv import EXPORTS
from events.exports.printouts import Printout
from events.forms.rounds import PrintForm
from events.models import Event
from events.queries.lookalikes import lookalikes
from events.services import printing
from events.views.support import csv_response, event_page, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user
from foundation.printing.paper import usual_paper
from foundation.printing.pdf import missing_libraries_advice


@staff_view()
def print_page(request: HttpRequest, event: Event) -> HttpResponse:
    initial = {"kind": Printout.BY_NAME, "paper": usual_paper(event.time_zone), "pod": request.GET.get("pod")}
    form = PrintForm(event, request.POST or None, initial)
    if form.is_valid():
        with refusals_on(form):
            actor, order = signed_in_user(request), printing.Order(**form.cleaned_data)
            if "as_page" in request.POST or missing_libraries_advice():
                return HttpResponse(printing.browser_page(actor, event, order))
            return redirect(printing.start_printing(actor, event, order))
    context = {"form": form, "advice": missing_libraries_advice(), "lookalikes": lookalikes(event)}
    return event_page(request, event, "events/print.html", **context)


@staff_view()
def export(request: HttpRequest, event: Event, kind: str) -> HttpResponse:
    if kind not in EXPORTS:
        raise Http404
    rows = EXPORTS[kind](event)
    return csv_response(f"{kind}-{event.code}.csv", next(rows), rows)
