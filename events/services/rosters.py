"""Registering players from a spreadsheet."""

import secrets
from collections import defaultdict
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from events.models import Event, Player
from events.permissions import May, require
from events.services.attendance import add_players
from events.services.locking import lock
from events.services.namesakes import could_be_same
from events.spreadsheets.cells import SheetError, name_key
from events.spreadsheets.roster import RosterEntry, read_roster
from events.spreadsheets.rows import check_limits
from foundation.accounts.models import User
from foundation.audit.log import record
from foundation.jobs.models import Job, Queue
from foundation.jobs.running import JobTask
from foundation.jobs.services import start_job

IMPORT_ROSTER = JobTask("events.import_roster", Queue.DEFAULT)

_FILLED_IN = ("official_id", "birth_year", "awarded_byes", "fixed_table")


class Imported(NamedTuple):
    added: int
    waiting: int
    """Of those added."""
    known: int


@transaction.atomic
def start_import(actor: User, event: Event, data: bytes) -> Job:
    require(actor, event, May.SEE_DESK)
    try:
        check_limits(data)
    except SheetError as error:
        raise ValidationError({"file": str(error)}) from None
    stored = default_storage.save(f"rosters/{secrets.token_hex()}", ContentFile(data))
    back_url = reverse("events:roster", args=[event.code])
    return start_job(
        IMPORT_ROSTER, actor, _("Reading the roster"), back_url, event_id=event.id, stored=stored
    )


def import_roster(actor: User, event: Event, data: bytes) -> Imported:
    """All of it or none. A player who is already registered only has their empty details filled in."""
    require(actor, event, May.SEE_DESK)
    try:
        entries = read_roster(data, timezone.localdate().year)
    except SheetError as error:
        raise ValidationError(str(error)) from None
    with transaction.atomic():
        event = lock(event)
        new = _fill_in_known(event, entries)
        add_players(event, new)
        record(
            actor, "roster.imported", event.scope, players=[player.id for player in new], rows=len(entries)
        )
    return Imported(len(new), sum(player.is_waiting for player in new), len(entries) - len(new))


def _fill_in_known(event: Event, entries: list[RosterEntry]) -> list[Player]:
    """Returns the rest."""
    by_id, by_name = {}, defaultdict(list)
    for player in event.players.all():
        by_id[player.official_id or None] = player
        by_name[name_key(player.name)].append(player)
    new, changed, rows = [], [], dict[int, int]()
    for entry in entries:
        read = Player(event=event, name=entry.name, **{name: getattr(entry, name) for name in _FILLED_IN})
        same = [by_id[read.official_id]] if read.official_id in by_id else []
        same = same or [each for each in by_name[name_key(read.name)] if could_be_same(read, each)]
        if not same:
            new.append(read)
            continue
        known = same[0]
        if len(same) > 1 or rows.setdefault(known.id, entry.row) != entry.row:
            message = _(
                "Row %(row)d: it is not clear which %(name)s this is. Give each their ID on the site."
            )
            raise ValidationError(message % {"row": entry.row, "name": entry.name})
        if blanks := [name for name in _FILLED_IN if getattr(read, name) and not getattr(known, name)]:
            for name in blanks:
                setattr(known, name, getattr(read, name))
            known.division = known.division_by_age()
            changed.append(known)
    Player.objects.bulk_update(changed, [*_FILLED_IN, "division"], batch_size=200)
    return new
