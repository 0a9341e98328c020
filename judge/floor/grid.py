"""The round's tables, as the floor sees them."""

from collections import defaultdict
from dataclasses import dataclass

from django.utils import timezone

from events.models import Event, Match
from events.queries.clock import Clock, table_clock
from events.queries.tables import current_matches
from events.swiss.tables import parse_table_ranges
from foundation.accounts.models import User
from judge.floor.models import Penalty, Watch
from judge.floor.policy.at_time import Table


@dataclass(frozen=True)
class FloorTable:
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


def open_tables(event: Event) -> list[FloorTable]:
    return [table for table in all_tables(event) if not table.match.outcome]


def all_tables(event: Event) -> list[FloorTable]:
    """In order, with the same few queries however many there are."""
    # The rounds are fetched apart: joined, each of 2,000 matches would bring its own copy of the event.
    played = current_matches(event).filter(second__isnull=False).select_related(None)
    now, ids = timezone.now(), played.values("id")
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
        FloorTable(
            match,
            table_clock(match, now),
            [judge for judge, ranges in zones if any(match.table in each for each in ranges)],
            watchers.get(match.id),
            match.id in calling,
            penalties[match.id],
        )
        for match in played.prefetch_related("round__event", "round__pod")
    ]


def table_at_time(match: Match) -> Table:
    round_, event = match.round, match.round.event
    names = match.first.label, match.second.label if match.second else ""
    return Table(*names, round_.best_of, round_.is_cut, event.overtime, event.double_loss_at_time)
