"""Entering the board and the actions, by forms or as text."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.text import slugify

from events.views.support import refusals_on
from judge.replay import services
from judge.replay.board_form import BoardForm
from judge.replay.finding_cards import search_cards
from judge.replay.forms import PICK, PhraseForm, TextForm
from judge.replay.models import StoredDispute
from judge.replay.replaying import replayed
from judge.replay.views.support import dispute_page, dispute_view, editing, line_url, place_in

_VERSIONS_ON_A_PAGE = 20


@dispute_view
def board(request: HttpRequest, stored: StoredDispute) -> HttpResponse:
    form = BoardForm(request.POST, stored, replayed(stored.text))
    if form.is_valid():
        with refusals_on(form):
            services.set_board(editing(request, stored), form.cleaned_data["title"], form.entries)
            if "done" in request.POST:
                return redirect(stored)
            zone = slugify(request.POST.get(PICK, "").partition("|")[0])
            return redirect(f"{reverse('replay:board', args=[stored.id])}#{zone}")
    return dispute_page(request, stored, "replay/board_form.html", form=form)


@dispute_view
def cards(request: HttpRequest, stored: StoredDispute) -> HttpResponse:
    field = slugify(request.GET.get("field", ""))
    query = request.GET.get(field, "")[:100]
    rules = replayed(stored.text).rules
    found = search_cards(stored, rules, query, field, request.GET.get("player", ""))
    return render(
        request,
        "replay/found_cards.html",
        {"found": found, "field": field, "query": query, "advice": rules.unlisted_advice},
    )


@dispute_view
def enter(request: HttpRequest, stored: StoredDispute, name: str) -> HttpResponse:
    """Adds an action or an override. With a key in the address, the override answers a stop for the judge."""
    current = replayed(stored.text)
    line, step, action, key = place_in(request, len(current.dispute.branches))
    rules, trace = current.rules, current.trace(line)
    phrase = next((each for each in rules.actions + rules.overrides if each.name == name), None)
    if phrase is None:
        raise Http404
    board = trace.board if step is None else trace.steps[min(step, len(trace.steps) - 1)].board
    form = PhraseForm(
        request.POST, phrase, rules.draw(board), stored.id, version=stored.version, player=board.turn
    )
    if form.is_valid():
        with refusals_on(form):
            if key and action is not None:
                services.answer(editing(request, stored), line, action, key, form.sentence)
            else:
                services.add_action(editing(request, stored), line, form.sentence)
            return redirect(line_url(stored, line))
    return dispute_page(request, stored, "replay/enter.html", form=form, back=line_url(stored, line))


@dispute_view
def file(request: HttpRequest, stored: StoredDispute) -> HttpResponse:
    """Never replays the stored text, so that a dispute which no longer opens can be mended here."""
    if "download" in request.GET:
        disposition = {"Content-Disposition": f'attachment; filename="dispute-{stored.id}.txt"'}
        return HttpResponse(stored.text, content_type="text/plain; charset=utf-8", headers=disposition)
    if (number := request.POST.get("restore", "")).isdecimal() and len(number) < 9:
        services.restore(editing(request, stored), int(number))
        return redirect(stored)
    form = TextForm(request.POST or None, request.FILES or None, initial={"text": stored.text})
    if form.is_valid():
        with refusals_on(form):
            services.save_text(editing(request, stored), form.cleaned_data["text"])
            return redirect(stored)
    versions = stored.versions.select_related("entered_by").defer("text")
    page = Paginator(versions, _VERSIONS_ON_A_PAGE).get_page(request.GET.get("page"))
    return dispute_page(request, stored, "replay/file.html", form=form, page=page)
