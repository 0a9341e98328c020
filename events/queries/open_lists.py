"""An event's lists as a whole: whose they are, and what they play."""

from typing import NamedTuple

from django.db.models import Count, QuerySet, Sum

from cards.live import current_cards
from decklists.checker import Row
from decklists.popularity import Played, most_played
from events.models import Event, Player
from events.policy.finding import Findable
from events.queries.ranking import Ranked, ranked_players


class ListOwner(NamedTuple):
    findable: Findable
    player: int
    name: str
    full_name: str
    ranked: Ranked | None


class Field(NamedTuple):
    owners: list[ListOwner]
    """By division and place, and then by public name: the order of full names would tell of them."""
    cards: list[Played]


def with_lists(event: Event) -> QuerySet[Player]:
    return event.players.filter(decklist__latest_check__total__gt=0)


def lists_stamp(event: Event) -> str:
    """Changes with any list, which is not public news. Checks are never changed, and their ids only rise."""
    return str(with_lists(event).aggregate(Count("id"), Sum("decklist__latest_check")))


def field_of(event: Event, _stamp: str) -> Field:
    ranked = {row.player: row for division in ranked_players(event).values() for row in division.rows}
    order = {player: at for at, player in enumerate(ranked)}
    owners = [
        ListOwner(Findable.of(each.public_name), each.id, each.public_name, each.label, ranked.get(each.id))
        for each in with_lists(event)
    ]
    owners.sort(key=lambda owner: (order.get(owner.player, len(order)), owner.findable))
    stored = with_lists(event).order_by("id").values_list("decklist__latest_check__rows", flat=True)
    lists = [[Row(**row) for row in rows] for rows in stored]
    return Field(owners, most_played(lists, current_cards(event.game)))
