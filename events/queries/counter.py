"""What a remembered phone can do: at the store's counter tonight, or on the page of one event."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from events.models import Event, Player, Regular, RememberedPhone, Store
from events.policy.names import public_name, short_name
from events.queries.regulars import EarlierList, last_list

_MOST_COMING = 3
_NIGHT_ENDS = timedelta(hours=4)
"""After midnight. Until then, last evening's event is still tonight's."""


@dataclass(frozen=True)
class Visit:
    """One remembered person, and where they stand with one event."""

    regular: Regular
    name: str
    """As the public may see it, since the page may cross the Wi-Fi in clear."""
    player: Player | None
    may_enter: bool
    earlier_list: EarlierList | None

    @property
    def has_entered(self) -> bool:
        return bool(self.player and not self.player.is_expected)

    @property
    def is_here(self) -> bool:
        return bool(self.player and self.player.checked_in_at)


def remembered_at(store_id: int, secrets: Sequence[str]) -> list[Regular]:
    """In the order that the phone came to know them."""
    if not secrets:
        return []
    phones = RememberedPhone.objects.filter(secret__in=secrets, regular__store=store_id)
    phones = phones.filter(regular__erased_at=None).select_related("regular").order_by("id")
    return list(dict.fromkeys(phone.regular for phone in phones))


def is_past(event: Event) -> bool:
    return event.date < event.local_time(timezone.now() - _NIGHT_ENDS).date()


def is_tonight(event: Event) -> bool:
    return not is_past(event) and event.date <= event.local_time(timezone.now()).date()


def events_tonight(store: Store, regulars: Sequence[Regular]) -> list[Event]:
    """One that is kept off the front page is shown only to those who are on its roster."""
    today, margin = timezone.localdate(), timedelta(days=2)  # each event has its own time zone
    near = store.events.filter(date__range=(today - margin, today + margin)).select_related("season")
    return [
        event
        for event in near.order_by("-date", "start_time", "id")
        if is_tonight(event) and (event.listed or event.players.filter(regular__in=regulars).exists())
    ]


def coming_events(store: Store) -> list[Event]:
    coming = store.events.filter(listed=True, date__gt=timezone.localdate())
    return list(coming.order_by("date", "id")[:_MOST_COMING])


def names_on_a_phone(regulars: Sequence[Regular]) -> dict[Regular, str]:
    """Two children whose names shorten alike are numbered."""
    year, seen, names = timezone.localdate().year, Counter[str](), {}
    for each in regulars:
        seen[short := short_name(each.name, each.birth_year, year)] += 1
        names[each] = public_name(each.name, each.birth_year, seen[short], year)
    return names


def may_enter(event: Event, player: Player | None) -> bool:
    """Someone on the roster may still come once registration is closed, but nobody after pairings are out."""
    if player is None:
        return event.takes_registrations()
    return not player.dropped_at and not event.has_shown_pairings()


def visits_to(event: Event, regulars: Sequence[Regular]) -> list[Visit]:
    players = {each.regular_id: each for each in event.players.filter(regular__in=regulars)}
    visits = []
    for regular, name in names_on_a_phone(regulars).items():
        player = players.get(regular.id)
        is_open = may_enter(event, player)
        needs_list = is_open and not (player and player.decklist_id) and event.takes_lists()
        earlier = last_list(regular.id, event) if needs_list else None
        visits.append(Visit(regular, name, player, is_open, earlier))
    return visits
