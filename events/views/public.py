"""What players and spectators see."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from decklists.forms import ListForm
from decklists.presenting import show_check
from decklists.views import editor_response, preview_of
from events.forms import RegistrationForm
from events.models import Event, Player, Round, Seat
from events.records import standings_of
from events.services import lists, players
from events.views.support import event_page, public_view, refusals_on


@never_cache  # the form holds the secret of whoever fills it in
@public_view
def event(request: HttpRequest, event: Event) -> HttpResponse:
    form = RegistrationForm(event, request.POST or None, request.FILES or None)
    if form.is_valid():
        with refusals_on(form):
            fields = form.cleaned_data
            player = players.register(None, event, fields["text"], fields["secret"], **form.details)
            messages.success(request, _("You are registered. Bookmark this page: it is your only way back."))
            return redirect(player.secret_url)
    if not form.is_bound and event.has_begun():
        return redirect("events:pairings", event.code)
    return event_page(
        request, event, "events/register.html", form=form, preview=preview_of(form, event.terms)
    )


@require_POST
@public_view
def editor(request: HttpRequest, event: Event) -> HttpResponse:
    return editor_response(request, event.terms)


@public_view
def pairings(request: HttpRequest, event: Event) -> HttpResponse:
    round_ = event.rounds.exclude(state=Round.State.DRAFT).last()
    seats = list(round_.seats.select_related("match")) if round_ else []
    names = {player.id: player.public_name for player in event.players.all()}
    rows = [(names[seat.player_id], seat.match.table, names.get(seat.opponent_id or 0)) for seat in seats]
    rows.sort(key=lambda row: row[0].casefold())
    return event_page(request, event, "events/pairings.html", round=round_, rows=rows)


@public_view
def standings(request: HttpRequest, event: Event) -> HttpResponse:
    after = event.rounds.filter(state=Round.State.FINISHED).last()
    places = standings_of(event) if after else []
    return event_page(request, event, "events/standings.html", after=after, places=places)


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
    context = {"player": player, "seats": seats_of(player), "form": form, "preview": preview, "saved": shown}
    return event_page(request, player.event, "events/my_page.html", **context)


@never_cache
def my_seat(request: HttpRequest, secret: str) -> HttpResponse:
    player = _player_with(secret)
    return event_page(request, player.event, "events/my_seat.html", player=player, seats=seats_of(player))


def seats_of(player: Player) -> list[Seat]:
    """Newest first, and never a draft's."""
    seats = player.seats.exclude(round__state=Round.State.DRAFT).order_by("-round__number")
    return list(seats.select_related("round__event", "match__first__event", "match__second__event"))


def _player_with(secret: str) -> Player:
    return get_object_or_404(Player.objects.select_related("event"), secret=secret)
