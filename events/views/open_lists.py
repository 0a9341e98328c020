"""An event's lists, for anyone once the organiser opens them, and for staff at any time."""

from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from decklists.checker import Report
from decklists.presenting import piles_of
from decklists.services import current_checker
from events.models import Event, Player
from events.permissions import role_of
from events.views.support import csv_response, event_page, public_view

_LISTS_ON_A_PAGE = 100


@never_cache
@public_view
def index(request: HttpRequest, event: Event) -> HttpResponse:
    page = Paginator(_players(request, event), _LISTS_ON_A_PAGE).get_page(request.GET.get("page"))
    return event_page(request, event, "events/lists/open.html", page=page)


@never_cache
@public_view
def one_list(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    """The cards alone: findings, judges' reasons and the player's own comments stay private."""
    owner = get_object_or_404(_players(request, event), id=player_id)
    piles = piles_of(_report(owner).rows)
    return event_page(request, event, "events/lists/open_list.html", owner=owner, piles=piles)


@never_cache
@public_view
def as_text(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    owner = get_object_or_404(_players(request, event), id=player_id)
    text = current_checker(event.terms).export(_report(owner))
    return HttpResponse(text, content_type="text/plain; charset=utf-8")


@never_cache
@public_view
def as_csv(request: HttpRequest, event: Event) -> HttpResponse:
    is_staff = role_of(request.user, event) is not None
    rows = (
        [owner.id, owner.name if is_staff else owner.public_name, row.count, row.name, row.set, row.number]
        for owner in _players(request, event)
        for row in _report(owner).rows
    )
    header = ["list", "player", "count", "name", "set", "number"]
    return csv_response(f"lists-{event.code}.csv", header, rows)


def _players(request: HttpRequest, event: Event) -> QuerySet[Player]:
    if not event.lists_public and role_of(request.user, event) is None:
        raise PermissionDenied(_("The lists of this event are private until the organiser opens them."))
    with_cards = event.players.filter(decklist__latest_check__total__gt=0)
    return with_cards.select_related("decklist__latest_check").order_by(Lower("name"), "id")


def _report(owner: Player) -> Report:
    assert owner.list_check is not None
    return owner.list_check.report
