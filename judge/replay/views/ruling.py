"""Issuing and printing rulings."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect

from foundation.accounts.requests import signed_in_user
from foundation.printing.paper import Paper, usual_paper
from foundation.printing.pdf import missing_libraries_advice
from judge.replay import rulings
from judge.replay.forms import PaperForm, RulingForm
from judge.replay.models import StoredDispute
from judge.replay.replaying import read
from judge.replay.ruling_sheet import ruling_context, ruling_html
from judge.replay.views.support import dispute_page, dispute_view, editing, refusals_to_retry


@dispute_view
def issue(request: HttpRequest, stored: StoredDispute) -> HttpResponse:
    lines = read(stored.text).branches
    form = RulingForm(request.POST or None, lines, version=stored.version, line=request.GET.get("line"))
    if form.is_valid():
        with refusals_to_retry(form, stored):
            decided = form.cleaned_data
            return redirect(
                rulings.issue_ruling(editing(request, stored), decided["decision"], decided.get("line"))
            )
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
            return HttpResponse(ruling_html(shown, paper, for_browser=True))
        return redirect(rulings.start_printing(signed_in_user(request), shown, paper))
    context = ruling_context(shown) | {"form": form}
    return dispute_page(request, stored, "replay/ruling.html", **context)
