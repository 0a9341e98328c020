"""What a store knows of its regulars."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.db.models import Count, Max, Q, QuerySet

from decklists.checker import Report
from decklists.models import ListStatus
from decklists.services import current_checker
from events.models import Event, Player, Regular, Store

_CAME = Q(players__is_expected=False)
_AT_A_TIME = 500
_CARDS_NAMED = 3


@dataclass(frozen=True)
class EarlierList:
    """A list from another event, as today's rules judge it."""

    text: str
    date: date
    report: Report

    @property
    def status(self) -> ListStatus:
        return ListStatus(self.report.verdict.value)

    @property
    def first_cards(self) -> list[str]:
        """Enough to know the deck by. Only the catalogue's names, since a line of text may name its owner."""
        return list(dict.fromkeys(row.name for row in self.report.rows if row.card_id))[:_CARDS_NAMED]


def regulars_of(store: Store) -> QuerySet[Regular]:
    return store.regulars.filter(erased_at=None)


def with_attendance(regulars: QuerySet[Regular]) -> QuerySet[Regular]:
    """Each has `events`, which counts those that they entered, and `last_came`."""
    return regulars.annotate(
        events=Count("players", filter=_CAME), last_came=Max("players__event__date", filter=_CAME)
    )


def in_order(store: Store, ids: Sequence[int]) -> list[Regular]:
    """With their attendance."""
    found = with_attendance(regulars_of(store)).in_bulk(ids)
    return [found[id_] for id_ in ids if id_ in found]


def new_entries(event: Event, regulars: Sequence[Regular]) -> list[Player]:
    """An unsaved player for each, with the ID that they last gave for this game."""
    earlier = defaultdict(list)
    for entry in _entries_of([regular.id for regular in regulars]):
        earlier[entry["regular"]].append(entry)
    players = []
    for regular in regulars:
        own = earlier[regular.id]
        ids = (each["official_id"] for each in own if each["event__game"] == event.game)
        years = (regular.birth_year, *(each["birth_year"] for each in own))
        fixed_table: Any = own[0]["fixed_table"] if own else None
        players.append(
            Player(
                event=event,
                regular=regular,
                name=regular.name,
                official_id=next(filter(None, ids), ""),
                birth_year=next(filter(None, years), None),
                fixed_table=fixed_table,
            )
        )
    return players


def _entries_of(ids: list[int]) -> Iterable[Mapping[str, Any]]:
    """Each regular's newest first."""
    for start in range(0, len(ids), _AT_A_TIME):
        entries = Player.objects.filter(regular__in=ids[start : start + _AT_A_TIME], erased_at=None)
        yield from entries.order_by("is_expected", "-event__date", "-id").values(
            "regular", "event__game", "official_id", "birth_year", "fixed_table"
        )


def last_list(regular_id: int, event: Event) -> EarlierList | None:
    """The last that they handed in for this game and format."""
    found = (
        Player.objects.filter(regular=regular_id, event__game=event.game, event__format=event.format)
        .filter(event__date__lte=event.date, decklist__latest_check__version__on_paper=False)
        .exclude(event=event)
        .order_by("-event__date", "-id")
        .values_list("decklist__latest_check__version__text", "event__date")
        .first()
    )
    return EarlierList(*found, current_checker(event.terms).check(found[0])) if found else None
