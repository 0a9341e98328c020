"""Which event a judge is at, their zones, and whether players may call."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from events.models import Event
from events.permissions import May, events_staffed_by, role_of
from events.views.support import as_seen, event_page, refusals_on, staff_view
from foundation.accounts.models import User
from foundation.accounts.requests import signed_in_user
from judge.floor.forms import PostForm
from judge.floor.policy.penalties import policy
from judge.floor.services import staffing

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
