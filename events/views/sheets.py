"""Printing deck-check sheets."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from events.forms import SheetsForm
from events.models import Event
from events.services import sheets
from events.views.support import event_page, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user
from foundation.printing.paper import Paper, usual_paper
from foundation.printing.pdf import missing_libraries_advice


@staff_view()
def deck_check_sheets(request: HttpRequest, event: Event) -> HttpResponse:
    form = SheetsForm(request.POST or None, initial={"paper": usual_paper(event.time_zone)})
    if form.is_valid():
        with refusals_on(form):
            actor, paper = signed_in_user(request), Paper(form.cleaned_data["paper"])
            chosen = sheets.chosen_players(event, form.cleaned_data["player"], form.cleaned_data["table"])
            if "as_page" in request.POST or missing_libraries_advice():
                return HttpResponse(sheets.sheets_page(actor, event, chosen, paper))
            return redirect(sheets.start_printing(actor, event, chosen, paper))
    return event_page(request, event, "events/sheets.html", form=form, advice=missing_libraries_advice())
