from django.core.exceptions import ValidationError
from django.db import connection
from django.utils.translation import gettext as _

from events.models import Event, Match, Round
from events.permissions import May, require
from foundation.accounts.models import User


def lock(event: Event) -> Event:
    """The event as it is now, with its other writers held off until the transaction ends.

    On SQLite the transaction already holds the only write lock.
    """
    return Event.objects.select_for_update(no_key=True).get(id=event.id)


def lock_by_id(event_id: int) -> None:
    """For a writer that does not need the event itself."""
    if connection.features.has_select_for_update:
        Event.objects.select_for_update(no_key=True).values_list("id").get(id=event_id)


def locked_round(actor: User, round_: Round) -> Round:
    """The round as it is now, for someone who may run it."""
    require(actor, round_.event, May.RUN_ROUNDS)
    current = lock(round_.event).rounds.filter(id=round_.id).first()
    if current is None:
        raise ValidationError(_("Someone has discarded or undone this round."))
    return current


def locked_match(match: Match) -> Match:
    """The match as it is now. It is one that two players have been sent to play."""
    lock_by_id(match.round.event_id)
    current = Match.objects.select_related("round__event", "round__pod").filter(id=match.id).first()
    if current is None:
        raise ValidationError(_("This pairing has been undone. Reload the page."))
    if current.round.is_draft:
        raise ValidationError(_("Publish the round first."))
    if current.second_id is None:
        raise ValidationError(_("A bye is not played, so nothing can be entered for it."))
    return current
