"""What is done at a table beside the call screen's Save: summoning, watching and the procedure at time."""

from math import ceil

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from events.models import Event, Match, Player
from events.permissions import May
from events.queries.clock import table_clock
from events.services.clock import MAX_EXTENSION, withdraw_extension
from events.services.results import enter_result
from events.views.support import cleaned, event_page, refusals_as_messages, staff_view
from foundation.accounts.requests import signed_in_user
from judge.floor.forms import CallForm, ClosingForm, ResultAtTimeForm
from judge.floor.grid import table_at_time
from judge.floor.models import Penalty
from judge.floor.policy.at_time import Verdict, walk
from judge.floor.services import tables
from judge.floor.services.penalties import is_head_judge, penalties_in
from judge.floor.views.support import played_match


def _url(match: Match) -> str:
    return reverse("floor:table", args=[match.round.event.code, match.id])


@require_POST
@staff_view(May.JUDGE)
def raise_call(request: HttpRequest, event: Event, match_id: int) -> HttpResponse:
    match = played_match(event, match_id)
    with refusals_as_messages(request):
        tables.log_call(signed_in_user(request), match, **cleaned(CallForm(request.POST)))
    return redirect(_url(match))


@require_POST
@staff_view(May.JUDGE)
def answer_call(request: HttpRequest, event: Event, call_id: int) -> HttpResponse:
    """Closing a call offers the table the time that it took."""
    actor, call = signed_in_user(request), get_object_or_404(event.calls, id=call_id)
    with refusals_as_messages(request):
        if "take" in request.POST:
            tables.take_call(actor, call)
        elif closed_at := tables.close_call(actor, call, **cleaned(ClosingForm(request.POST))).closed_at:
            minutes = min(
                ceil((closed_at - (call.taken_at or call.raised_at)).total_seconds() / 60), MAX_EXTENSION
            )
            return redirect(f"{_url(call.match)}?minutes={minutes}")
    return redirect(_url(call.match))


@require_POST
@staff_view(May.JUDGE)
def watch(request: HttpRequest, event: Event, match_id: int) -> HttpResponse:
    match = played_match(event, match_id)
    with refusals_as_messages(request):
        tables.set_watching(signed_in_user(request), match, "leave" not in request.POST)
    return redirect(_url(match))


@require_POST
@staff_view(May.JUDGE)
def take_back_extension(request: HttpRequest, event: Event, match_id: int, extension_id: int) -> HttpResponse:
    match = played_match(event, match_id)
    withdraw_extension(signed_in_user(request), get_object_or_404(match.extensions, id=extension_id))
    return redirect(_url(match))


@staff_view(May.JUDGE)
def at_time(request: HttpRequest, event: Event, match_id: int) -> HttpResponse:
    actor, match = signed_in_user(request), played_match(event, match_id)
    behind, step = walk(event.game, table_at_time(match), request.GET.get("answers", "").split())
    verdict = step if isinstance(step, Verdict) else None
    if verdict and request.method == "POST":
        with refusals_as_messages(request):
            version, reason = (
                cleaned(ResultAtTimeForm(request.POST))["version"],
                _("At time: %s") % verdict.text,
            )
            enter_result(actor, match, verdict.outcome, version, reason, override=is_head_judge(actor, event))
            messages.success(request, _("%s has its result.") % match)
            return redirect("floor:floor", event.code)
    keys = [answered.key for answered in behind]
    in_force = penalties_in(event).filter(state__in=Penalty.IN_FORCE)
    return event_page(
        request,
        event,
        "floor/at_time.html",
        match=match,
        clock=table_clock(match),
        behind=[(answered, " ".join(keys[:at])) for at, answered in enumerate(behind)],
        so_far=" ".join(keys),
        question=None if verdict else step,
        verdict=verdict,
        bearing=in_force.filter(lands_on=match) | in_force.filter(match=match, is_tardiness=True),
    )


@never_cache
@require_POST
def call_from_phone(request: HttpRequest, secret: str) -> HttpResponse:
    player = get_object_or_404(Player, secret=secret)
    with refusals_as_messages(request):
        tables.call_from_phone(player)
    return redirect(player.secret_url)
