"""Telling the whole hall something."""

import re
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from events.models import Event
from events.models.announcement import MAX_ANNOUNCEMENT_LENGTH, Announcement
from events.permissions import May, require
from events.policy.finding import folded
from events.policy.names import is_adult
from events.services.locking import lock
from events.spreadsheets.cells import tidy_name
from foundation.accounts.models import User
from foundation.audit.log import record

MOST_STANDING = 3  # more would push a player's table off their screen
USUAL_MINUTES = 60
MOST_MINUTES = 7 * 24 * 60

_SHORTEST_ID = 5  # a shorter one could be a time or a table


@transaction.atomic
def post(actor: User, event: Event, text: str, minutes: int = USUAL_MINUTES) -> Announcement:
    require(actor, event, May.SEE_DESK)
    event, text = lock(event), tidy_name(text)
    if not 0 < len(text) <= MAX_ANNOUNCEMENT_LENGTH:
        raise ValidationError({"text": _("Say it in 1 to %d characters.") % MAX_ANNOUNCEMENT_LENGTH})
    if not 0 < minutes <= MOST_MINUTES:
        raise ValidationError({"minutes": _("Show it for 1 to %d minutes.") % MOST_MINUTES})
    if event.announcements.standing().count() >= MOST_STANDING:
        raise ValidationError(_("%d announcements are showing. Take one down first.") % MOST_STANDING)
    _refuse_private_details(event, text)
    ends_at = timezone.now() + timedelta(minutes=minutes)
    announcement = event.announcements.create(text=text, by=actor, ends_at=ends_at)
    record(actor, "announcement.posted", event.scope, announcement=announcement.id)
    return announcement


@transaction.atomic
def take_down(actor: User, announcement: Announcement) -> None:
    require(actor, announcement.event, May.SEE_DESK)
    event = lock(announcement.event)
    if event.announcements.standing().filter(id=announcement.id).update(ends_at=timezone.now()):
        record(actor, "announcement.taken-down", event.scope, announcement=announcement.id)


def _refuse_private_details(event: Event, text: str) -> None:
    """It goes on public pages, which never show an ID, or a child's full name."""
    said = folded(text)
    for player in event.players.filter(erased_at=None).only("event", "name", "official_id", "birth_year"):
        is_shortened = not is_adult(player.birth_year, event.date.year) and _holds(said, player.name)
        if (is_shortened and not _holds(folded(player.short_name), player.name)) or (
            len(player.official_id) >= _SHORTEST_ID and _holds(said, player.official_id)
        ):
            message = _("Anyone can read an announcement. Call that player “%s”, as the pairings do.")
            raise ValidationError({"text": message % player.public_name})


def _holds(folded_text: str, words: str) -> bool:
    """Not as part of a longer word. Only Latin letters show where one ends: Japanese has no spaces."""
    wanted = folded(words)
    return wanted in folded_text and bool(
        re.search(rf"(?<![a-z0-9]){re.escape(wanted)}(?![a-z0-9])", folded_text)
    )
