"""An event's lists, for anyone once the organiser opens them, and for staff at any time."""

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from decklists.checker import Report
from decklists.checker.games import DECK_RULES
from decklists.presenting import piles_of
from decklists.services import current_checker
from events.live.caching import held_until_there_is_news
from events.models import Event, Player
from events.permissions import role_of
from events.policy.finding import folded
from events.queries.open_lists import field_of, lists_stamp, with_lists
from events.queries.tables import seats_of
from events.views.listing import listing
from events.views.support import csv_response, event_page, player_here, public_view

_LISTS_ON_A_PAGE = 100
_CARDS_IN_THE_CHART = 12


@never_cache
@public_view
def index(request: HttpRequest, event: Event) -> HttpResponse:
    """`?kind=Items` charts one kind of card."""
    _require_open(request, event)
    field = held_until_there_is_news(event, field_of, lists_stamp(event))
    present = {each.row.group for each in field.cards}
    kinds = [kind for kind in DECK_RULES[event.game].groups if kind in present]
    kind = request.GET["kind"] if request.GET.get("kind") in kinds else ""
    context = {
        "total": len(field.owners),
        "kinds": kinds,
        "kind": kind,
        "chart": [each for each in field.cards if kind in ("", each.row.group)][:_CARDS_IN_THE_CHART],
        **listing(request, field.owners, player_here(request, event), _LISTS_ON_A_PAGE),
    }
    return event_page(request, event, "events/lists/open.html", **context)


@never_cache
@public_view
def one_list(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    """The cards alone: findings, judges' reasons and the player's own comments stay private."""
    owner = get_object_or_404(_players(request, event), id=player_id)
    piles = piles_of(_report(owner).rows)
    context = {"owner": owner, "piles": piles, "has_played": bool(seats_of(owner))}
    return event_page(request, event, "events/lists/open_list.html", **context)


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
    named = [(owner.name if is_staff else owner.public_name, owner) for owner in _players(request, event)]
    rows = (
        [owner.id, name, row.count, row.name, row.set, row.number]
        for name, owner in sorted(named, key=lambda each: (folded(each[0]), each[1].id))
        for row in _report(owner).rows
    )
    header = ["list", "player", "count", "name", "set", "number"]
    return csv_response(f"lists-{event.code}.csv", header, rows)


def _require_open(request: HttpRequest, event: Event) -> None:
    if not event.lists_public and role_of(request.user, event) is None:
        raise PermissionDenied(_("The lists of this event are private until the organiser opens them."))


def _players(request: HttpRequest, event: Event) -> QuerySet[Player]:
    _require_open(request, event)
    return with_lists(event).select_related("decklist__latest_check")


def _report(owner: Player) -> Report:
    assert owner.list_check is not None
    return owner.list_check.report
