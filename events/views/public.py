"""What players and spectators see."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from events.live.caching import until_there_is_news
from events.models import Event, Match
from events.queries.clock import round_clock
from events.queries.pairings import by_name, current_by_name, folded
from events.queries.tables import current_rounds
from events.views.live import live, public_news
from events.views.support import event_page, player_here, public_view

_NAMES_ON_A_PAGE = 300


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
