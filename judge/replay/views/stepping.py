"""Stepping through a replay, answering its questions, and comparing lines of play."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from judge.engine.kernel.notation import write_key
from judge.engine.kernel.picture import changed_parts
from judge.replay import services
from judge.replay.forms import card_search, with_pick
from judge.replay.models import StoredDispute
from judge.replay.pokemon.logs import LogReplay, is_from_log, log_of
from judge.replay.presenting import Asking, Moment
from judge.replay.replaying import replayed
from judge.replay.views.support import Place, dispute_page, dispute_view, editing, line_url, place_in

_STEPS_COMPARED = 60


@dispute_view
def dispute(request: HttpRequest, stored: StoredDispute) -> HttpResponse:
    current = replayed(stored.text)
    place, refusal = place_in(request, len(current.dispute.branches)), ""
    if request.method == "POST":
        try:
            return redirect(line_url(stored, change_play(request, stored, place)))
        except services.ConflictError:
            raise
        except ValidationError as error:
            refusal = " ".join(error.messages)
    trace = current.trace(place.line)
    last = len(trace.steps) - 1
    moment = Moment(trace, last if place.step is None else min(place.step, last))
    context = question_context(request, stored, moment, place, refusal)
    if is_from_log(current.dispute):
        context["in_log"] = LogReplay(trace, log_of(stored)).around(moment.number)
    return dispute_page(request, stored, "replay/dispute.html", branches=current.dispute.branches, **context)


def question_context(
    request: HttpRequest, stored: StoredDispute, moment: Moment, place: Place, refusal: str
) -> dict[str, Any]:
    """For the open question, or for the earlier one that the address names."""
    asking, played = moment.open_question, moment.trace.played
    if place.key and place.action is not None and place.action < len(played):
        question, occurrence = services.find_question(played[place.action], place.key)
        asking = Asking(question, write_key(question.key, occurrence), place.action)
    typed = request.POST.get("typed", "")
    search: forms.Widget | None = asking and card_search(stored.id, "typed", asking.question.owner)
    return {
        "moment": moment,
        "line": place.line,
        "asking": asking,
        "refusal": refusal,
        "typed": typed,
        "search": search and search.render("typed", typed, {"id": "typed"}),
    }


def change_play(request: HttpRequest, stored: StoredDispute, place: Place) -> int:
    """Returns the line of play to show next."""
    posted, change = with_pick(request.POST) or {}, editing(request, stored)
    if "add" in posted:
        services.add_action(change, place.line, posted["add"])
    elif place.action is None:
        raise ValidationError(_("Say which action this is about."))
    elif "branch" in posted:
        return services.branch(change, place.line, place.action)
    elif "remove" in posted:
        services.remove_action(change, place.line, place.action)
    else:
        services.answer(
            change, place.line, place.action, place.key, posted.get("value") or posted.get("typed", "")
        )
    return place.line


@dispute_view
def compare(request: HttpRequest, stored: StoredDispute) -> HttpResponse:
    current = replayed(stored.text)
    branches = current.dispute.branches
    if len(branches) == 1:
        return dispute_page(request, stored, "replay/compare.html")
    line = place_in(request, len(branches)).line or 1
    shared = current.shared_steps(line)
    traces = {number: current.trace(number) for number in (0, line)}
    pictures = {number: current.rules.draw(trace.board) for number, trace in traces.items()}
    sides = [
        {
            "line": number,
            "name": branches[number].name,
            "stop": trace.stop,
            "steps": list(enumerate(trace.steps[shared : shared + _STEPS_COMPARED], shared)),
            "left_out": max(0, len(trace.steps) - shared - _STEPS_COMPARED),
            "picture": pictures[number],
            "changed": changed_parts(pictures[line - number], pictures[number]),
        }
        for number, trace in traces.items()
    ]
    context = {"sides": sides, "fixes": current.fixes(line), "faults": current.trace().faults}
    return dispute_page(request, stored, "replay/compare.html", line=line, branches=branches, **context)
