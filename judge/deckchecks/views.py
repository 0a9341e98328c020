from functools import partial
from urllib.parse import urlencode
from uuid import uuid4

from django.contrib import messages
from django.core.exceptions import NON_FIELD_ERRORS
from django.core.paginator import Paginator
from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from events.models import Event
from events.permissions import May
from events.services.clock import MAX_EXTENSION
from events.views.support import event_page, refusals_as_messages, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user
from judge.deckchecks import services
from judge.deckchecks.forms import CountForm, TimeForm
from judge.deckchecks.models import DeckCheck
from judge.deckchecks.policy import DECK, POLICIES, Problem
from judge.floor.services.tables import give_extension
from judge.floor.views.assistant import assist

_CHECKS_ON_A_PAGE = 100
_LONGEST_PENALTY_NOTE = 400


@staff_view(May.JUDGE)
def board(request: HttpRequest, event: Event) -> HttpResponse:
    checks = services.checks_in(event).order_by(F("finished_at").desc(nulls_first=True), "match__table", "id")
    page = Paginator(checks, _CHECKS_ON_A_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "progress": services.progress_of(event), "policy": POLICIES[event.game]}
    return event_page(request, event, "deckchecks/board.html", **context)


@require_POST
@staff_view(May.JUDGE)
def pick(request: HttpRequest, event: Event) -> HttpResponse:
    with refusals_as_messages(request):
        services.pick_tables(signed_in_user(request), event)
    return redirect("deckchecks:board", event.code)


@require_POST
@staff_view(May.JUDGE)
def begin(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    return redirect(services.begin(signed_in_user(request), get_object_or_404(event.players, id=player_id)))


@staff_view(May.JUDGE)
def check(request: HttpRequest, event: Event, check_id: int) -> HttpResponse:
    shown = get_object_or_404(services.checks_in(event), id=check_id)
    if shown.finished_at and request.method != "POST":
        return _result(request, event, shown)
    if shown.started_at is None:
        shown = services.begin(signed_in_user(request), shown.player)
    form = CountForm(event.game, shown.player.list_check, request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            return redirect(services.finish(signed_in_user(request), shown, form.count))
    return event_page(request, event, "deckchecks/count.html", check=shown, form=form)


@require_POST
@staff_view(May.JUDGE)
def extend(request: HttpRequest, event: Event, check_id: int) -> HttpResponse:
    shown = get_object_or_404(services.checks_in(event), id=check_id)
    if shown.match is None or not shown.finished_at:
        raise Http404
    form = TimeForm(request.POST)
    if form.is_valid():
        with refusals_on(form):
            actor, reason = signed_in_user(request), _("Deck check")
            give_extension(actor, shown.match, key=uuid4(), reason=reason, **form.cleaned_data)
            return redirect(shown)
    return _result(request, event, shown, form)


@staff_view(May.JUDGE)
def penalty(request: HttpRequest, event: Event, check_id: int) -> HttpResponse:
    shown = get_object_or_404(services.checks_in(event), id=check_id)
    if shown.standing_penalty and request.method != "POST":
        messages.info(request, services.already_punished(shown.standing_penalty))
        return redirect(shown.standing_penalty)
    return assist(request, event, partial(services.punish, shown))


def _result(
    request: HttpRequest, event: Event, finished: DeckCheck, time_form: TimeForm | None = None
) -> HttpResponse:
    time_form = time_form or TimeForm(initial={"minutes": min(finished.minutes_taken, MAX_EXTENSION)})
    context = {
        "check": finished,
        "policy": POLICIES[event.game],
        "penalty_query": _penalty_query(finished),
        "time_form": time_form,
        "is_over_cap": time_form.has_error(NON_FIELD_ERRORS, "override-needed"),
    }
    return event_page(request, event, "deckchecks/result.html", **context)


def _penalty_query(finished: DeckCheck) -> str:
    problems = [Problem(**each) for each in finished.problems]
    found = [problem.text for problem in problems] or [doubt.message for doubt in finished.doubts]
    return urlencode(
        {
            "player": finished.player_id,
            "infraction": (problems and problems[0].infraction) or finished.infraction or DECK,
            "note": " ".join(found)[:_LONGEST_PENALTY_NOTE],
        }
    )
