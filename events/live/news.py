"""Raising an event's version for open pages, and saying who has to hear of it.

Every service writes an audit entry, and every entry about an event is announced. Only a write that has no
entry, or that reaches further than its entry says, calls `announce` itself.
"""

from collections.abc import Iterable
from typing import NamedTuple

from django.db import transaction

from events.live import bell
from events.models import Change
from events.services.locking import lock_by_id
from events.services.versions import NEWS, raise_version, with_versions
from foundation.audit.models import AuditEntry

EVERY_SEAT, NO_SEAT, ANNOUNCEMENT = "hall", "staff", "announcement"

_PUBLIC_KINDS = ("round", "clock", "time", "player", "roster", "tom", "event", "pod", "swiss")
_PRIVATE = ("player.registered", "player.checked-in", "player.checked-out", "player.link-replaced")
_READINGS = ("penalties.exported",)  # these are logged, but change nothing
# A busy hall has many of these, and they change no seat but the ones that they name.
_NARROW = (*_PRIVATE, "player.dropped", "player.returned", "time.extended", "time.withdrawn")


class News(NamedTuple):
    """What has changed between two versions."""

    is_public: bool = False
    is_for_every_seat: bool = False
    has_announcement: bool = False
    players: frozenset[int] = frozenset()
    matches: frozenset[int] = frozenset()


def announce(event_id: int, seats: str = NO_SEAT, *, is_public: bool = False) -> None:
    """`seats` is one of the three constants, or `match:ID` or `player:ID`."""
    with transaction.atomic(savepoint=False):
        lock_by_id(event_id)  # so that versions are committed in their order
        raise_version(event_id, subject=f"{NEWS}{seats}", is_public=is_public)
        transaction.on_commit(bell.ring)


def announce_entry(entry: AuditEntry) -> None:
    owner, _colon, event_id = entry.scope.partition(":")
    if owner != "event" or entry.action in _READINGS:
        return
    kind = entry.action.partition(".")[0]
    if kind == ANNOUNCEMENT:  # its words are pushed, so it is no reason for a public page to load again
        announce(int(event_id), ANNOUNCEMENT)
        return
    is_public = kind in _PUBLIC_KINDS
    named = next((f"{key}:{entry.detail[key]}" for key in ("match", "player") if entry.detail.get(key)), "")
    is_wide = is_public and not (named and entry.action in _NARROW)
    seats = EVERY_SEAT if is_wide else named or NO_SEAT
    announce(int(event_id), seats, is_public=is_public and entry.action not in _PRIVATE)


def public_version_of(event_id: int) -> int:
    """It stands still while results come in, until their round is finished."""
    shown = Change.objects.filter(event=event_id, is_public=True)
    return shown.values_list("version", flat=True).last() or 0


def newest(event_ids: Iterable[int]) -> dict[int, int]:
    """The version of each event that still exists."""
    return dict(with_versions().filter(id__in=event_ids).values_list("id", "version"))  # type: ignore[misc]


def news_between(event_id: int, seen: int, version: int) -> News:
    changes = Change.objects.filter(event=event_id, version__gt=seen, version__lte=version)
    rows = list(changes.values_list("subject", "is_public"))
    seats = {subject.removeprefix(NEWS) for subject, _is_public in rows if subject.startswith(NEWS)}

    def ids(kind: str) -> frozenset[int]:
        return frozenset(int(each.removeprefix(kind)) for each in seats if each.startswith(kind))

    is_public = any(is_public for _subject, is_public in rows)
    return News(is_public, EVERY_SEAT in seats, ANNOUNCEMENT in seats, ids("player:"), ids("match:"))
