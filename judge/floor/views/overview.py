"""The floor at a glance: calls, what waits for the head judge, the tables still playing, and zones."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from events.clock import round_clock
from events.models import Event
from events.permissions import May, events_staffed_by, role_of
from events.swiss.tables import LAST_TABLE
from events.tables import current_matches, current_rounds
from events.views.support import as_seen, event_page, refusals_on, staff_view
from foundation.accounts.models import User
from foundation.accounts.requests import signed_in_user
from judge.floor.forms import PostForm
from judge.floor.grid import in_zone_of, open_tables, still_playing
from judge.floor.models import Penalty
from judge.floor.policy.penalties import policy
from judge.floor.services import staffing
from judge.floor.services.penalties import penalties_in
from judge.floor.views.support import id_in

_MOST_TABLES = 200
_MOST_EVENTS = 20


@never_cache
@login_required
def choose_event(request: HttpRequest, page: str) -> HttpResponse:
    """For the bottom bar, and for an answer's links, on pages that belong to no event."""
    current = events_staffed_by(request.user).filter(id__in=Event.objects.not_over())
    if game := request.GET.get("game"):
        current = current.filter(game=game)
    judged = [event for event in current[:_MOST_EVENTS] if role_of(request.user, event) in May.JUDGE.value]
    if len(judged) == 1:
        return redirect(reverse(page, args=[judged[0].code], query=request.GET))
    return render(request, "floor/choose_event.html", {"events": judged, "target": page})


@staff_view(May.JUDGE)
def floor(request: HttpRequest, event: Event) -> HttpResponse:
    if request.GET.get("table"):
        number = min(id_in(request, "table") or 0, LAST_TABLE + 1)
        if match := current_matches(event).filter(table=number).first():
            return redirect("floor:table", event.code, match.id)
        messages.error(request, _("This round has no table “%s”.") % request.GET["table"][:20])
        return redirect("floor:floor", event.code)
    tables = still_playing(event)
    own = in_zone_of(signed_in_user(request), event, tables)
    shown = own if "zone" in request.GET else tables
    undecided = Q(state__in=[Penalty.State.PROPOSED, Penalty.State.APPEALED])
    rounds = current_rounds(event)
    calls = event.calls.filter(closed_at=None).select_related("match__round__pod", "raised_by", "taken_by")
    current = [call for call in calls if call.match.round in rounds and not call.match.undone_at]
    return event_page(
        request,
        event,
        "floor/live.html" if request.headers.get("HX-Target") == "live" else "floor/floor.html",
        rounds=[(round_, round_clock(round_)) for round_ in rounds],
        calls=current,
        earlier_calls=[call for call in calls if call not in current],
        waiting=penalties_in(event).filter(undecided | Q(is_unreported=True)).order_by("id"),
        tables=open_tables(event, only=shown[:_MOST_TABLES]),
        not_shown=len(shown[_MOST_TABLES:]),
        playing=len(tables),
        in_zone=len(own),
    )


@staff_view(May.JUDGE)
def zones(request: HttpRequest, event: Event) -> HttpResponse:
    actor, sent = signed_in_user(request), PostForm(request.POST or None)
    if sent.is_valid():
        with refusals_on(sent):
            changes = dict(sent.cleaned_data)
            with as_seen(request, event):
                staffing.set_post(actor, event, get_object_or_404(User, id=changes.pop("judge")), **changes)
            messages.success(request, _("Saved."))
            return redirect("floor:zones", event.code)
    rows = []
    for post in staffing.posts(event, actor):
        initial = {"judge": post.judge_id, "tables": post.tables, "official_id": post.official_id}
        form = sent if sent.data.get("judge") == str(post.judge_id) else PostForm(initial=initial)
        form.auto_id = f"%s-{post.judge_id}"
        rows.append((post, form))
    return event_page(
        request,
        event,
        "floor/zones.html",
        rows=rows,
        policy=policy(event.game),
        players_may_call=staffing.players_may_call(event),
    )


@require_POST
@staff_view(May.OVERRULE)
def phone_calls(request: HttpRequest, event: Event) -> HttpResponse:
    staffing.set_players_may_call(signed_in_user(request), event, "allow" in request.POST)
    return redirect("floor:zones", event.code)
