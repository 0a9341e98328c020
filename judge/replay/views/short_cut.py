"""What each game's one-screen question does alike."""

from collections.abc import Callable
from typing import Any

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from judge.replay.board_controls import Controls
from judge.replay.games import PAGES
from judge.replay.models import StoredDispute
from judge.replay.presenting import Moment
from judge.replay.replaying import replayed
from judge.replay.views.stepping import change_play, question_context, shown_in_place
from judge.replay.views.support import controls_of, dispute_page, is_tap, place_in


def short_cut_page(
    request: HttpRequest,
    stored: StoredDispute,
    page: str,
    save: Callable[[HttpRequest, StoredDispute], str],
    context_of: Callable[[Controls, Moment], dict[str, Any]],
) -> HttpResponse:
    """`save` takes whatever is posted but an answer, and gives the address to show next."""
    current, short_cut = replayed(stored.text), PAGES[stored.game].short_cut
    if short_cut.page != page or not short_cut.holds(current.dispute):
        if is_tap(request):
            raise ValidationError(_("This dispute is now about more than one attack."))
        return redirect(stored)
    place, refusal = place_in(request, 1), ""
    if request.method == "POST":
        if not place.key:
            return redirect(save(request, stored))
        try:
            change_play(request, stored, place)
            return redirect(request.path)
        except ValidationError as error:
            refusal = shown_in_place(request, error)
    trace, controls = current.trace(), controls_of(stored, current)
    moment = Moment(trace, len(trace.steps) - 1)
    context = question_context(request, moment, place, refusal) | context_of(controls, moment)
    return dispute_page(request, stored, f"replay/{page}.html", controls=controls, **context)
