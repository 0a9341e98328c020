"""What players and spectators see."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from decklists.views import editor_response, preview_of
from events.forms.registration import RegistrationForm
from events.live.caching import until_there_is_news
from events.models import Event, Match
from events.queries.clock import round_clock
from events.queries.pairings import by_name, current_by_name, folded
from events.queries.tables import current_rounds
from events.services import players
from events.services.attendance import places_left
from events.views.devices import after_registering
from events.views.live import live, public_news
from events.views.support import PLAYER_COOKIE, event_page, player_here, public_view, refusals_on

_NAMES_ON_A_PAGE = 300


@never_cache  # the form holds the secret of whoever fills it in
@public_view
def event(request: HttpRequest, event: Event) -> HttpResponse:
    form = RegistrationForm(event, request.POST or None, request.FILES or None)
    if form.is_valid():
        with refusals_on(form):
            player = players.register(None, event, **form.registration)
            done = _("You are on the waiting list.") if player.is_waiting else _("You are registered.")
            messages.success(request, f"{done} {_('Bookmark this page, so that you can come back to it.')}")
            is_own_device = form.cleaned_data["is_own_device"]
            return after_registering(redirect(player.secret_url), event, is_own_device=is_own_device)
    if not form.is_bound and event.has_begun():
        return redirect("events:pairings", event.code)
    context = {"form": form, "preview": preview_of(form, event.terms), "is_full": places_left(event) == 0}
    return event_page(request, event, "events/register.html", **context)


@require_POST
@public_view
def forget_me(request: HttpRequest, event: Event) -> HttpResponse:
    response = redirect(event)
    response.delete_cookie(PLAYER_COOKIE, event.get_absolute_url())
    return response


@require_POST
@public_view
def editor(request: HttpRequest, event: Event) -> HttpResponse:
    return editor_response(request, event.terms)


@never_cache
@public_view
@live(public_news)
def pairings(request: HttpRequest, event: Event) -> HttpResponse:
    rounds, query = current_rounds(event), request.GET.get("name", "").strip()[:80]
    everyone, wanted = until_there_is_news(event, current_by_name), folded(query)
    rows = [row for row in everyone if wanted in folded(row.name)] if query else everyone
    page, me = (
        Paginator(rows, _NAMES_ON_A_PAGE).get_page(request.GET.get("page")),
        player_here(request, event),
    )
    own_name = me and me.public_name
    context = {
        "clocks": [(round_, round_clock(round_)) for round_ in rounds],
        "page": page,
        "me": me,
        "mine": next((row.name for row in page if row.name == own_name), None),
        "is_long": len(everyone) > 30,
        "name": query,
    }
    return event_page(request, event, "events/pairings.html", **context)


@never_cache
@public_view
@live(public_news)
def projector(request: HttpRequest, event: Event) -> HttpResponse:
    """`?pod=2` shows one pod, for a hall with a screen for each."""
    wanted = request.GET.get("pod")
    rounds = [each for each in current_rounds(event) if wanted in (None, str(each.pod.number))]
    context = {
        "clocks": [(round_, round_clock(round_)) for round_ in rounds],
        "rows": by_name(event, rounds),
        "extended": Match.objects.filter(round__in=rounds, extra_minutes__gt=0)[:40],
    }
    return event_page(request, event, "events/projector.html", **context)
