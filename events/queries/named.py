"""Finding players and regulars by their full names, for staff."""

from django.db.models import QuerySet

from events.models import Player, Regular
from events.policy.finding import folded


def ids_named(people: QuerySet[Player] | QuerySet[Regular], typed: str) -> list[int]:
    """Those with every typed word in their name, first the names whose words start so.

    Not in the database, which would not find Zoë for "zoe".
    """
    words = folded(typed).replace(",", " ").split()
    found = []
    for id_, full_name in people.values_list("id", "name"):
        name = folded(full_name)
        if all(word in name for word in words):
            found.append((not all(f" {word}" in f" {name}" for word in words), name, id_))
    return [id_ for *_order, id_ in sorted(found)]
