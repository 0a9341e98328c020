"""Who a phone may be asking for. All that a phone is told rests on public names, never on full ones."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from events.models import Claim, Event, Player
from events.policy.finding import Findable, NameSearch, folded
from events.policy.names import short_name
from events.spreadsheets.cells import name_key, tidy_name

_AN_ADULTS_YEAR = 1900


class Name(NamedTuple):
    shown: str
    player_id: int
    """The first of those who share it."""


class Entered(NamedTuple):
    player: Player
    name: str
    """Empty where it was the ID that matched: the public never learns whose an ID is."""


class Request(NamedTuple):
    claim: Claim
    candidates: list[Player]
    """Whom the desk may take it for."""
    is_contested: bool


def public_names(event: Event, _newest_player: int) -> list[Name]:
    """Without namesakes' numbers, since a player cannot know theirs. The desk tells namesakes apart."""
    rows = event.players.filter(erased_at=None).order_by("-id").values_list("id", "name", "birth_year")
    first = {short_name(name, year, event.date.year): id_ for id_, name, year in rows}
    return sorted(map(Name._make, first.items()), key=lambda each: folded(each.shown))


def names_like(typed: str, names: Sequence[Name]) -> list[Name]:
    search = NameSearch(typed)
    return [each for each in names if search.finds(Findable.of(each.shown))]


def entered_already(event: Event, name: str, official_id: str) -> Entered | None:
    """Whoever has this ID, or else someone with no page yet whom the public would know by the same name."""
    official_id, name, year = tidy_name(official_id), tidy_name(name), event.date.year
    if official_id and (known := event.players.filter(official_id=official_id).first()):
        return Entered(known, "")
    keys = {name_key(short_name(name, born, year)) for born in (None, _AN_ADULTS_YEAR)}
    for player in _known_as(event, keys, has_own_page=False):
        if _key(player) == name_key(short_name(name, player.birth_year, year)):
            return Entered(player, player.short_name)
    return None


def as_requests(event: Event, claims: Sequence[Claim]) -> list[Request]:
    alike = _known_as(event, {_key(claim.player) for claim in claims}) if claims else []

    def candidates(claim: Claim) -> list[Player]:
        if claim.player.official_id and claim.typed.get("official_id") == claim.player.official_id:
            return [claim.player]
        return [each for each in alike if _key(each) == _key(claim.player)]

    asking = Counter(claim.player_id for claim in claims)
    return [Request(claim, candidates(claim), asking[claim.player_id] > 1) for claim in claims]


def _known_as(event: Event, keys: Collection[str], **facts: bool) -> list[Player]:
    # A key is empty until some write works it out. With OR in place of a union, the whole roster is read.
    present = event.players.filter(erased_at=None, **facts)
    players = present.filter(public_key__in=keys).union(present.filter(public_key=None), all=True)
    return sorted((each for each in players if _key(each) in keys), key=lambda each: folded(each.name))


def _key(player: Player) -> str:
    return name_key(player.short_name)
