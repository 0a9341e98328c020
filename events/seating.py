"""Everything about one player's seat, from a single query and with no model to build."""

from typing import Any, NamedTuple

from django.db.models import Case, F, OuterRef, Q, QuerySet, Subquery, When

from events.bulletin import Bulletin, bulletin_at, digest, last_entry_of
from events.models import Player, Report
from events.prepared import Prepared
from events.services.attendance import place_in_queue


class Own(NamedTuple):
    id: int
    name: str
    birth_year: int | None
    namesake: int
    is_waiting: bool
    is_checked_in: bool
    is_dropped: bool
    is_disqualified: bool
    list_status: str | None


class OwnMatch(NamedTuple):
    round_id: int
    id: int
    table: int | None
    is_first: bool
    outcome: str
    is_disputed: bool
    extra_minutes: int
    note: str
    is_call_open: bool
    is_call_taken: bool
    my_report: str | None
    their_report: str | None
    opponent_name: str | None
    opponent_birth_year: int | None
    opponent_namesake: int | None


class Seating(NamedTuple):
    bulletin: Bulletin
    own: Own
    matches: list[OwnMatch]
    """Newest first, and never a draft's."""
    place_in_queue: int
    """0 for anyone who is not on the waiting list."""

    @property
    def stamp(self) -> str:
        return digest(self.bulletin.stamp, self.place_in_queue, *map(tuple, (self.own, *self.matches)))


def seating_of(secret: str) -> Seating | None:
    if not (rows := _rows(secret)):
        return None
    match_at = 2 + len(Own._fields)
    bulletin, own = bulletin_at(*rows[0][:2]), Own._make(rows[0][2:match_at])
    matches = [OwnMatch._make(row[match_at:]) for row in rows if row[match_at] in bulletin.rounds]
    matches.sort(key=lambda match: -bulletin.rounds[match.round_id].number)
    is_queued = own.is_waiting and not own.is_dropped
    place = place_in_queue(Player(id=own.id, event=bulletin.event)) if is_queued else 0
    return Seating(bulletin, own, matches, place)


@Prepared
def _rows(secret: str) -> QuerySet[Player, tuple[Any, ...]]:
    """A row for each seat: the bulletin's key, then the fields of `Own`, then those of `OwnMatch`."""
    is_first = Q(seats__match__first=F("id"))
    reports = Report.objects.filter(
        match=OuterRef("seats__match"), match_version=OuterRef("seats__match__version")
    ).order_by("-id")

    def while_open(said: QuerySet[Report]) -> Case:
        return Case(When(seats__match__outcome="", then=Subquery(said.values("outcome")[:1])))

    columns: list[Any] = [
        *("event__code", last_entry_of("event_id")),
        *("id", "name", "birth_year", "namesake", "is_waiting"),
        *(Q(**{f"{moment}_at__isnull": False}) for moment in ("checked_in", "dropped", "disqualified")),
        "decklist__latest_check__verdict",
        *("seats__round_id", "seats__match_id", "seats__match__table", is_first),
        *(f"seats__match__{field}" for field in ("outcome", "is_disputed", "extra_minutes", "note")),
        *(Q(**{f"seats__match__judge_{moment}_at__isnull": False}) for moment in ("called", "came")),
        while_open(reports.filter(player=OuterRef("id"))),
        while_open(reports.filter(~Q(player=OuterRef("id")))),
        *(
            Case(
                When(is_first, then=f"seats__match__second__{field}"), default=f"seats__match__first__{field}"
            )
            for field in ("name", "birth_year", "namesake")
        ),
    ]
    return Player.objects.filter(secret=secret).values_list(*columns)
