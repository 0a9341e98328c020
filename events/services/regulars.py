"""Which regular a player is. Typing someone's name or ID never makes anyone them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from django.db.models import Exists, OuterRef

from events.models import Event, Player, Regular, RememberedPhone, Seat
from events.spreadsheets.cells import name_key

_AT_A_TIME = 500


def give_regulars(event: Event, players: Sequence[Player]) -> list[Regular]:
    """Call it before saving new players. Each who is not known yet becomes a new regular."""
    strangers = [player for player in players if player.regular_id is None]
    regulars = Regular.objects.bulk_create(
        Regular(
            store_id=event.store_id, name=each.name, name_key=name_key(each.name), birth_year=each.birth_year
        )
        for each in strangers
    )
    for player, regular in zip(strangers, regulars, strict=True):
        player.regular = regular
    return regulars


def recognise(event: Event, players: Sequence[Player]) -> None:
    """For players whom staff enter: the same ID in the same game, with the same name, is the same person.

    A phone that has only typed those details, and never played under them, is not taken at its word.
    """
    with_id = [player for player in players if player.official_id and player.regular_id is None]
    if not with_id:
        return
    earlier = (
        Player.objects.filter(event__store=event.store_id, event__game=event.game, regular__isnull=False)
        .filter(
            Exists(Seat.objects.filter(player=OuterRef("id")))
            | ~Exists(RememberedPhone.objects.filter(regular=OuterRef("regular")))
        )
        .filter(~Exists(event.players.filter(regular=OuterRef("regular"))), regular__erased_at=None)
    )
    known = defaultdict(set)
    for start in range(0, len(with_id), _AT_A_TIME):
        keys = [name_key(player.name) for player in with_id[start : start + _AT_A_TIME]]
        rows = earlier.filter(regular__store=event.store_id, regular__name_key__in=keys).values_list(
            "official_id", "regular__name_key", "regular", "regular__birth_year"
        )
        for official_id, key, regular_id, born in rows.distinct():
            known[official_id, key].add((regular_id, born))
    taken = {player.regular_id for player in players}
    for player in with_id:
        if len(same := known[player.official_id, name_key(player.name)]) == 1:
            regular_id, born = same.pop()
            if regular_id not in taken and (not born or player.birth_year in (None, born)):
                player.regular_id = regular_id
                taken.add(regular_id)


def follow_details(player: Player, changed: Collection[str]) -> None:
    """A name or a year that is put right at an event is put right for the store."""
    details: dict[str, object] = {}
    if "name" in changed:
        details |= {"name": player.name, "name_key": name_key(player.name)}
    if "birth_year" in changed:
        details["birth_year"] = player.birth_year
    if details:
        Regular.objects.filter(players=player, erased_at=None).update(**details)


def tell_apart(player: Player, namesakes: Iterable[Player]) -> None:
    """Staff have said that these are other people, and are not asked again next week."""
    if player.regular:
        player.regular.differs_from.add(
            *(each.regular_id for each in namesakes if each.regular_id and each != player)
        )


def delete_unused(store_id: int) -> None:
    """Someone who was entered by mistake is not kept as a regular."""
    entries = Player.objects.filter(regular=OuterRef("id"))
    Regular.objects.filter(~Exists(entries), store=store_id).delete()
