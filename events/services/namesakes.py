"""Telling apart players whose names look the same."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from events.models import Event, Player
from events.spreadsheets.cells import name_key


def number_namesakes(event: Event, newcomers: Sequence[Player]) -> None:
    """Call it before saving new or renamed players. Nobody else's number changes."""
    others = event.players.exclude(id__in=[player.id for player in newcomers if player.id])
    if len(newcomers) == 1:
        others = others.filter(name__icontains=newcomers[0].short_name.split()[0].strip("…."))
    known = list(others.only("event", "name", "birth_year", "namesake", "shares_full_name"))
    highest: dict[str, int] = defaultdict(int)
    for player in known:
        highest[_look(player)] = max(highest[_look(player)], player.namesake)
    full_names = Counter(name_key(player.name) for player in [*known, *newcomers])
    for player in newcomers:
        player.namesake = highest[_look(player)] = highest[_look(player)] + 1
        player.shares_full_name = full_names[name_key(player.name)] > 1
    first_to_share = [
        each for each in known if not each.shares_full_name and full_names[name_key(each.name)] > 1
    ]
    for player in first_to_share:
        player.shares_full_name = True
    Player.objects.bulk_update(first_to_share, ["shares_full_name"])


def forget_namesake(event: Event, name: str) -> None:
    """Call it once a player of that name has been deleted."""
    left = [
        each for each in event.players.filter(shares_full_name=True) if name_key(each.name) == name_key(name)
    ]
    if len(left) == 1:
        event.players.filter(id=left[0].id).update(shares_full_name=False)


def could_be_same(one: Player, other: Player) -> bool:
    """One name, and no ID or year of birth to say that they are two people."""
    facts = ((one.official_id, other.official_id), (one.birth_year, other.birth_year))
    return name_key(one.name) == name_key(other.name) and not any(a and b and a != b for a, b in facts)


def possible_doubles(event: Event) -> list[Player]:
    """Those who may be one person, registered twice."""
    by_name = defaultdict(list)
    for player in event.players.filter(shares_full_name=True, dropped_at=None, erased_at=None).order_by("id"):
        by_name[name_key(player.name)].append(player)
    return [
        player
        for namesakes in by_name.values()
        for player in namesakes
        if any(other != player and could_be_same(player, other) for other in namesakes)
    ]


def _look(player: Player) -> str:
    """The number is public, so it must not depend on a part of anyone's name that is not."""
    return name_key(player.short_name)
