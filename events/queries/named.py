"""Finding players by their full names, for staff."""

from django.db.models import QuerySet

from events.models import Player
from events.policy.finding import folded
from events.spreadsheets.cells import name_key


def ids_named(players: QuerySet[Player], typed: str) -> list[int]:
    """Those with every typed word in their name. Not in the database, which would not find Zoë for "zoe"."""
    words = _plain(typed).split()
    names = ((id_, _plain(name)) for id_, name in players.values_list("id", "name"))
    return [id_ for id_, name in names if all(word in name for word in words)]


def _plain(name: str) -> str:
    return folded(name_key(name))
