"""Pairings, on a phone and on the projector."""

from collections.abc import Collection
from string import ascii_lowercase
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from events.live.caching import held_until_there_is_news
from events.models import Event, Match, Round
from events.policy.letters import Letters, read_letters, share_out
from events.queries.clock import round_clock
from events.queries.pairings import by_name, published_rounds
from events.queries.ranking import Ranked, Stage, ranked_players
from events.queries.tables import current_rounds
from events.views.listing import listing
from events.views.live import live, public_news
from events.views.support import event_page, player_here, public_view

_NAMES_ON_A_PAGE = 300
_MOST_EXTENSIONS = 40
_SCREENS = (2, 3, 4, 6, 8)


class Board(NamedTuple):
    """One division's standings on the projector."""

    division: str
    stage: Stage
    rows: list[Ranked]


@never_cache
@public_view
@live(public_news)
def pairings(request: HttpRequest, event: Event) -> HttpResponse:
    """`?round=2` shows an earlier round. Without it, each pod's latest."""
    published = published_rounds(event)
    numbers = {str(each.number): each.number for each in published}
    asked = numbers.get(request.GET.get("round", ""), 0)
    in_view = {each.pod.number: each for each in published if asked in (0, each.number)}
    latest = {each.pod_id: each.number for each in published}
    rows = held_until_there_is_news(event, by_name, asked)
    context = {
        "clocks": [(round_, round_clock(round_)) for _pod, round_ in sorted(in_view.items())],
        "asked": asked,
        "numbers": list(numbers.values()),
        # While the pods keep step, the newest round's link is the one that follows the event.
        "now": max(latest.values()) if len(set(latest.values())) == 1 else None,
        "has_results": any(each.is_finished or each.is_cut for each in in_view.values()),
        **listing(request, rows, player_here(request, event), _NAMES_ON_A_PAGE),
    }
    return event_page(request, event, "events/pairings.html", **context)


@never_cache
@public_view
@live(public_news)
def projector(request: HttpRequest, event: Event) -> HttpResponse:
    """`?pod=2` shows one pod, and `?letters=A-F` those names. Between rounds, it has the standings."""
    wanted, typed = request.GET.get("pod") or None, request.GET.get("letters", "")[:20]
    letters, every_round = read_letters(typed), current_rounds(event)
    rounds = [each for each in every_round if wanted in (None, str(each.pod.number))]
    boards = _boards(event, {each.pod.number for each in rounds if each.is_finished})
    playing = {each.pod.number for each in rounds} - {board.stage.pod for board in boards}
    everyone = held_until_there_is_news(event, by_name, 0)
    seated = [row for row in everyone if row.pod in playing]
    rows = [row for row in seated if not letters or letters.holds(row.findable.text)]
    context: dict[str, Any] = {
        "clocks": [(round_, round_clock(round_)) for round_ in rounds],
        "rows": rows,
        "boards": boards,
        "lines": len(rows) + sum(len(board.rows) + 1 for board in boards),
        "letters": letters,
        "has_other_scripts": letters and any(letters.holds_beyond_z(row.findable.text) for row in rows),
        "unread_letters": "" if letters else typed.strip(),
        "pod": wanted,
        "pods": [each.pod for each in every_round] if len(every_round) > 1 else [],
        "splits": _splits([row.findable.text for row in everyone]),
        "extended": _extended(rounds),
    }
    return event_page(request, event, "events/projector.html", **context)


def _boards(event: Event, pods: Collection[int]) -> list[Board]:
    """Whole on every screen: places are in no order of letters, so a range would leave holes."""
    divisions = held_until_there_is_news(event, ranked_players) if pods else {}
    return [
        Board(division, stage, rows) for division, (stage, rows) in divisions.items() if stage.pod in pods
    ]


def _extended(rounds: list[Round]) -> list[Match]:
    return list(Match.objects.filter(round__in=rounds, extra_minutes__gt=0, outcome="")[:_MOST_EXTENSIONS])


def _splits(names: list[str]) -> list[list[Letters]]:
    """Ways to share the names among screens. Before round 1, the alphabet stands in for them."""
    splits = (share_out(names or ascii_lowercase, screens) for screens in _SCREENS)
    return list({len(each): each for each in splits if len(each) > 1}.values())
