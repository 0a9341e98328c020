"""The floor at a glance: calls, what waits for the head judge, and every table."""

import time
from collections.abc import Callable
from typing import NamedTuple

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from events.models import Event
from events.permissions import May
from events.queries.clock import round_clock
from events.queries.tables import current_rounds, match_at
from events.swiss.tables import LAST_TABLE
from events.views.live import any_news, live
from events.views.support import event_page, refusals_as_messages, staff_view
from foundation.accounts.models import User
from foundation.accounts.requests import signed_in_user
from judge.floor.grid import FloorTable, all_tables
from judge.floor.models import CallRecord, Penalty
from judge.floor.services.penalties import penalties_in
from judge.floor.services.records import records_in
from judge.floor.views.support import id_in

_MOST_IN_DETAIL = 24
_SECONDS_FRESH = 30  # a call's age is shown in minutes
_FILTERS: dict[str, tuple[Promise, Callable[[FloorTable, User], bool]]] = {
    "open": (_("Open"), lambda table, judge: not table.match.outcome),
    "called": (_("Called"), lambda table, judge: table.has_call),
    "extended": (_("Extended"), lambda table, judge: table.match.extra_minutes > 0),
    "zone": (_("My zone"), lambda table, judge: judge in table.zone_judges),
}


class Filter(NamedTuple):
    label: Promise
    tables: int
    """How many there are with it on."""
    is_on: bool
    query: str
    """What turns it on or off."""


def _floor_news(event: Event) -> str:
    return f"{any_news(event)}-{time.time() // _SECONDS_FRESH:.0f}"


@staff_view(May.JUDGE)
@live(_floor_news)
def floor(request: HttpRequest, event: Event) -> HttpResponse:
    if request.GET.get("table"):
        return _go_to_table(request, event)
    judge, tables, rounds = signed_in_user(request), all_tables(event), current_rounds(event)
    chosen = [name for name in _FILTERS if name in request.GET]
    shown = [table for table in tables if all(_FILTERS[name][1](table, judge) for name in chosen)]
    filters = [
        Filter(
            label,
            sum(fits(table, judge) for table in shown),
            name in chosen,
            "&".join(sorted({*chosen} ^ {name})),
        )
        for name, (label, fits) in _FILTERS.items()
    ]
    undecided = Q(state__in=[Penalty.State.PROPOSED, Penalty.State.APPEALED])
    calls = event.calls.filter(closed_at=None).select_related("match__round__pod", "raised_by", "taken_by")
    current = [call for call in calls if call.match.round in rounds and not call.match.undone_at]
    return event_page(
        request,
        event,
        "floor/live.html" if request.headers.get("HX-Target") == "live" else "floor/floor.html",
        rounds=[(round_, round_clock(round_)) for round_ in rounds],
        calls=current,
        earlier_calls=[call for call in calls if call not in current],
        appeals=records_in(event).filter(state=CallRecord.State.APPEALED).order_by("id"),
        waiting=penalties_in(event)
        .filter(undecided | Q(is_unreported=True))
        .exclude(state=Penalty.State.APPEALED, call_record__state=CallRecord.State.APPEALED)
        .order_by("id"),
        tables=shown,
        total=len(tables),
        filters=filters,
        is_filtered=bool(chosen),
        is_dense=len(shown) > _MOST_IN_DETAIL,
    )


def _go_to_table(request: HttpRequest, event: Event) -> HttpResponse:
    number = min(id_in(request, "table") or 0, LAST_TABLE + 1)
    with refusals_as_messages(request):
        return redirect("floor:table", event.code, match_at(event, number).id)
    return redirect("floor:floor", event.code)
