"""Next week's event, from last week's."""

from datetime import date, timedelta
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Exists, Max, OuterRef
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext as _

from events.models import Event, Player, Staff
from events.permissions import May, require_in_store
from events.queries.regulars import new_entries, regulars_of
from events.services.attendance import list_as_expected
from events.services.events import validate_event
from events.services.locking import lock
from events.services.standing_staff import bring_standing_staff
from events.spreadsheets.cells import name_key
from foundation.accounts.models import User
from foundation.audit.log import record

event_repeated = Signal()
"""With `event` and its `repeat`, for the settings that a layer above keeps."""

RECENT_NIGHTS = 12
"""Whoever came to none of these is not listed, and can still check in or be found by name."""

# Lists that were opened after last week's event must not make this week's public before it.
_NOT_REPEATED = ("id", "code", "created_at", "sanction_id", "lists_public")


def usual_next_date(event: Event) -> date:
    """Today, unless the event was so lately that its organiser must be getting next week ready."""
    today = event.local_time(timezone.now()).date()
    return today if today - event.date >= timedelta(days=5) else event.date + timedelta(days=7)


def twin_of(event: Event, day: date, name: str) -> Event | None:
    """The store's event that players could not tell from such a repeat. It may be this one."""
    that_day = event.store.events.filter(date=day, game=event.game, format=event.format).order_by("id")
    return next((each for each in that_day if name_key(each.name) == name_key(name)), None)


@transaction.atomic
def repeat_event(actor: User, event: Event, date: date, name: str = "", *, only_once: bool = False) -> Event:
    """A new event in the same season, with the same settings and staff, and the regulars to be ticked.

    With `only_once`, another event of that name and date is the answer, so a second press makes nothing.
    """
    require_in_store(actor, event.store, May.ORGANISE)
    event = lock(event)
    repeat = Event(**_settings_of(event, date) | {"name": name or event.name})
    if only_once and (twin := twin_of(event, date, repeat.name)):
        if twin != event:
            return twin
        message = _("“%s” is on that day already. Choose another date, or another name for a second event.")
        raise ValidationError({"date": message % twin.name})
    validate_event(repeat)
    if event.season is None:
        event.season = repeat.season = event.store.seasons.create(name=event.name)
        event.save(update_fields=["season"])
        record(actor, "event.changed", event.scope, season=(None, event.season_id))
    repeat.save()
    Staff.objects.bulk_create(
        Staff(event=repeat, user_id=each.user_id, role=each.role) for each in event.staff.order_by("id")
    )
    bring_standing_staff(repeat, organiser=actor)
    list_as_expected(repeat, _regulars_for(repeat, event))
    event_repeated.send(Event, event=event, repeat=repeat)
    record(actor, "event.created", repeat.scope, repeats=event.code, name=repeat.name, date=date)
    return repeat


def _settings_of(event: Event, day: date) -> dict[str, Any]:
    fields = [field.attname for field in Event._meta.concrete_fields if field.name not in _NOT_REPEATED]
    settings = {name: getattr(event, name) for name in fields} | {"date": day, "uses_check_in": True}
    if event.list_deadline:  # the same time on the wall clock, though summer time may have begun
        settings["list_deadline"] = event.local_time(event.list_deadline) + (day - event.date)
    return settings


def _regulars_for(repeat: Event, source: Event) -> list[Player]:
    came = Player.objects.filter(is_expected=False)
    nights = Event.objects.filter(Exists(came.filter(event=OuterRef("id"))), season=source.season_id)
    recent = [source.id, *nights.order_by("-date", "-id").values_list("id", flat=True)[:RECENT_NIGHTS]]
    regulars = regulars_of(source.store).filter(players__event__in=recent, players__is_expected=False)
    newest_first = regulars.annotate(last_entry=Max("players__id")).order_by("-last_entry")
    players, names_by_id = [], dict[str, str]()
    for player in new_entries(repeat, list(newest_first)):
        if names_by_id.get(player.official_id) == name_key(player.name):
            continue  # a duplicate that has not been merged yet
        if player.official_id in names_by_id:
            player.official_id = ""  # one of the two has it wrong, and an event holds an ID once
        elif player.official_id:
            names_by_id[player.official_id] = name_key(player.name)
        players.append(player)
    return sorted(players, key=lambda player: player.regular_id or 0)
