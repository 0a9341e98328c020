"""Opening and changing disputes. Every change is checked by replaying it, and kept as a version."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple
from uuid import UUID, uuid4

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.catalogue.games import GAME_NAMES
from events.models import Match
from events.permissions import May, abilities, require
from foundation.accounts.models import User
from foundation.audit.log import record
from judge.engine.games import is_log
from judge.engine.kernel.dispute import Dispute, Entry
from judge.engine.kernel.notation import write_dispute
from judge.engine.naming import Naming, with_numbers
from judge.engine.pokemon.live.pasted import games_in
from judge.replay.access import require_access
from judge.replay.models import MAX_TITLE, StoredDispute
from judge.replay.pokemon.logs import as_dispute_file
from judge.replay.replaying import Replayed, as_refusal, replayed

_MOST_CHANGES_TOLD = 3


class ConflictError(ValidationError):
    """Someone else changed the dispute after this person last saw it."""


class Editing(NamedTuple):
    """Who is changing which dispute, and the version of it that they were looking at."""

    actor: User
    stored: StoredDispute
    seen_version: int

    def current(self) -> Replayed:
        require_access(self.actor, self.stored)
        if self.seen_version != self.stored.version:
            raise _conflict(self)
        return replayed(self.stored.text)


def blank_text(game: str) -> str:
    return write_dispute(Dispute(game, board=(Entry("turn", "A"),)))


@transaction.atomic
def open_dispute(
    actor: User, text: str, match: Match | None = None, lists: Sequence[str] = ()
) -> StoredDispute:
    """A Live log is kept as it was pasted, as the version before the dispute that is read from it.

    Each game of a log is a dispute of its own, and the first is given back.
    """
    if match:
        require(actor, match.round.event, May.JUDGE)
        if match.round.is_draft or match.table is None:
            raise ValidationError(_("A dispute belongs to a table of a published round."))
    with as_refusal("text"):
        text = _with_numbers(text, match)
        count = len(games_in(text))
        paste = uuid4() if count > 1 else None
        opened = [
            _open_game(actor, _as_versions(text, _("Opened"), match, number, lists), match, paste, number)
            for number in range(1, count + 1)
        ]
    return opened[0]


def _open_game(
    actor: User, versions: Sequence[tuple[str, str]], match: Match | None, paste: UUID | None, number: int
) -> StoredDispute:
    dispute = _checked(versions[-1][0], match.round.event.game if match else None)
    stored = StoredDispute.objects.create(
        game=dispute.game,
        title=dispute.title[:MAX_TITLE],
        match=match,
        opened_by=actor,
        text=versions[-1][0],
        version=len(versions),
        paste=paste,
        game_in_log=number,
    )
    _add_versions(actor, stored, versions)
    record(actor, "dispute.opened", stored.scope, dispute=stored.id)
    return stored


def save_text(editing: Editing, text: str, summary: str = "") -> None:
    require_access(editing.actor, editing.stored)
    if editing.seen_version != editing.stored.version:
        raise _conflict(editing)
    with as_refusal("text"):
        if len(games_in(text)) > 1:
            raise ValidationError({"text": _("This log holds several games. Open it as a new log.")})
        _keep(editing, _with_numbers(text, editing.stored.match), summary or _("Edited the text"))


def restore(editing: Editing, number: int) -> None:
    require_access(editing.actor, editing.stored)
    earlier = editing.stored.versions.filter(number=number).first()
    if earlier is None:
        raise ValidationError(_("This dispute has no version %d.") % number)
    with as_refusal():
        _keep(editing, earlier.text, _("Went back to version %d") % number)


@as_refusal()
def rewrite(editing: Editing, dispute: Dispute, summary: str) -> None:
    if dispute != editing.current().dispute:
        _keep(editing, write_dispute(dispute), summary)


@transaction.atomic
def keep_log(actor: User, stored: StoredDispute, log: str) -> None:
    """Puts the log that an imported dispute came with among its versions."""
    stored.version += 2
    stored.save(update_fields=["version"])
    _add_versions(actor, stored, [(_storable(log), _("The log as pasted")), (stored.text, _("Imported"))])


@transaction.atomic
def delete_dispute(editing: Editing) -> None:
    """For one that was opened by mistake. A ruling is never lost with it."""
    actor, stored, seen_version = editing
    require_access(actor, stored)
    if stored.event and stored.opened_by_id != actor.id and not abilities(actor, stored.event)["OVERRULE"]:
        raise ValidationError(_("Only the judge who opened a dispute, or the head judge, can delete it."))
    as_seen = StoredDispute.objects.filter(id=stored.id, version=seen_version)
    if not as_seen.update(changed_at=timezone.now()):
        raise _conflict(editing)
    if stored.rulings.exists():
        raise ValidationError(_("A dispute that has a ruling cannot be deleted."))
    record(actor, "dispute.deleted", stored.scope, dispute=stored.id, versions=stored.version)
    stored.versions.all().delete()
    as_seen.delete()


def naming(stored: StoredDispute, current: Replayed) -> Naming:
    """Reads a name that several cards share as the one that is legal on the dispute's day."""
    return Naming(current.rules, current.dispute, _day_of(stored.match))


