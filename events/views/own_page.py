"""A player's secret page."""

from functools import lru_cache

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from decklists.forms import StoredListForm
from decklists.models import ListStatus
from decklists.presenting import show_check
from decklists.views import preview_of
from events.bulletin import Bulletin
from events.models import Match, Player
from events.names import public_name
from events.seating import Seating, seating_of
from events.services import lists, players
from events.services.mirror import check_watch
from events.services.reports import report_result
from events.views.devices import is_shared, remember_player
from events.views.live import unless_seen
from events.views.seat import seat_panel
from events.views.stencil import Stencil
from events.views.support import event_page, refusals_as_messages, refusals_on

_NOT_STORED = "no-store, private"  # as `never_cache` says, without a tenth of a seat's time to say it


def my_page(request: HttpRequest, secret: str) -> HttpResponse:
    seating = _seating_with(secret)
    event = seating.bulletin.event
    is_only_looking = request.method == "GET" and "list" not in request.GET
    is_staff_device = settings.SESSION_COOKIE_NAME in request.COOKIES
    if (
        seating.bulletin.rounds
        and is_only_looking
        and not (is_staff_device or is_shared(request) or messages.get_messages(request))
    ):
        response = _page_during_play(request, secret, seating)
    else:
        response = _page_with_list(request, secret, seating)
    remember_player(request, response, event, secret)
    response["Cache-Control"] = _NOT_STORED
    return response


def my_seat(request: HttpRequest, secret: str) -> HttpResponse:
    seating = _seating_with(secret)
    if seating.bulletin.watches_a_file:
        check_watch(seating.bulletin.event)
    response = unless_seen(
        request, seating.stamp, lambda: HttpResponse(seat_panel(secret, seating, get_token(request)))
    )
    response["Cache-Control"] = _NOT_STORED
    return response


@require_POST
def report(request: HttpRequest, secret: str, match_id: int) -> HttpResponse:
    player = _player_with(secret)
    with refusals_as_messages(request):
        match = Match.objects.select_related("round__event").filter(id=match_id, seats__player=player).first()
        if match is None:
            raise ValidationError(_("That pairing has changed, so nothing was reported."))
        report_result(player, match, request.POST.get("outcome", ""))
    return redirect(player.secret_url)


@require_POST
def drop_myself(request: HttpRequest, secret: str) -> HttpResponse:
    player = _player_with(secret)
    with refusals_as_messages(request):
        players.set_dropped(None, player, True)
    return redirect(player.secret_url)


def _page_with_list(request: HttpRequest, secret: str, seating: Seating) -> HttpResponse:
    player = _player_with(secret)
    check = player.list_check
    form = StoredListForm(
        request.POST or None, request.FILES or None, initial={"text": check and check.version.text}
    )
    if form.is_valid():
        with refusals_on(form):
            text, seen = form.cleaned_data["text"], form.cleaned_data["list_version"]
            saved = lists.submit_list(None, player, text, seen_version=seen)
            messages.success(request, _("Version %d of your list is saved.") % saved.version.number)
            return redirect(player.secret_url)
    shown = show_check(check) if check else None
    return event_page(
        request,
        player.event,
        "events/my_page.html",
        player=player,
        me=player,
        seat=seat_panel(secret, seating, get_token(request)),
        known_as=player.public_name,
        has_namesake=player.namesake > 1,
        is_dropped=bool(player.dropped_at),
        is_shared_device=is_shared(request),
        form=form,
        saved=shown,
        preview=preview_of(form, player.event.terms) if form.is_bound else shown,
    )


def _page_during_play(request: HttpRequest, secret: str, seating: Seating) -> HttpResponse:
    """The list, which can no longer change, is a link away. It is most of the page's weight."""
    own, year, token = seating.own, seating.bulletin.event.date.year, get_token(request)
    values = {
        "name": own.name,
        "secret": secret,
        "known_as": public_name(own.name, own.birth_year, own.namesake, year),
        "seat": seat_panel(secret, seating, token),
        "csrf_token": token,
    }
    stencil = _page_stencil(
        seating.bulletin, own.namesake > 1, own.is_dropped, own.list_status, tuple(values)
    )
    return HttpResponse(stencil.fill(values))


@lru_cache(maxsize=64)
def _page_stencil(
    bulletin: Bulletin, has_namesake: bool, is_dropped: bool, list_status: str | None, blanks: tuple[str, ...]
) -> Stencil:
    def render(blank: dict[str, str]) -> str:
        player = Player(event=bulletin.event, name=blank["name"], secret=blank["secret"])
        context = {
            # Not the visitor's own request, so that nothing of theirs can reach the next visitor.
            "request": {"resolver_match": {"url_name": "my-page"}},
            "event": bulletin.event,
            "player": player,
            "me": player,
            "has_namesake": has_namesake,
            "is_dropped": is_dropped,
            "list_status": list_status and ListStatus(list_status),
        }
        return render_to_string("events/my_page.html", context | blank)

    return Stencil(blanks, render)


def _seating_with(secret: str) -> Seating:
    if seating := seating_of(secret):
        return seating
    raise Http404


def _player_with(secret: str) -> Player:
    return get_object_or_404(Player.objects.select_related("event"), secret=secret)
