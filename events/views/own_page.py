"""A player's secret page."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from decklists.forms import StoredListForm
from decklists.presenting import show_check
from decklists.views import preview_of
from events.live.panel import seat_panel
from events.models import Player
from events.queries.regulars import last_list
from events.queries.seasons import entries_of, outings
from events.queries.seat import seating_of
from events.services import lists, players
from events.services.reports import report_in_match
from events.views.devices import is_shared, knows, remember_player
from events.views.live import unless_seen
from events.views.support import event_page, refusals_as_messages, refusals_on

_RECENT_NIGHTS = 3


@never_cache
def my_page(request: HttpRequest, secret: str) -> HttpResponse:
    player = _player_with(secret, "decklist__latest_check__version")
    response = _page(request, player)
    remember_player(request, response, player.event, secret)
    return response


@never_cache
def my_seat(request: HttpRequest, secret: str) -> HttpResponse:
    seating = seating_of(_player_with(secret))
    return unless_seen(request, seating.stamp, lambda: HttpResponse(seat_panel(seating, get_token(request))))


@require_POST
def report(request: HttpRequest, secret: str, match_id: int) -> HttpResponse:
    """The page's script is answered with the seat, so a result takes one request."""
    player, refusal = get_object_or_404(Player, secret=secret), ""
    try:
        player.event = report_in_match(player, match_id, request.POST.get("outcome", "")).round.event
    except ValidationError as error:
        refusal = " ".join(error.messages)
    if "HX-Request" in request.headers:
        return HttpResponse(seat_panel(seating_of(player), refusal=refusal))
    if refusal:
        messages.error(request, refusal)
    return redirect(player.secret_url)


@require_POST
def drop_myself(request: HttpRequest, secret: str) -> HttpResponse:
    player = _player_with(secret)
    with refusals_as_messages(request):
        players.set_dropped(None, player, True)
    return redirect(player.secret_url)


def _page(request: HttpRequest, player: Player) -> HttpResponse:
    seating, check = seating_of(player), player.list_check
    takes_lists = not seating.hall.rounds and player.event.takes_lists()
    context: dict[str, Any] = {
        "player": player,
        "me": player,
        "is_shared_device": is_shared(request),
        "takes_lists": takes_lists,
        "has_finished": bool(seating.final_place),
    }
    if seating.hall.rounds and request.method == "GET" and "list" not in request.GET:
        # The list can no longer change, and is most of the page's weight, so it is a link away.
        context["list_status"] = check and player.list_status
    else:
        initial = {"text": check and check.version.text}
        form = StoredListForm(request.POST or None, request.FILES or None, initial=initial)
        if form.is_valid():
            with refusals_on(form):
                text, seen = form.cleaned_data["text"], form.cleaned_data["list_version"]
                saved = lists.submit_list(None, player, text, seen_version=seen)
                messages.success(request, _("Version %d of your list is saved.") % saved.version.number)
                return redirect(player.secret_url)
        shown = show_check(check) if check else None
        preview = preview_of(form, player.event.terms) if form.is_bound else shown
        context |= {"form": form, "saved": shown, "preview": preview}
        if request.method == "GET" and "list" not in request.GET:
            context["cards_url"] = "?list"  # they are folded away, and would be half of the page's work
    context |= _from_other_nights(request, player, takes_lists=takes_lists)
    context["seat"] = seat_panel(seating, get_token(request))
    return event_page(request, player.event, "events/my_page.html", **context)


def _from_other_nights(request: HttpRequest, player: Player, *, takes_lists: bool) -> dict[str, Any]:
    """What is not public is only for a phone that remembers them: the event's staff hold their link too."""
    if player.regular_id is None:
        return {}
    is_known = knows(request, player)
    needs_list = takes_lists and not (player.decklist_id or player.dropped_at)
    entries = entries_of(player, only_public=not is_known).exclude(id=player.id)
    return {
        "offers_to_remember": not (is_known or request.user.is_authenticated),
        "earlier": last_list(player.regular_id, player.event) if is_known and needs_list else None,
        "outings": outings(entries, _RECENT_NIGHTS),
    }


def _player_with(secret: str, *related: str) -> Player:
    return get_object_or_404(Player.objects.select_related("event", *related), secret=secret)
