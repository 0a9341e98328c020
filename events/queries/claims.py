"""Who a phone may be asking for. All that a phone is told rests on public names, never on full ones."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from events.models import Claim, Event, Player
from events.policy.finding import Findable, NameSearch, folded
from events.policy.names import is_adult, short_name
from events.queries.duplicates import spelling_key
from events.queries.lookalikes import public_key_of
from events.spreadsheets.cells import tidy_name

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

    @property
    def new_details(self) -> dict[str, Any]:
        """The ID and the year that approving may store."""
        return {
            name: value for each in self.candidates for name, value in new_details(self.claim, each).items()
        }

    @property
    def would_show_name(self) -> bool:
        return any(would_show_name(self.claim, each) for each in self.candidates)

    @property
    def replaces_a_list(self) -> bool:
        return any(each.decklist_id for each in self.candidates)

    @property
    def is_another_name(self) -> bool:
        """Whether the name that they typed is nobody's here, however it is spelt."""
        typed = self.claim.typed.get("name")
        return bool(typed) and spelling_key(typed) not in {
            spelling_key(each.name) for each in self.candidates
        }


def new_details(claim: Claim, player: Player) -> dict[str, Any]:
    """What was typed, where staff left it empty. A year that the store knows is not replaced either."""
    wanted = ("official_id", "birth_year")
    new = {name: claim.typed[name] for name in wanted if claim.typed.get(name) and not getattr(player, name)}
    if "birth_year" in new and player.regular and player.regular.birth_year not in (None, new["birth_year"]):
        del new["birth_year"]
    return new


def would_show_name(claim: Claim, player: Player) -> bool:
    """An adult's year makes the full name public, and a parent may well have typed their own."""
    return is_adult(new_details(claim, player).get("birth_year"), player.event.date.year)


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
    keys = {public_key_of(short_name(name, born, year)) for born in (None, _AN_ADULTS_YEAR)}
    for player in _known_as(event, keys, has_own_page=False):
        if _key(player) == public_key_of(short_name(name, player.birth_year, year)):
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
    present = event.players.filter(erased_at=None, **facts).values_list("id", flat=True)
    ids = list(present.filter(public_key__in=keys).union(present.filter(public_key=None), all=True))
    players = event.players.in_bulk(ids).values()
    return sorted((each for each in players if _key(each) in keys), key=lambda each: folded(each.name))


def _key(player: Player) -> str:
    return public_key_of(player.short_name)