def _day_of(match: Match | None) -> date:
    return match.round.event.date if match else timezone.localdate()


def _checked(text: str, game: str | None) -> Dispute:
    read = replayed(text)
    if game and read.dispute.game != game:
        raise ValidationError({"text": _("This dispute has to be one of %s.") % GAME_NAMES[game]})
    read.traces()
    return read.dispute


def _with_numbers(text: str, match: Match | None) -> str:
    """What a bare name means today is written in, so that no rotation can change it."""
    if is_log(text := _storable(text)):
        return text
    read = replayed(text)
    return with_numbers(text, read.dispute, read.rules, _day_of(match))


def _storable(text: str) -> str:
    return text.replace("\0", "").encode(errors="replace").decode()


def _conflict(editing: Editing) -> ConflictError:
    since = editing.stored.versions.filter(number__gt=editing.seen_version).select_related("entered_by")
    changes = [f"{each.entered_by}: {each.summary}." for each in since.defer("text")[:_MOST_CHANGES_TOLD]]
    refusal = _("The dispute changed while you were looking, so that was not saved.")
    return ConflictError(" ".join([refusal, *reversed(changes)]))


@transaction.atomic
def _keep(editing: Editing, text: str, summary: str) -> None:
    actor, stored, seen_version = editing
    versions = _as_versions(text, summary, stored.match, stored.game_in_log)
    text, number = versions[-1][0], seen_version + len(versions)
    title = _checked(text, stored.game).title[:MAX_TITLE]
    as_seen = StoredDispute.objects.filter(id=stored.id, version=seen_version)
    if not as_seen.update(title=title, text=text, version=number, changed_at=timezone.now()):
        raise _conflict(editing)
    stored.title, stored.text, stored.version = title, text, number
    _add_versions(actor, stored, versions)
    record(actor, "dispute.changed", stored.scope, dispute=stored.id, version=number)


def _as_versions(
    text: str, summary: str, match: Match | None, game_in_log: int, lists: Sequence[str] = ()
) -> list[tuple[str, str]]:
    """Each is a text and its summary."""
    if not is_log(text := _storable(text)):
        return [(text, summary)]
    read = _storable(as_dispute_file(text, lists, match, game_in_log))
    return [
        (text, _("The log as pasted")),
        (read, _("Read the log with pasted lists") if lists else _("Read the log")),
    ]


def _add_versions(actor: User, stored: StoredDispute, versions: Sequence[tuple[str, str]]) -> None:
    for number, (text, summary) in enumerate(versions, stored.version - len(versions) + 1):
        stored.versions.create(number=number, text=text, summary=_storable(summary)[:200], entered_by=actor)
