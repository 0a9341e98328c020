"""Creating and changing an event."""

from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from decklists.checker import Terms
from decklists.checker.games import default_format
from decklists.services import current_checker
from events.games import EVENT_PROFILES
from events.models import Event, Role
from events.permissions import May, require
from events.services.lists import start_recheck
from events.services.locking import lock
from foundation.accounts.models import User
from foundation.audit.log import record


@transaction.atomic
def create_event(actor: User, **fields: Any) -> Event:
    if not actor.can_create_events:
        raise PermissionDenied(_("Your account may not create events."))
    event = Event(**fields)
    if event.game in EVENT_PROFILES:
        event.format = event.format or default_format(event.game)
        event.level = event.level or next(iter(event.profile.levels))
    _validate(event)
    event.save()
    event.staff.create(user=actor, role=Role.ORGANISER)
    record(actor, "event.created", event.scope, **fields)
    return event


@transaction.atomic
def change_event(actor: User, event: Event, **fields: Any) -> Event:
    require(actor, event, May.ORGANISE)
    event = lock(event)
    terms_before = event.terms
    changes = {
        name: (getattr(event, name), new) for name, new in fields.items() if getattr(event, name) != new
    }
    if "game" in changes:
        raise ValidationError(_("An event's game cannot be changed. Create another event."))
    for name, (_old, new) in changes.items():
        setattr(event, name, new)
    _validate(event)
    if event.planned_rounds and event.planned_rounds < (paired := event.rounds.count()):
        raise ValidationError({"planned_rounds": _("%d rounds have already been paired.") % paired})
    event.save()
    if changes:
        record(actor, "event.changed", event.scope, **changes)
    if event.terms != terms_before:
        start_recheck(event, actor)
    return event


def _validate(event: Event) -> None:
    event.full_clean()
    # A misspelled ban would quietly ban nothing.
    checker = current_checker(Terms(event.game, event.format, event.date))
    errors = {}
    if unknown := [ban for ban in event.banned_cards if not checker.cards_called(ban)]:
        errors["banned_cards"] = _("No card is called: %s.") % "; ".join(unknown)
    if event.allowed_sets:
        known_sets = {card.set for card in checker.rules.cards}
        if unknown := [code for code in event.allowed_sets if code not in known_sets]:
            example = checker.rules.cards.cards[0].set
            errors["allowed_sets"] = _("No set has the code %(unknown)s. Codes look like %(example)s.") % {
                "unknown": ", ".join(unknown),
                "example": example,
            }
    if errors:
        raise ValidationError(errors)
