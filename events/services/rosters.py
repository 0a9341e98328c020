"""Registering players from a spreadsheet."""

import secrets
from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from events.models import Event, Player
from events.permissions import May, require
from events.services.attendance import add_players, take_places
from events.services.erased import Erased
from events.services.locking import lock
from events.services.namesakes import could_be_same
from events.services.pods import keeping_drawn_cuts
from events.services.regulars import follow_details
from events.services.versions import note_field
from events.spreadsheets.cells import SheetError, name_key
from events.spreadsheets.columns import Columns
from events.spreadsheets.roster import OPENING_ROWS, RosterEntry, RosterSheet, open_roster, read_entries
from events.spreadsheets.rows import check_limits
from foundation.accounts.models import User
from foundation.audit.log import record
from foundation.jobs.models import Job, Queue
from foundation.jobs.running import JobTask
from foundation.jobs.services import start_job

IMPORT_ROSTER = JobTask("events.import_roster", Queue.DEFAULT)

ENCODINGS = {
    "utf-8": "UTF-8",
    "cp1252": gettext_lazy("Western European"),
    "mac-roman": gettext_lazy("Western European, from a Mac"),
    "cp850": gettext_lazy("Western European, for MS-DOS"),
    "cp1250": gettext_lazy("Central European"),
    "cp1257": gettext_lazy("Baltic"),
    "cp1251": gettext_lazy("Cyrillic"),
    "cp1253": gettext_lazy("Greek"),
    "cp1254": gettext_lazy("Turkish"),
    "cp932": gettext_lazy("Japanese"),
    "cp949": gettext_lazy("Korean"),
    "gb18030": gettext_lazy("Simplified Chinese"),
    "cp950": gettext_lazy("Traditional Chinese"),
    "cp874": gettext_lazy("Thai"),
}
"""For someone who can see that a few names were too little to tell the file's by."""

_FILLED_IN = ("official_id", "birth_year", "awarded_byes", "fixed_table")


class Imported(NamedTuple):
    added: int
    waiting: int
    """Of those added."""
    known: int
    erased: int
    columns: str
    """Sentences that name the columns used and ignored."""


class Reading(NamedTuple):
    """How someone who has looked at the file says that it is to be read."""

    columns: dict[str, str] | None = None
    """The fact under each heading that is used. Without it, the headings must leave no doubt."""
    encoding: str = ""
    has_header: bool = True


_BY_ITS_HEADINGS = Reading()


def keep_upload(actor: User, event: Event, data: bytes) -> str:
    """Until it is imported, or for a day. Gives its name."""
    require(actor, event, May.SEE_DESK)
    try:
        check_limits(data)
    except SheetError as error:
        raise ValidationError({"file": str(error)}) from None
    name = secrets.token_hex()
    default_storage.save(_path(event, name), ContentFile(data))
    return name


def opening_of(event: Event, upload: str, encoding: str = "") -> RosterSheet:
    """The first rows of a kept file. One that cannot be read at all is kept no longer."""
    try:
        with default_storage.open(_path(event, upload)) as file:
            data = file.read()
        return open_roster(data, encoding=encoding, first=OPENING_ROWS)
    except FileNotFoundError:
        raise ValidationError({"file": _("That file is no longer kept. Choose it again.")}) from None
    except SheetError as error:
        discard_upload(event, upload)
        raise ValidationError({"file": str(error)}) from None


def discard_upload(event: Event, upload: str) -> None:
    default_storage.delete(_path(event, upload))


def discard_uploads(event: Event) -> None:
    """All that are waiting to be looked at or imported."""
    with suppress(FileNotFoundError):
        for name in default_storage.listdir(_path(event, ""))[1]:
            discard_upload(event, name)


def start_import(actor: User, event: Event, data: bytes, reading: Reading = _BY_ITS_HEADINGS) -> Job:
    return import_upload(actor, event, keep_upload(actor, event, data), reading)


@transaction.atomic
def import_upload(actor: User, event: Event, upload: str, reading: Reading) -> Job:
    require(actor, event, May.SEE_DESK)
    back_url = reverse("events:roster", args=[event.code])
    arguments = {"event_id": event.id, "stored": _path(event, upload), **reading._asdict()}
    return start_job(IMPORT_ROSTER, actor, _("Reading the roster"), back_url, **arguments)


def import_roster(actor: User, event: Event, data: bytes, reading: Reading = _BY_ITS_HEADINGS) -> Imported:
    """All of it or none. A player who is already registered only has their empty details filled in."""
    require(actor, event, May.SEE_DESK)
    try:
        sheet = open_roster(data, encoding=reading.encoding)
        columns = _columns(sheet, reading)
        sheet = sheet if reading.has_header else sheet.without_header()
        read = read_entries(sheet, columns, timezone.localdate().year)
    except SheetError as error:
        raise ValidationError(str(error)) from None
    with transaction.atomic():
        event = lock(event)
        erased = Erased(event)
        entries = [each for each in read if not erased.find(each.official_id, each.name, each.birth_year)]
        with keeping_drawn_cuts(event, ()):
            new = _fill_in_known(actor, event, entries)
        add_players(event, new)
        record(actor, "roster.imported", event.scope, players=[player.id for player in new], rows=len(read))
    waiting = sum(player.is_waiting for player in new)
    return Imported(
        len(new), waiting, len(entries) - len(new), len(read) - len(entries), _named(sheet, columns)
    )


def _path(event: Event, upload: str) -> str:
    return f"rosters/{event.code}/{upload}"


def _columns(sheet: RosterSheet, reading: Reading) -> Columns:
    if reading.columns is not None:
        return sheet.columns_titled(reading.columns)
    columns, doubts = sheet.proposal()
    if doubts:
        advice = _("Nobody was added. Say what each column holds in “columns”, or use the import page.")
        raise ValidationError(" ".join([*doubts, _named(sheet, columns) * sheet.is_recognised, advice]))
    return columns


def _named(sheet: RosterSheet, columns: Columns) -> str:
    titles = [f"“{title[:80]}”" for title in sheet.titles]
    used = ", ".join(f"{titles[at]} ({fact.replace('_', ' ')})" for at, fact in columns.items())
    ignored = ", ".join(title for at, title in enumerate(titles) if at not in columns)
    return _("Columns used: %(used)s. Ignored: %(ignored)s.") % {
        "used": used,
        "ignored": ignored or _("none"),
    }


def _fill_in_known(actor: User, event: Event, entries: list[RosterEntry]) -> list[Player]:
    """Returns the rest."""
    by_id, by_name = {}, defaultdict(list)
    for player in event.players.all():
        by_id[player.official_id or None] = player
        by_name[name_key(player.name)].append(player)
    new, changed, coming, rows = [], [], [], dict[int, int]()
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
        if known.is_expected:
            coming.append(known)
        if blanks := [name for name in _FILLED_IN if getattr(read, name) and not getattr(known, name)]:
            for name in blanks:
                setattr(known, name, getattr(read, name))
                note_field(actor, event, known, name, is_private=True)
            known.division = known.division_by_age()
            follow_details(known, blanks)
            changed.append(known)
    Player.objects.bulk_update(changed, [*_FILLED_IN, "division"], batch_size=200)
    take_places(event, coming)
    return new
