"""Entering the board by taps, and any action by its form."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify

from judge.replay import playing
from judge.replay.board import change_board
from judge.replay.faults import faults_of
from judge.replay.finding_cards import search_cards
from judge.replay.forms import PhraseForm
from judge.replay.models import StoredDispute
from judge.replay.offers import Offers
from judge.replay.replaying import replayed
from judge.replay.views.stepping import enter_action
from judge.replay.views.support import (
    change_in,
    controls_of,
    dispute_page,
    dispute_view,
    editing,
    line_url,
    names_in,
    place_in,
    refusals_to_retry,
)


@dispute_view
def board(request: HttpRequest, stored: StoredDispute) -> HttpResponse:
    if request.method == "POST":
        change_board(editing(request, stored), change_in(request))
        return redirect(request.path)
    current = replayed(stored.text)
    controls, trace = controls_of(stored, current), current.trace()
    faults = [fault for fault in faults_of(trace) if not fault["step"]]
    # Once play has been entered, the next action is taken on a later board than this one.
    offers = None if trace.played else Offers(current.rules, trace.board, controls.lists[controls.sheet.turn])
    context = {"controls": controls, "offers": offers, "faults": faults, "line": 0}
    return dispute_page(request, stored, "replay/board_page.html", dispute=current.dispute, **context)


@dispute_view
def cards(request: HttpRequest, stored: StoredDispute) -> HttpResponse:
    asked, current = request.GET, replayed(stored.text)
    field = slugify(asked.get("field", ""))
    query = asked.get(field, "")[:100]
    found = search_cards(stored, current, query, asked.get("for", ""), asked.get("player", ""))
    context = {"found": found, "field": field, "query": query, "advice": current.rules.unlisted_advice}
    return render(request, "replay/found_cards.html", context)


@dispute_view
def enter(request: HttpRequest, stored: StoredDispute, name: str) -> HttpResponse:
    """Enters an action or an override. With a key in the address, it answers a stop for the judge."""
    current = replayed(stored.text)
    place = place_in(request, len(current.dispute.branches))
    rules, trace = current.rules, current.trace(place.line)
    phrase = next((each for each in rules.actions + rules.overrides if each.name == name), None)
    if phrase is None:
        raise Http404
    board = trace.board if place.step is None else trace.steps[min(place.step, len(trace.steps) - 1)].board
    words: dict[str, str] = {}
    if place.mode and place.action is not None:
        board = current.board_before(place.line, place.action)
        for action in current.dispute.branches[place.line].actions[place.action :][: place.mode == "edit"]:
            words = phrase.read(action.text) or {}
    initial = {"version": stored.version, "player": board.turn, **words}
    form = PhraseForm(request.POST, phrase, rules.in_play(board), names_in(stored), stored.id, **initial)
    if form.is_valid():
        with refusals_to_retry(form, stored):
            if place.key and place.action is not None:
                playing.answer(editing(request, stored), place.line, place.action, place.key, form.sentence)
            else:
                enter_action(editing(request, stored), place, form.sentence)
            return redirect(line_url(stored, place.line))
    return dispute_page(request, stored, "replay/enter.html", form=form, back=line_url(stored, place.line))
