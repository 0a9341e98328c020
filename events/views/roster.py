"""The staff's view of an event's players."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from decklists.views import preview_of
from events.forms.registration import RegistrationForm
from events.models import Event
from events.queries.named import ids_named
from events.queries.next_step import Progress, progress_of
from events.queries.pod_plan import entered
from events.services import attendance, players
from events.services.versions import ATTENDANCE
from events.views.lists import list_counts, with_list_status
from events.views.live import any_news, live
from events.views.quick_entry import suggestions
from events.views.store_support import typed_name
from events.views.support import as_seen, event_page, refusals_as_messages, refusals_on, staff_view
from foundation.accounts.requests import signed_in_user

_PLAYERS_ON_A_PAGE = 100
_GROUP_NAMES = {
    "absent": _("Not checked in"),
    "waiting": _("Waiting list"),
    "unpaid": _("Not paid"),
    "ageless": _("No year of birth"),
    "young": _("May be too young"),
    "namesakes": _("Same name"),
}


@staff_view()
@live(any_news)
def roster(request: HttpRequest, event: Event) -> HttpResponse:
    wanted, query = request.GET.get("list", ""), typed_name(request)
    group = request.GET.get("only", "")
    found = with_list_status(event.players.order_by(Lower("name"), "id"), wanted)
    if query:
        found = found.filter(Q(id__in=ids_named(event.players.all(), query)) | Q(official_id=query))
    found = found.filter(_group_filters(event).get(group, Q()))
    found = found.order_by("registered_at", "id") if group == "waiting" else found
    totals = event.players.filter(dropped_at=None).aggregate(
        everyone=Count("id"), here=Count("checked_in_at"), paid=Count("id", filter=Q(paid=True))
    )
    context = {
        "page": Paginator(found, _PLAYERS_ON_A_PAGE).get_page(request.GET.get("page")),
        "wanted": wanted,
        "name": query,
        "group": group,
        "groups": roster_groups(event),
        "has_begun": event.has_begun(),
        "late_entry": query and players.late_entry_objection(event),
        "totals": totals,
        "takes_fees": bool(event.entry_fee or totals["paid"]),
        **suggestions(request, event, query),
    }
    return event_page(request, event, "events/roster.html", **context, **list_counts(event))


@staff_view()
def add_player(request: HttpRequest, event: Event) -> HttpResponse:
    form = RegistrationForm(event, request.POST or None, request.FILES or None)
    if form.is_valid():
        with refusals_on(form):
            return redirect(players.register(signed_in_user(request), event, **form.registration))
    context = {"preview": preview_of(form, event.terms), "late_entry": players.late_entry_objection(event)}
    has_room = takes_newcomers(event, progress_of(event))
    return event_page(
        request, event, "events/add_player.html", form=form, takes_newcomers=has_room, **context
    )


@require_POST
@staff_view()
def drop_absentees(request: HttpRequest, event: Event) -> HttpResponse:
    with refusals_as_messages(request):
        with as_seen(request, event, ATTENDANCE, is_optional=True):
            dropped = attendance.drop_absentees(signed_in_user(request), event)
        messages.success(request, ngettext("%d player dropped.", "%d players dropped.", dropped) % dropped)
    return redirect("events:desk", event.code)


def takes_newcomers(event: Event, pods: list[Progress]) -> bool | None:
    """None where nobody would be late, or another program decides."""
    if event.is_paired_here and event.has_begun():
        return any(each.takes_newcomers for each in pods)
    return None


def _group_filters(event: Event) -> dict[str, Q]:
    """The players who need a look, among the kinds that this event has."""
    filters = {"waiting": Q(is_waiting=True, dropped_at=None)}
    if event.uses_check_in:
        filters["absent"] = Q(checked_in_at=None, dropped_at=None)
    if event.entry_fee:
        filters["unpaid"] = entered(event) & Q(paid=False)
    if event.uses_divisions:
        filters["ageless"] = entered(event) & Q(division="")
    if year := event.doubtful_birth_year:
        filters["young"] = Q(birth_year__gte=year, dropped_at=None)
    return {**filters, "namesakes": Q(shares_full_name=True, dropped_at=None)}


def roster_groups(event: Event) -> list[tuple[str, object, int]]:
    counts = event.players.aggregate(
        **{key: Count("id", filter=q) for key, q in _group_filters(event).items()}
    )
    return [(key, name, counts[key]) for key, name in _GROUP_NAMES.items() if counts.get(key)]
