from urllib.parse import urlencode

from django.core.paginator import Paginator
from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from events.models import Event
from events.permissions import May
from events.services.clock import MAX_EXTENSION, extend_time
from events.views.support import cleaned, event_page, refusals_as_messages, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user
from judge.deckchecks import services
from judge.deckchecks.forms import CountForm, TimeForm
from judge.deckchecks.models import DeckCheck
from judge.deckchecks.policy import POLICIES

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
    if shown.match is None:
        raise Http404
    with refusals_as_messages(request):
        minutes = cleaned(TimeForm(request.POST))["minutes"]
        extend_time(signed_in_user(request), shown.match, minutes, _("Deck check"))
    return redirect(shown)


def _result(request: HttpRequest, event: Event, finished: DeckCheck) -> HttpResponse:
    note = " ".join(problem["text"] for problem in finished.problems)[:_LONGEST_PENALTY_NOTE]
    context = {
        "check": finished,
        "policy": POLICIES[event.game],
        "penalty_query": urlencode(
            {"player": finished.player_id, "infraction": finished.infraction, "note": note}
        ),
        "time_form": TimeForm(initial={"minutes": min(finished.minutes_taken, MAX_EXTENSION)}),
    }
    return event_page(request, event, "deckchecks/result.html", **context)
