"""What players see of a season: its table, and their own nights."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.text import slugify
from django.views.decorators.cache import never_cache

from events.exports.season import season_page, season_rows
from events.models import Player, RememberedPhone, Season
from events.permissions import abilities_in_store
from events.policy.finding import folded
from events.queries.seasons import entries_of, outings, table_of
from events.views.devices import knows, phone_secrets
from events.views.support import csv_response, event_page
from foundation.printing.paper import Paper, usual_paper

_ROWS_ON_A_PAGE = 100
_NIGHTS_LISTED = 52


def season_or_404(code: str) -> Season:
    return get_object_or_404(Season.objects.select_related("store"), code=code.lower())


def paper_for(season: Season) -> Paper:
    return usual_paper(season.events.values_list("time_zone", flat=True).last() or "")


@never_cache
def table(request: HttpRequest, season_code: str) -> HttpResponse:
    season = season_or_404(season_code)
    everyone, nights = table_of(season)
    query = request.GET.get("name", "").strip()[:80]
    wanted = folded(query)
    rows = [row for row in everyone if wanted in folded(row.name)] if query else everyone
    phones = RememberedPhone.objects.filter(secret__in=phone_secrets(request))
    played = [night for night in nights if night.finishes]
    context = {
        "season": season,
        "may_in_store": abilities_in_store(request.user, season.store),
        "page": Paginator(rows, _ROWS_ON_A_PAGE).get_page(request.GET.get("page")),
        "mine": set(phones.values_list("regular", flat=True)),
        "is_long": len(everyone) > 30,
        "name": query,
        "played": played,
        "latest": played[:_NIGHTS_LISTED],
    }
    return render(request, "seasons/table.html", context)


@never_cache
def as_csv(request: HttpRequest, season_code: str) -> HttpResponse:
    season = season_or_404(season_code)
    rows = season_rows(season)
    return csv_response(f"{slugify(season.name)[:60] or season.code}.csv", next(rows), rows)


@never_cache
def to_print(request: HttpRequest, season_code: str) -> HttpResponse:
    season = season_or_404(season_code)
    return HttpResponse(season_page(season, paper_for(season)))


@never_cache
def history(request: HttpRequest, secret: str) -> HttpResponse:
    player = get_object_or_404(Player.objects.select_related("event__season"), secret=secret)
    season = player.event.season
    rows = table_of(season).rows if season else []
    entries = entries_of(player, only_public=not knows(request, player))
    context = {
        "me": player,
        "page": Paginator(outings(entries), _ROWS_ON_A_PAGE).get_page(request.GET.get("page")),
        "season": season,
        "row": next((row for row in rows if row.total.person == player.regular_id), None),
    }
    return event_page(request, player.event, "seasons/history.html", **context)
