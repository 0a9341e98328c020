"""A player's secret page."""

from datetime import timedelta

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from decklists.forms import ListForm
from decklists.presenting import show_check
from decklists.views import preview_of
from events.clock import table_clock
from events.models import Match, Player, Seat
from events.permissions import role_of
from events.services import lists, players
from events.services.attendance import place_in_queue
from events.services.mirror import check_watch
from events.services.reports import report_result, reportable_outcomes, reports_of
from events.swiss.records import Outcome
from events.tables import seats_of
from events.views.support import PLAYER_COOKIE, event_page, refusals_as_messages, refusals_on

_REMEMBERED_FOR = timedelta(days=30)


@never_cache
def my_page(request: HttpRequest, secret: str) -> HttpResponse:
    player = _player_with(secret)
    check = player.list_check
    form = ListForm(
        request.POST or None, request.FILES or None, initial={"text": check and check.version.text}
    )
    if form.is_valid():
        with refusals_on(form):
            saved = lists.submit_list(None, player, form.cleaned_data["text"])
            messages.success(request, _("Version %d of your list is saved.") % saved.version.number)
            return redirect(player.secret_url)
    shown = show_check(check) if check else None
    preview = preview_of(form, player.event.terms) if form.is_bound else shown
    context = {"form": form, "preview": preview, "saved": shown, **_seat(player)}
    response = event_page(request, player.event, "events/my_page.html", **context)
    if role_of(request.user, player.event) is None:
        response.set_cookie(
            PLAYER_COOKIE,
            secret,
            _REMEMBERED_FOR,
            path=player.event.get_absolute_url(),
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
    return response


@never_cache
def my_seat(request: HttpRequest, secret: str) -> HttpResponse:
    player = _player_with(secret)
    check_watch(player.event)
    return event_page(request, player.event, "events/my_seat.html", **_seat(player))


@require_POST
def report(request: HttpRequest, secret: str, match_id: int) -> HttpResponse:
    player = _player_with(secret)
    with refusals_as_messages(request):
        match = Match.objects.filter(id=match_id, seats__player=player).first()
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


def _seat(player: Player) -> dict[str, object]:
    seats = seats_of(player)
    context: dict[str, object] = {"player": player, "me": player, "seats": seats}
    if player.is_waiting and not player.dropped_at:
        context["place_in_queue"] = place_in_queue(player)
    if seats and (later := seats[0].round.pod.rounds.filter(published_at__isnull=False).last()):
        context["sits_out"] = later if later.number > seats[0].round.number else None
    if seats and seats[0].opponent and not seats[0].match.outcome:
        context["clock"] = table_clock(seats[0].match)
        if player.event.takes_reports:
            context |= _reporting(seats[0])
    return context


def _reporting(seat: Seat) -> dict[str, object]:
    match = seat.match
    words = {
        match.win_for(seat.player_id): _("I won"),
        match.loss_for(seat.player_id): _("I lost"),
        Outcome.TIE: _("%s at time") % seat.round.event.swiss.tie_word,
        Outcome.DOUBLE_LOSS: _("Both lost at time"),
    }
    if seat.round.event.swiss.allows_intentional_draws:
        words[Outcome.TIE] = seat.round.event.swiss.tie_word
    said = reports_of(match)
    theirs = said.get(seat.opponent_id or 0)
    return {
        "report_options": [
            (each, word) for each, word in words.items() if each in reportable_outcomes(match)
        ],
        "my_report": said.get(seat.player_id),
        "their_report": theirs and words[Outcome(theirs)],
    }


def _player_with(secret: str) -> Player:
    return get_object_or_404(Player.objects.select_related("event"), secret=secret)
