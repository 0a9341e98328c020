"""Creating and changing an event."""

from collections.abc import Set
from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from decklists.checker import Terms
from decklists.checker.games import default_format
from decklists.services import current_checker
from events.models import Event, Player, Round, Store, TomWatch
from events.permissions import May, require, require_in_store
from events.policy.games import EVENT_PROFILES
from events.services.attendance import fill_places
from events.services.lists import start_recheck
from events.services.locking import lock
from events.services.namesakes import forget_keys
from events.services.pods import keeping_drawn_cuts, refuse_fewer_rounds
from events.services.standing_staff import bring_standing_staff
from events.services.stores import own_store
from events.services.versions import note_field
from foundation.accounts.models import User
from foundation.audit.log import record


def require_creator(actor: User) -> None:
    if not actor.can_create_events:
        raise PermissionDenied(_("Your account may not create events."))


@transaction.atomic
def create_event(actor: User, store: Store | None = None, **fields: Any) -> Event:
    require_creator(actor)
    if store:
        require_in_store(actor, store, May.ORGANISE)
    event = Event(store=store or own_store(actor), **fields)
    if event.game in EVENT_PROFILES:
        event.format = event.format or default_format(event.game)
        event.level = event.level or next(iter(event.profile.levels))
    validate_event(event)
    event.save()
    bring_standing_staff(event, organiser=actor)
    record(actor, "event.created", event.scope, **fields)
    return event


@transaction.atomic
def change_event(actor: User, event: Event, **fields: Any) -> Event:
    require(actor, event, May.ORGANISE)
    event = lock(event)
    terms_before, had_divisions, was_mirror = event.terms, event.uses_divisions, event.is_mirror
    changes = {
        name: (getattr(event, name), new) for name, new in fields.items() if getattr(event, name) != new
    }
    if changes.keys() & {"game", "store"}:
        raise ValidationError(_("An event's game and store cannot be changed. Create another event."))
    for name, (_old, new) in changes.items():
        setattr(event, name, new)
    validate_event(event)
    if event.has_begun() and not event.is_mirror:
        if was_mirror or (had_divisions and not event.is_paired_here and event.by_division is None):
            event.by_division = True
        if event.uses_divisions != had_divisions:
            raise ValidationError(_("That would turn age divisions on or off, and the event has begun."))
    if "planned_rounds" in changes:
        refuse_fewer_rounds(event.planned_rounds, list(event.pods.all()))
    with keeping_drawn_cuts(event, changes):
        event.save()
        if changes:
            record(actor, "event.changed", event.scope, **changes)
            _follow_settings(actor, event, changes.keys())
    for name in changes:
        # Long text may name a player, and no erasure reaches a note of a change.
        note_field(actor, event, event, name, is_private=name in ("description", "prizes"))
    if event.terms != terms_before:
        start_recheck(event, actor)
    return event


def _follow_settings(actor: User, event: Event, changed: Set[str]) -> None:
    if "date" in changed:
        forget_keys(event)
        for year in set(event.players.values_list("birth_year", flat=True)) - {None}:
            division = Player(event=event, birth_year=year).division_by_age()
            event.players.filter(birth_year=year).update(division=division)
    if "planned_rounds" in changed and event.pods.count() == 1:
        event.pods.update(planned_rounds=None)  # or a Swiss that was ended early could not go on
    if "player_cap" in changed:
        fill_places(actor, event)
    if "uses_check_in" in changed and event.has_begun():
        event.players.filter(pod__isnull=False, checked_in_at=None).update(checked_in_at=timezone.now())
    if "paired_in" in changed:
        event.rounds.filter(state=Round.State.DRAFT).delete()
        if not event.is_mirror:
            TomWatch.objects.filter(event=event).delete()
    if "players_report" in changed and event.takes_reports and event.is_sanctioned:
        record(actor, "reporting.allowed", event.scope, overrides=event.profile.paper_slips_source)


def validate_event(event: Event) -> None:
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
