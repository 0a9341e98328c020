"""Checking a list outside any event, and the parts of the list editor that events reuse."""

from dataclasses import replace
from uuid import UUID

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from decklists import fetching
from decklists.building import counted_lines
from decklists.checker import Terms
from decklists.forms import ListForm, TermsForm
from decklists.presenting import ShownReport, show_report, suggest_cards
from decklists.services import current_checker
from foundation.jobs.recovery import look_after


def check_page(request: HttpRequest) -> HttpResponse:
    terms_form = TermsForm(request.POST or None, initial={"date": timezone.localdate()})
    form = ListForm(request.POST or None, request.FILES or None)
    terms = _terms(terms_form)
    context = {"terms_form": terms_form, "form": form, "preview": terms and preview_of(form, terms)}
    return render(request, "decklists/check.html", context)


@require_POST
def editor(request: HttpRequest) -> HttpResponse:
    terms_form = TermsForm(request.POST)
    if terms := _terms(terms_form):
        return editor_response(request, terms)
    return render(request, "decklists/preview.html", {"form": terms_form})


@require_POST
def fetch(request: HttpRequest) -> HttpResponse:
    try:
        context = {"job": fetching.start_fetch(request.POST.get("text", ""))}
    except ValidationError as refusal:
        return render(request, "decklists/fetch.html", {"refusal": refusal.message})
    return render(request, "decklists/fetch.html", context)


@never_cache
@require_safe
def fetched(request: HttpRequest, job_id: UUID) -> HttpResponse:
    """Open to whoever has the job's id: it holds only a deck that Deck Log gives to anyone."""
    job = get_object_or_404(fetching.fetches(), id=job_id)
    look_after(job)
    return render(request, "decklists/fetch.html", {"job": job, "failure": fetching.failure_of(job)})


def editor_response(request: HttpRequest, terms: Terms) -> HttpResponse:
    """What the editor asks as the player types: cards that fit some letters, or the verdict so far."""
    if "suggest" in request.GET:
        query = request.POST.get("card", "")
        context = {"suggestions": suggest_cards(current_checker(terms), query), "query": query}
        return render(request, "decklists/suggestions.html", context)
    form = ListForm(request.POST, request.FILES)
    preview = preview_of(form, terms)
    uploaded = form.cleaned_data.get("file")
    return render(request, "decklists/preview.html", {"form": form, "preview": preview, "uploaded": uploaded})


def preview_of(form: ListForm, terms: Terms) -> ShownReport | None:
    if not form.is_bound:
        return None
    form.is_valid()
    if not (text := form.cleaned_data.get("text")):
        return None
    checker = current_checker(terms)
    report = checker.check(text)
    shown = show_report(terms.game, text, report)
    return replace(shown, counted_lines=lambda: counted_lines(checker, text, report.rows))


def _terms(form: TermsForm) -> Terms | None:
    if not form.is_valid():
        return None
    game, _, format_ = form.cleaned_data["format"].partition(":")
    return Terms(game, format_, form.cleaned_data["date"])
