"""What is the same for everyone in an event, read once for each change and not once for each phone."""

import hashlib
import time
from functools import cached_property, lru_cache

from django.db.models import CharField, Model, OuterRef, Q, Subquery, Sum, Value
from django.db.models.functions import Cast, Concat

from events.first_turn import choosers
from events.models import Event, Match, Round, TomWatch
from events.prepared import Prepared
from foundation.audit.models import AuditEntry

_SHOWN_IN_PUBLIC = ("round", "clock", "time", "player", "roster", "tom", "event", "pod", "swiss")
# On PostgreSQL an entry can commit after a later one, which leaves the last id as it was.
_TRUSTED_SECONDS = 2


class Bulletin:
    """Threads share it, so nothing in it may be changed."""

    def __init__(self, code: str, last_entry: int | None) -> None:
        self.event, self.last_entry = Event.objects.get(code=code), last_entry
        published = self.event.rounds.exclude(state=Round.State.DRAFT).select_related("pod")
        self.rounds = {round_.id: round_ for round_ in published}
        self.latest_in_pod = {round_.pod_id: round_ for round_ in published}
        self.choosers = choosers(self.event, published)
        self.watches_a_file = (
            self.event.profile.uses_tom and TomWatch.objects.filter(event=self.event).exists()
        )
        rows = [self.event, *published, *(round_.pod for round_ in self.latest_in_pod.values())]
        self.stamp = digest([_stored_values(row) for row in rows])
        """Changes with the event's settings, its rounds and their clocks."""

    @cached_property
    def public_stamp(self) -> str:
        """A result changes no public page until its round is finished, unless it is in the cut."""
        shown = Q(*(Q(action__startswith=f"{kind}.") for kind in _SHOWN_IN_PUBLIC), _connector=Q.OR)
        entries = AuditEntry.objects.filter(shown, scope=self.event.scope)
        counted = [round_ for round_ in self.rounds.values() if round_.is_finished or round_.is_cut]
        return digest(
            self.stamp,
            entries.values_list("id", flat=True).first(),
            self.event.players.filter(tardy=True).count(),
            Match.objects.filter(round__in=counted).aggregate(Sum("version")),
        )


def digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:16]


def last_entry_of(event_id: str) -> Subquery:
    """Every service writes an audit entry, so its id tells whether anything in the event has changed."""
    scope = Concat(Value("event:"), Cast(OuterRef(event_id), CharField()))
    # As a range, or PostgreSQL may walk back through every other event's entries to find it.
    entries = AuditEntry.objects.filter(scope__gte=scope, scope__lte=scope).order_by("-scope", "-id")
    return Subquery(entries.values("id")[:1])


_last_entry = Prepared(lambda code: Event.objects.filter(code=code).values_list(last_entry_of("id")))


def bulletin_of(event: Event) -> Bulletin:
    return bulletin_at(event.code, _last_entry(event.code)[0][0])


def bulletin_at(code: str, last_entry: int | None) -> Bulletin:
    return _read(code, last_entry, time.monotonic() // _TRUSTED_SECONDS)


@lru_cache(maxsize=32)
def _read(code: str, last_entry: int | None, _period: float) -> Bulletin:
    return Bulletin(code, last_entry)


def _stored_values(row: Model) -> list[object]:
    return [getattr(row, field.attname) for field in row._meta.concrete_fields]
