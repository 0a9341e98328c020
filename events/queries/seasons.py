"""A season's table and a regular's history. Nothing is stored: both are read from the nights' standings."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from django.core.cache.backends.locmem import LocMemCache
from django.db.models import OuterRef, Q, QuerySet, Subquery

from events.models import Change, Event, Player, Season
from events.policy.names import ERASED, short_name
from events.queries.swiss_input import rankings_of
from events.spreadsheets.cells import name_key
from events.swiss.season_table import Finish, Scoring, Total, season_table

# Apart from the site's cache, from which one long season would push everything else. It holds no name.
finishes_cache = LocMemCache("finishes", {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": 5000}})


class Night(NamedTuple):
    id: int
    code: str
    name: str
    date: date
    listed: bool
    finishes: dict[int, Finish]
    """By the player's id. Empty until a round has finished."""


class Row(NamedTuple):
    name: str
    """As the public may see it."""
    total: Total


class Table(NamedTuple):
    rows: list[Row]
    nights: list[Night]


class Outing(NamedTuple):
    """One night of a regular's."""

    night: Night
    player_id: int
    finish: Finish


def nights_of(events: QuerySet[Event]) -> list[Night]:
    """Newest first. Only an event whose public standings may have changed is ranked again."""
    public = Change.objects.filter(event=OuterRef("id"), is_public=True).order_by("-version")
    rows = events.annotate(shown=Subquery(public.values("version")[:1])).order_by("-date", "-id")
    facts = {
        f"{code}:{version}": (id_, code, *more)
        for version, id_, code, *more in rows.values_list("shown", *Night._fields[:-1])
    }
    finishes = finishes_cache.get_many(facts)
    if stale := {facts[key][0]: key for key in facts if key not in finishes}:
        ranked = rankings_of(Event.objects.filter(id__in=stale))
        for id_, key in stale.items():
            finishes[key] = {
                int(row.id): Finish(row.place, row.points, row.wins, row.losses, row.ties)
                for row in ranked.get(id_, [])
                if row.wins or row.losses or row.ties
            }
            finishes_cache.set(key, finishes[key])
    return [Night._make((*each, finishes[key])) for key, each in facts.items()]


def scoring_of(season: Season) -> Scoring:
    by_place = season.points_for_places if season.scoring == Season.Scoring.PLACE else None
    return Scoring(by_place, season.best_nights, season.points_for_attending)


def table_of(season: Season, *, with_absent: bool = False) -> Table:
    """`with_absent` adds, last, the regulars who are entered in the season and have yet to play."""
    nights = nights_of(season.events.all())
    entries = Player.objects.filter(event__season=season).values_list(
        "id", "regular", "regular__name", "regular__birth_year"
    )
    persons, people = {}, {}
    for id_, regular, name, birth_year in entries:
        persons[id_] = regular or -id_  # whoever was erased before there were stores has no regular
        people[persons[id_]] = (name or ERASED, birth_year)
    played = [
        (persons[id_], finish)
        for night in reversed(nights)
        for id_, finish in night.finishes.items()
        if id_ in persons
    ]
    totals = season_table(scoring_of(season), played)
    named = sorted(total.person for total in totals)
    if with_absent:
        absent = sorted({each for each in people if people[each][0] != ERASED}.difference(named))
        last = sum(total.points > 0 for total in totals) + 1
        totals += [Total(last, person, 0, [], [], 0, 0, 0) for person in absent]
        named += absent
    # Someone who was a minor on the season's first night is named as one throughout.
    year = nights[-1].date.year if nights else 0
    names = dict(zip(named, _numbered(short_name(*people[each], year) for each in named), strict=True))
    return Table([Row(names[total.person], total) for total in totals], nights)


def _numbered(names: Iterable[str]) -> Iterable[str]:
    seen: Counter[str] = Counter()
    for name in names:
        seen[key := name_key(name)] += 1
        yield name if seen[key] == 1 or name == ERASED else f"{name} ({seen[key]})"


def entries_of(player: Player, *, only_public: bool) -> QuerySet[Player]:
    """The same person at each of the store's events, this one included.

    One event's staff hold the player's link too, so a link alone is given `only_public`.
    """
    if player.regular_id is None:
        return Player.objects.filter(id=player.id)
    entries = Player.objects.filter(regular=player.regular_id)
    is_public = Q(event__listed=True, pod__isnull=False)
    return entries.filter(is_public | Q(id=player.id)) if only_public else entries


def outings(entries: QuerySet[Player], most: int | None = None) -> list[Outing]:
    """Newest first, and only those that have a result."""
    placed = entries.filter(pod__isnull=False).order_by("-event__date", "-event")
    own = dict(placed.values_list("event", "id")[:most])
    return [
        Outing(night, own[night.id], night.finishes[own[night.id]])
        for night in (nights_of(Event.objects.filter(id__in=own)) if own else [])
        if own[night.id] in night.finishes
    ]
