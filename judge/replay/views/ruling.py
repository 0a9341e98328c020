"""Issuing and printing rulings."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from events.views.support import refusals_on
from foundation.accounts.requests import signed_in_user
from foundation.printing.paper import Paper, usual_paper
from foundation.printing.pdf import missing_libraries_advice
from judge.replay import rulings
from judge.replay.forms import PaperForm, RulingForm
from judge.replay.models import StoredDispute
from judge.replay.views.support import dispute_page, dispute_view, editing


@dispute_view
def issue(request: HttpRequest, stored: StoredDispute) -> HttpResponse:
    form = RulingForm(request.POST or None, initial={"version": stored.version})
    if form.is_valid():
        with refusals_on(form):
            return redirect(rulings.issue_ruling(editing(request, stored), form.cleaned_data["decision"]))
    issued = stored.rulings.select_related("issued_by").defer("frozen")
    return dispute_page(request, stored, "replay/rulings.html", form=form, rulings=issued)


@dispute_view
def ruling(request: HttpRequest, stored: StoredDispute, ruling_id: int) -> HttpResponse:
    shown = get_object_or_404(stored.rulings, id=ruling_id)
    time_zone = stored.event.time_zone if stored.event else "UTC"
    form = PaperForm(request.POST or None, initial={"paper": usual_paper(time_zone)})
    if form.is_valid():
        paper = Paper(form.cleaned_data["paper"])
        if "as_page" in request.POST or missing_libraries_advice():
            return HttpResponse(rulings.ruling_html(shown, paper, for_browser=True))
        return redirect(rulings.start_printing(signed_in_user(request), shown, paper))
    context = {"ruling": shown, "form": form, "issued_at": rulings.issued_at(shown)}
    return dispute_page(request, stored, "replay/ruling.html", **context)
