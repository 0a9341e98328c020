"""Telling apart players whose names look the same."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from django.db.models import QuerySet

from events.models import Event, Player
from events.models.player import NAME_KEYS
from events.queries.lookalikes import public_key_of
from events.spreadsheets.cells import name_key


def number_namesakes(event: Event, newcomers: Sequence[Player]) -> None:
    """Call it before saving new or renamed players. Nobody else's number changes."""
    for player in newcomers:
        _set_keys(player)
    if len(newcomers) == 1:
        _number_one(event, newcomers[0])
    elif newcomers:
        _number_many(event, newcomers)


def with_full_name(event: Event, name: str) -> QuerySet[Player]:
    return _keyed_players(event).filter(full_key=name_key(name))


def forget_keys(event: Event) -> None:
    """For a new date, which decides whose full name is public."""
    event.players.update(full_key=None, public_key=None)


def _number_one(event: Event, player: Player) -> None:
    """By index, so that filling an event one phone at a time does not slow down."""
    others = _keyed_players(event)
    others = others.exclude(id=player.id) if player.id else others
    numbers = (
        others.filter(public_key=player.public_key).order_by("-namesake").values_list("namesake", flat=True)
    )
    player.namesake = (numbers.first() or 0) + 1
    player.shares_full_name = others.filter(full_key=player.full_key).update(shares_full_name=True) > 0


def _keyed_players(event: Event) -> QuerySet[Player]:
    if unkeyed := list(event.players.filter(full_key=None)):
        for player in unkeyed:
            _set_keys(player)
        Player.objects.bulk_update(unkeyed, NAME_KEYS, batch_size=100)
    return event.players.all()


def _set_keys(player: Player) -> None:
    player.full_key, player.public_key = name_key(player.name), _look(player)


def _number_many(event: Event, newcomers: Sequence[Player]) -> None:
    others = event.players.exclude(id__in=[player.id for player in newcomers if player.id])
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


def drop_needless_number(player: Player) -> None:
    """For someone who was numbered after their own spare entry."""
    alike = _keyed_players(player.event).filter(public_key=_look(player))
    if alike.count() == 1:
        alike.update(namesake=1)


def _look(player: Player) -> str:
    """The number is public, so it must not depend on a part of anyone's name that is not."""
    return public_key_of(player.short_name)
