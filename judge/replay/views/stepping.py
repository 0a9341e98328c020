"""Reading a line of play, stepping through it, answering its questions and correcting it."""

from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from judge.engine.kernel.notation import write_key
from judge.replay import playing, services
from judge.replay.account import account_of
from judge.replay.forms import with_pick
from judge.replay.models import StoredDispute
from judge.replay.names import spoken
from judge.replay.offers import Offers
from judge.replay.pokemon.logs import LogReplay, is_from_log, log_of
from judge.replay.presenting import Asking, Moment
from judge.replay.replaying import Replayed, replayed
from judge.replay.seats import listed_cards
from judge.replay.views.support import Place, dispute_page, dispute_view, editing, is_tap, line_url, place_in


@dispute_view
def dispute(request: HttpRequest, stored: StoredDispute) -> HttpResponse:
    current = replayed(stored.text)
    place, refusal = place_in(request, len(current.dispute.branches)), ""
    if request.method == "POST":
        try:
            return redirect(line_url(stored, change_play(request, stored, place)))
        except ValidationError as error:
            refusal = shown_in_place(request, error)
    trace = current.trace(place.line)
    last = len(trace.steps) - 1
    moment = Moment(trace, last if place.step is None else min(place.step, last))
    context = question_context(request, moment, place, refusal) | _entering(stored, current, moment, place)
    if is_from_log(current.dispute):
        context["in_log"] = LogReplay(trace, log_of(stored)).around(moment.number)
    context["account"] = account_of(current, place.line, moment)
    context["branch"] = current.dispute.branches[place.line]
    return dispute_page(request, stored, "replay/dispute.html", place=place, **context)


def _entering(stored: StoredDispute, current: Replayed, moment: Moment, place: Place) -> dict[str, Any]:
    """What can be entered: at the end of the line, or at the action that the address names."""
    actions = current.dispute.branches[place.line].actions
    context: dict[str, Any] = {}
    if place.mode and place.action is not None and place.action < len(actions):
        board, text = current.board_before(place.line, place.action), actions[place.action].text
        phrase = current.rules.read_action(text).phrase
        context = {
            "at": f"&action={place.action}&mode={place.mode}",
            "at_words": spoken(current.rules, text, board),
            "at_phrase": phrase if phrase.slots and phrase not in current.rules.records else None,
        }
    elif moment.is_last and not moment.trace.stop:
        board = moment.trace.board
    else:
        return {}
    listed = listed_cards(stored.match, current.dispute, current.rules)[board.turn]
    return context | {"offers": Offers(current.rules, board, listed)}


def shown_in_place(request: HttpRequest, error: ValidationError) -> str:
    """A refused answer comes back in its box, unless the page is out of date or never left."""
    if isinstance(error, services.ConflictError) or is_tap(request):
        raise error
    return " ".join(error.messages)


def question_context(request: HttpRequest, moment: Moment, place: Place, refusal: str) -> dict[str, Any]:
    """For the open question, or for the earlier one that the address names."""
    asking, played = moment.open_question, moment.trace.played
    if place.key and place.action is not None and place.action < len(played):
        question, occurrence = playing.find_question(played[place.action], place.key)
        asking = Asking(question, write_key(question.key, occurrence), place.action)
    typed = request.POST.get("typed", "")
    return {"moment": moment, "line": place.line, "asking": asking, "refusal": refusal, "typed": typed}


def enter_action(change: services.Editing, place: Place, text: str) -> None:
    if place.mode == "edit" and place.action is not None:
        playing.edit_action(change, place.line, place.action, text)
    else:
        playing.add_action(change, place.line, text, place.action if place.mode else None)


def change_play(request: HttpRequest, stored: StoredDispute, place: Place) -> int:
    """Returns the line of play to show next."""
    posted, change, line = with_pick(request.POST) or {}, editing(request, stored), place.line
    if "add" in posted:
        enter_action(change, place, posted["add"])
    elif "rename" in posted:
        playing.rename_line(change, line, posted["rename"])
    elif "copy-line" in posted:
        return playing.copy_line(change, line)
    elif "delete-line" in posted:
        playing.delete_line(change, line)
        return 0
    elif place.action is None:
        raise ValidationError(_("Say which action this is about."))
    elif "branch" in posted:
        return playing.branch(change, line, place.action)
    elif "remove" in posted:
        playing.remove_action(change, line, place.action)
    elif "move" in posted:
        playing.move_action(change, line, place.action, later=posted["move"] == "later")
    else:
        playing.answer(change, line, place.action, place.key, posted.get("value") or posted.get("typed", ""))
    return line
