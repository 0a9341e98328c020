"""The tables that are still playing, as the floor sees them."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils import timezone

from events.clock import Clock, table_clock
from events.models import Event, Match
from events.swiss.tables import parse_table_ranges
from events.tables import current_matches
from foundation.accounts.models import User
from judge.floor.models import Penalty, Watch
from judge.floor.policy.at_time import Table


@dataclass(frozen=True)
class OpenTable:
    match: Match
    clock: Clock
    zone_judges: list[User]
    watcher: User | None
    has_call: bool
    penalties: list[Penalty]
    """Those that bear on this match without ending it, such as a Game Loss in a best of three."""

    @property
    def seconds_left(self) -> float:
        return self.clock.left.total_seconds()


def still_playing(event: Event) -> list[int]:
    """The numbers of the tables, in order."""
    return [table for table in _open_matches(event).values_list("table", flat=True) if table]


def in_zone_of(judge: User, event: Event, tables: list[int]) -> list[int]:
    post = event.judge_posts.filter(judge=judge).exclude(tables="").first()
    ranges = parse_table_ranges(post.tables) if post else ()
    return [table for table in tables if any(table in each for each in ranges)]


def open_tables(event: Event, only: list[int] | None = None) -> list[OpenTable]:
    now, matches = timezone.now(), _open_matches(event)
    if only is not None:
        matches = matches.filter(table__in=only)
    ids = matches.values("id")
    posts = event.judge_posts.exclude(tables="").select_related("judge")
    zones = [(post.judge, parse_table_ranges(post.tables)) for post in posts]
    watchers = {
        watch.match_id: watch.judge for watch in Watch.objects.filter(match__in=ids).select_related("judge")
    }
    calling = set(event.calls.filter(closed_at=None).values_list("match", flat=True))
    penalties = defaultdict(list)
    for penalty in event.penalties.filter(lands_on__in=ids, state__in=Penalty.IN_FORCE):
        penalties[penalty.lands_on_id].append(penalty)
    return [
        OpenTable(
            match,
            table_clock(match, now),
            [judge for judge, ranges in zones if any(match.table in each for each in ranges)],
            watchers.get(match.id),
            match.id in calling,
            penalties[match.id],
        )
        for match in matches
    ]


def _open_matches(event: Event) -> QuerySet[Match]:
    """The rounds are fetched apart: joined, each of 2,000 matches would bring its own copy of the event."""
    matches = current_matches(event).filter(outcome="", second__isnull=False)
    return matches.select_related(None).prefetch_related("round__event", "round__pod")


def table_at_time(match: Match) -> Table:
    round_, event = match.round, match.round.event
    names = match.first.label, match.second.label if match.second else ""
    return Table(*names, round_.best_of, round_.is_cut, event.overtime, event.double_loss_at_time)
