"""Standings, the arithmetic behind a place, and the bracket."""

from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from events.live.caching import arithmetic_of, until_there_is_news
from events.models import Event, Player, Round
from events.queries.next_step import is_over
from events.queries.pod_plan import pods_of
from events.queries.swiss_input import finished_swiss_rounds, public_brackets_of, ranking_of, with_players
from events.swiss.bracket import Bracket, BracketMatch
from events.swiss.records import Result
from events.swiss.standings import Standing
from events.views.live import live, public_news
from events.views.support import event_page, player_here, player_or_404, public_view

_PLACES_ON_A_PAGE = 200
_RESULT_WORDS = {
    Result.WIN: _("Win"),
    Result.LOSS: _("Loss"),
    Result.BYE: _("Bye"),
    Result.AWARDED_BYE: _("Awarded bye"),
    Result.MISSED: _("Missed"),
}


class Overview(NamedTuple):
    sizes: dict[str, int]
    rounds_finished: dict[str, int]
    """Both are by division."""
    is_final: bool
    has_cut: bool


class Side(NamedTuple):
    player: Player | None
    seed: int | None
    has_won: bool


@never_cache
@public_view
@live(public_news)
def standings(request: HttpRequest, event: Event) -> HttpResponse:
    overview, wanted = until_there_is_news(event, _overview), request.GET.get("division", "")
    division = wanted if wanted in overview.sizes else next(iter(overview.sizes), "")
    pages = Paginator(range(overview.sizes.get(division, 0)), _PLACES_ON_A_PAGE)
    page = pages.get_page(request.GET.get("page"))
    rows = until_there_is_news(event, _rows_on_page, division, page.number)
    me = player_here(request, event)
    context = {
        "page": page,
        "places": SimpleLazyObject(lambda: with_players(event, rows)),  # unless the rows are cached
        "me": me,
        "mine": next((row.id for row in rows if me and row.id == str(me.id)), None),
        "divisions": list(overview.sizes),
        "division": division,
        "after": overview.rounds_finished.get(division, 0),
        "is_final": overview.is_final,
        "has_cut": overview.has_cut,
    }
    return event_page(request, event, "events/standings.html", **context)


def _rows_by_division(event: Event) -> dict[str, list[Standing]]:
    rows: dict[str, list[Standing]] = {}
    for row in ranking_of(event):
        rows.setdefault(row.division, []).append(row)
    return rows


def _rows_on_page(event: Event, division: str, number: int) -> list[Standing]:
    """Cached apart, so that a reader does not take the whole hall's rows out of the cache."""
    rows = until_there_is_news(event, _rows_by_division).get(division, [])
    return rows[(number - 1) * _PLACES_ON_A_PAGE : number * _PLACES_ON_A_PAGE]


def _overview(event: Event) -> Overview:
    rows = until_there_is_news(event, _rows_by_division)
    pods = {division: event.players.get(id=own[0].id).pod for division, own in rows.items()}
    finished = {division: len(finished_swiss_rounds(pod)) for division, pod in pods.items() if pod}
    has_cut = event.rounds.filter(is_cut=True).exclude(state=Round.State.DRAFT).exists()
    return Overview({division: len(own) for division, own in rows.items()}, finished, is_over(event), has_cut)


@never_cache
@public_view
def place(request: HttpRequest, event: Event, player_id: int) -> HttpResponse:
    shown = player_or_404(event, player_id)
    working = arithmetic_of(shown, request.user)
    if working is None:
        raise Http404
    neighbours = [each for each in (working.above, working.below) if each]
    ids = [*(line.opponent for line in working.lines), *(each.standing.id for each in neighbours)]
    players = {str(player.id): player for player in event.players.filter(id__in=filter(None, ids))}
    words = {**_RESULT_WORDS, Result.TIE: event.swiss.tie_word}
    context = {
        "shown": shown,
        "working": working,
        "lines": [(line, players.get(line.opponent or ""), words[line.result]) for line in working.lines],
        "neighbours": [(each, players[each.standing.id], each is working.above) for each in neighbours],
        "win_percentages": [line.win_percentage for line in working.lines if line.win_percentage is not None],
        "owps": [line.owp for line in working.lines if line.owp is not None],
        "has_cut": event.rounds.filter(pod=shown.pod, is_cut=True, published_at__isnull=False).exists(),
    }
    return event_page(request, event, "events/place.html", **context)


@never_cache
@public_view
@live(public_news)
def bracket(request: HttpRequest, event: Event) -> HttpResponse:
    cuts = []
    for cut, drawn in (each for pod in pods_of(event) if pod.pk for each in public_brackets_of(pod)):
        players = {str(each.id): each for each in event.players.filter(id__in=filter(None, cut.seeds))}
        columns = [[(match, _sides(drawn, match, players)) for match in each] for each in drawn.rounds]
        playoff = drawn.third_place
        cuts.append(
            {
                "cut": cut,
                "columns": columns,
                "third_place": playoff and (playoff, _sides(drawn, playoff, players)),
                "champion": players.get(drawn.champion or ""),
                "differs": bool(drawn.stray),
            }
        )
    return event_page(request, event, "events/bracket.html", cuts=cuts)


def _sides(drawn: Bracket, match: BracketMatch, players: dict[str, Player]) -> list[Side]:
    return [
        Side(players[id_], drawn.seed_of(id_), id_ == match.winner) if id_ else Side(None, None, False)
        for id_ in (match.first, match.second)
    ]
