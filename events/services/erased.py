"""Knowing an erased player in a later file, by keyed digests of who they were, so that they stay erased."""

from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from events.models import Event, Player
from events.spreadsheets.cells import name_key, tidy_name
from events.tom.masking import masked
from events.tom.reading import read_tdf
from events.tom.records import TdfError
from foundation.audit.models import AuditEntry

ERASURE = "player.erased"
"""The audit entry, which holds the digests."""


def digests_of(player: Player, ids: Iterable[str]) -> list[str]:
    return [_digest(player.event, each) for each in (*ids, _name_and_year(player.name, player.birth_year))]


def tom_id(player: Player) -> str:
    """As the files that are stored here have it."""
    return _stand_in(player.id) if player.erased_at else player.official_id


class Erased:
    def __init__(self, event: Event) -> None:
        self._event = event
        entries = AuditEntry.objects.filter(scope=event.scope, action=ERASURE)
        self._players: dict[str, int] = {
            digest: detail["player"]
            for detail in entries.values_list("detail", flat=True)
            for digest in detail.get("digests", [])
        }
        present = event.players.filter(erased_at=None) if self._players else event.players.none()
        self._present_ids = set(present.values_list("official_id", flat=True)) - {""}
        self.known = set(self._players.values())

    def find(self, official_id: str, name: str, birth_year: int | None) -> int | None:
        """The erased player whom these details describe. Someone who has registered again is not one."""
        if not self._players or official_id in self._present_ids:
            return None
        return self.with_id(official_id) or self._first(
            _name_and_year(name, birth_year), _name_and_year(name, None)
        )

    def with_id(self, official_id: str) -> int | None:
        return self._first(official_id)

    def _first(self, *facts: str) -> int | None:
        return next(filter(None, (self._players.get(_digest(self._event, each)) for each in facts)), None)


def without_erased(event: Event, data: bytes) -> bytes:
    """TOM's file as it may be stored."""
    gone = dict(event.players.filter(erased_at__isnull=False).values_list("id", "pod"))
    if not gone:
        return data
    erased = Erased(event)
    if any(pod and id_ not in erased.known for id_, pod in gone.items()):
        raise ValidationError(_("A player's details have been erased, and TOM's file would bring them back."))
    try:
        theirs = read_tdf(data).players
    except TdfError as error:
        raise ValidationError({"file": str(error)}) from None
    # Where two fit one erased player, the one with their ID comes last, and so is the one kept.
    in_order = sorted(theirs, key=lambda each: bool(erased.with_id(each.id)))
    found = {erased.find(each.id, each.name, each.birth_year): each.id for each in in_order}
    return masked(data, {their_id: _stand_in(id_) for id_, their_id in found.items() if id_ in gone})


def _stand_in(player_id: int) -> str:
    return f"erased-{player_id}"


def _name_and_year(name: str, birth_year: int | None) -> str:
    words = name_key(tidy_name(name)).replace(",", " ").split()
    return f"{sorted(words)} {birth_year}"


def _digest(event: Event, fact: str) -> str:
    return salted_hmac(__name__, f"{event.code} {fact}", algorithm="sha256").hexdigest()
