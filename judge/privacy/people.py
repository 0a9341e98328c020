"""One person across a store's events, and the people whom it has not seen for years."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import Self

from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import DateField, Max, Q, QuerySet
from django.db.models.functions import Cast, Coalesce
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.catalogue.games import GAME_NAMES
from events.models import Event, Player, Regular, Role, Staff, Store
from events.permissions import May, require, require_in_store, role_in_store
from events.queries.next_step import is_over
from events.services.locking import lock_by_id
from foundation.accounts.models import User
from judge.privacy.passages import Records


@dataclass
class Person:
    regular: Regular | None
    entries: list[Player]
    """Those that are not erased, newest first."""
    asked_through: Player | None = None
    """The entry on whose page their erasure was asked for."""

    @classmethod
    def of(cls, regular: Regular, *, for_update: bool = False) -> Self:
        if for_update:
            current = Regular.objects.select_for_update().filter(id=regular.id).first()
            if current is None:
                raise ValidationError(_("They have just been merged with someone. Look again."))
            regular = current
        return cls(regular, _read(regular.players.all(), for_update))

    @classmethod
    def behind(cls, player: Player, *, for_update: bool = False) -> Self:
        if regular := Regular.objects.filter(players=player.id).first():
            person = cls.of(regular, for_update=for_update)
        else:
            person = cls(None, _read(Player.objects.filter(id=player.id), for_update))
        person.asked_through = player
        return person

    @property
    def is_erased(self) -> bool:
        return not self.entries and (self.regular is None or self.regular.erased_at is not None)

    @property
    def events(self) -> list[Event]:
        return [entry.event for entry in self.entries]

    @cached_property
    def still_entered(self) -> list[Player]:
        """In events that are not over."""
        recent = Event.objects.not_over().filter(id__in=[event.id for event in self.events])
        ids = set(recent.values_list("id", flat=True))
        return [
            entry
            for entry in self.entries
            if entry.event_id in ids and not entry.dropped_at and not is_over(entry.event)
        ]

    @property
    def names(self) -> list[str]:
        own = [self.regular.name] if self.regular else []
        return list(dict.fromkeys([*own, *(entry.name for entry in self.entries)]))

    @property
    def birth_years(self) -> list[int]:
        years = [self.regular and self.regular.birth_year, *(entry.birth_year for entry in self.entries)]
        return sorted({year for year in years if year})

    @property
    def official_ids(self) -> dict[str, list[str]]:
        """By the game's name."""
        ids = defaultdict(set)
        for entry in self.entries:
            if entry.official_id:
                ids[GAME_NAMES[entry.event.game]].add(entry.official_id)
        return {game: sorted(own) for game, own in ids.items()}

    @cached_property
    def namesakes(self) -> int:
        """How many other regulars may be this person too."""
        if self.regular is None:
            return 0
        alike = Regular.objects.filter(store=self.regular.store_id, name_key=self.regular.name_key)
        return alike.exclude(id=self.regular.id).exclude(differs_from=self.regular).count()

    def records(self) -> Records:
        return Records(self.entries, *self.names)

    def require_organiser(self, actor: User) -> None:
        """Of the store, or else of every event that they are in: erasing shows and changes them all."""
        if self.asked_through:
            require(actor, self.asked_through.event, May.ORGANISE)
        elif self.regular:
            require_in_store(actor, self.regular.store, May.ORGANISE)
        if self.regular is None or role_in_store(actor, self.regular.store) is Role.ORGANISER:
            return
        organised = Staff.objects.filter(user=actor, role=Role.ORGANISER, event__in=self.events)
        if organised.count() < len(self.entries):
            raise PermissionDenied(_("They are in other events of this store, so ask its organiser."))


def _read(entries: QuerySet[Player], for_update: bool) -> list[Player]:
    if for_update:
        for event_id in entries.order_by("event").values_list("event", flat=True):
            lock_by_id(event_id)
    return list(entries.filter(erased_at=None).select_related("event").order_by("-event__date", "-id"))


def absent_regulars(store: Store) -> QuerySet[Regular]:
    """Each has `last_came`, and the longest away is first. Being listed by a repeat is not coming."""
    today = timezone.localdate()
    # By way of the month's first day, since that year may have no 29 February.
    since = date(today.year - store.years_until_erasure, today.month, 1) + timedelta(today.day - 1)
    last_entered = Max("players__event__date", filter=Q(players__is_expected=False))
    regulars = store.regulars.filter(erased_at=None).annotate(
        last_came=Coalesce(last_entered, Cast("created_at", DateField()))
    )
    return regulars.filter(last_came__lt=since).order_by("last_came", "id")
