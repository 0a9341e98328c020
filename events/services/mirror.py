"""Mirror mode: receiving TOM's file, from an upload or from a watched path."""

from pathlib import Path

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import Q
from django.http import Http404
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from events.live.news import announce
from events.models import Event, PairedIn, TomFile, TomWatch
from events.permissions import May, require
from events.services import tom_doubts, tom_undo
from events.services.erased import without_erased
from events.services.locking import lock
from events.services.mirroring import mirror_event
from events.tom.progress import last_change
from events.tom.reading import read_tdf
from events.tom.records import TdfError, TomEvent
from foundation.accounts.models import User
from foundation.audit.log import record
from foundation.jobs.models import Job, Queue
from foundation.jobs.running import JobTask
from foundation.jobs.services import start_job

APPLY_FILE = JobTask("events.apply_tom_file", Queue.DEFAULT)
UNDO_FILE = JobTask("events.undo_tom_file", Queue.DEFAULT)

MAX_FILE_BYTES = 50 * 2**20


class DoubtfulFileError(ValidationError):
    """The file can be used, but seems not to be the one that was meant."""


@transaction.atomic
def receive_file(actor: User, event: Event, data: bytes) -> Job:
    """The first file makes an event that has not begun into a mirror."""
    require(actor, event, May.RUN_ROUNDS)
    _refuse_unless_mirrorable(actor, event)
    if len(data) > MAX_FILE_BYTES:
        raise ValidationError({"file": _("The file is larger than %d MB.") % (MAX_FILE_BYTES // 2**20)})
    received = event.tom_files.create(content=without_erased(event, data))
    announce(event.id)
    return start_job(APPLY_FILE, actor, _("Reading TOM's file"), _page(event), file_id=received.id)


@transaction.atomic
def confirm_file(actor: User, event: Event, file_id: int) -> Job:
    """Uses a file that looked older, or like another event's."""
    require(actor, event, May.ORGANISE)
    _refuse_another_events(event, file_id)
    held = newest_file(lock(event))
    if not (held and held.id == file_id and held.needs_confirming):
        raise ValidationError(_("That file is no longer waiting. Look at the one that came since."))
    return start_job(
        APPLY_FILE, actor, _("Reading TOM's file"), _page(event), file_id=file_id, confirmed=True
    )


def apply_file(actor: User, file_id: int, confirmed: bool = False) -> str:
    """Safe to run twice, and out of order: a file never replaces one that came after it.

    Says what the file holds.
    """
    received = TomFile.objects.filter(id=file_id, applied_at=None).first()
    if received is None:
        return ""
    try:
        tom = read_tdf(bytes(received.content), max_bytes=MAX_FILE_BYTES)
        received.summary, received.last_change = tom_doubts.summary_of(tom), last_change(tom)
        _apply(actor, received, tom, confirmed)
    except (TdfError, ValidationError) as error:
        problem = " ".join(error.messages) if isinstance(error, ValidationError) else str(error)
        is_doubt = isinstance(error, DoubtfulFileError)
        TomFile.objects.filter(id=file_id).update(
            problem=problem, needs_confirming=is_doubt, summary=received.summary
        )
        received.event.tom_files.filter(id__lt=file_id).exclude(problem="").delete()
        announce(received.event_id)
        raise (DoubtfulFileError if is_doubt else ValidationError)(problem) from None
    return received.summary


@transaction.atomic
def start_undo(actor: User, event: Event, file_id: int) -> Job:
    _undoable(actor, lock(event), file_id)
    return start_job(
        UNDO_FILE, actor, _("Undoing TOM's file"), _page(event), event_id=event.id, file_id=file_id
    )


@transaction.atomic
def undo_file(actor: User, event: Event, file_id: int) -> None:
    """Goes back to the file before it, or to the event as it was with none."""
    event = lock(event)
    _undo(actor, event, _undoable(actor, event, file_id))


def newest_file(event: Event) -> TomFile | None:
    return event.tom_files.defer("content", "before").last()


def file_in_use(event: Event) -> TomFile | None:
    return event.tom_files.filter(applied_at__isnull=False).defer("content").last()


def latest_file(event: Event) -> TomEvent | None:
    applied = file_in_use(event)
    return read_tdf(bytes(applied.content)) if applied else None


@transaction.atomic
def set_watch(actor: User, event: Event, path: str) -> None:
    """An empty path stops watching."""
    require(actor, event, May.ORGANISE)
    if not actor.manages_site:
        raise PermissionDenied(_("Only whoever manages this site can have it read a file on its machine."))
    event = lock(event)
    TomWatch.objects.filter(event=event).delete()
    path = path.strip().strip('"')  # as Windows copies a path
    if path:
        _refuse_unless_mirrorable(actor, event)
        if not (Path(path).is_absolute() and path.lower().endswith(".tdf") and _stamp(path)):
            message = _("There is no .tdf file at that path on the machine that runs this site.")
            raise ValidationError({"path": message})
        _check(TomWatch.objects.create(event=event, path=path, set_by=actor))
    record(actor, "tom.watched", event.scope, path=path)


def check_watches() -> None:
    """Starts reading each watched file that TOM has saved. Workers call this."""
    for watch in TomWatch.objects.select_related("event"):
        _check(watch)


def _check(watch: TomWatch) -> None:
    if (stamp := _stamp(watch.path)) == watch.seen:
        return
    event = watch.event
    with transaction.atomic():
        lock(event)
        own = TomWatch.objects.filter(id=watch.id)
        if not own.filter(seen=watch.seen).update(seen=stamp, problem=""):
            return  # another worker noticed first
        try:
            with Path(watch.path).open("rb") as file:
                receive_file(watch.set_by, event, file.read(MAX_FILE_BYTES + 1))
        except OSError as error:
            # Windows refuses while TOM is writing, so the next turn tries again.
            own.update(seen="", problem=_("The file cannot be read: %s.") % error.strerror)
        except ValidationError as refusal:
            own.update(problem=" ".join(refusal.messages))
        except PermissionDenied as refusal:
            own.update(problem=str(refusal))
        announce(event.id)


def _stamp(path: str) -> str:
    try:
        found = Path(path).stat()
        return f"{found.st_mtime_ns} {found.st_size}" if Path(path).is_file() else ""
    except (OSError, ValueError):
        return ""


def _refuse_unless_mirrorable(actor: User, event: Event) -> None:
    if not event.profile.uses_tom:
        raise ValidationError(_("TOM does not run this game."))
    if not event.is_mirror:
        require(actor, event, May.ORGANISE)
        if event.has_begun():
            advice = _("To let TOM replace them, set “Rounds are paired” to “In TOM” in the settings.")
            raise ValidationError(f"{_('Rounds have been played here.')} {advice}")


def _page(event: Event) -> str:
    return reverse("events:tom", args=[event.code])


@transaction.atomic
def _apply(actor: User, received: TomFile, tom: TomEvent, confirmed: bool) -> None:
    event = lock(received.event)
    in_use = file_in_use(event)
    if (in_use and in_use.id >= received.id) or not event.tom_files.filter(id=received.id).exists():
        return
    _refuse_unless_mirrorable(actor, event)
    strange = tom_doubts.signs_of_another_event(event, tom)
    if not confirmed and (doubts := strange or tom_doubts.signs_of_an_older_file(event, tom, in_use)):
        message = _("The file: %s. Nothing changes unless the organiser confirms it.") % received.summary
        raise DoubtfulFileError(" ".join([*doubts, message]))
    if strange and in_use and _is_first(in_use):
        _undo(actor, event, in_use)  # so that its players do not stay on
        in_use = file_in_use(event)

    with tom_undo.noting_changes(event) as before:
        event.paired_in = PairedIn.TOM
        event.sanction_id = tom.sanction_id[:40] or event.sanction_id
        mirror_event(actor, event, tom)
    received.before = before if in_use or not before["had_begun"] else None
    received.applied_at, received.problem, received.needs_confirming = timezone.now(), "", False
    _replace(in_use, received)
    record(actor, "tom.applied", event.scope, players=len(tom.players), confirmed=confirmed)


def _replace(in_use: TomFile | None, received: TomFile) -> None:
    """Keeps one earlier file to go back to. The same file sent again does not use that up."""
    earlier = received.event.tom_files.filter(id__lt=received.id)
    if in_use and bytes(in_use.content) == bytes(received.content):
        received.before = in_use.before
        earlier.filter(Q(id=in_use.id) | Q(applied_at=None)).delete()
    else:
        earlier.exclude(id=in_use.id if in_use else 0).delete()
        if in_use and not _is_first(in_use):
            earlier.update(before=None)
    received.save(
        update_fields=["applied_at", "problem", "needs_confirming", "summary", "last_change", "before"]
    )


def _is_first(applied: TomFile) -> bool:
    """Whether it is the one that began the rounds, or the mirror."""
    return applied.before is not None and not applied.before["had_begun"]


def _refuse_another_events(event: Event, file_id: int) -> None:
    """One that is nowhere was replaced by a later file, and its sender is told that instead."""
    if TomFile.objects.filter(id=file_id).exclude(event=event).exists():
        raise Http404


def _undoable(actor: User, event: Event, file_id: int) -> TomFile:
    require(actor, event, May.ORGANISE)
    _refuse_another_events(event, file_id)
    applied = file_in_use(event)
    if not applied or applied.id != file_id:
        raise ValidationError(_("That is no longer the file in use, so nothing was undone."))
    if applied.before is None or not event.is_mirror:
        raise ValidationError(_("That file cannot be undone. Upload the one that you want instead."))
    return applied


def _undo(actor: User, event: Event, applied: TomFile) -> None:
    before = applied.before or {}
    applied.delete()
    tom_undo.restore(event, before)
    if earlier := latest_file(event):
        mirror_event(actor, event, earlier)
    tom_undo.remove_leftovers(event, before)
    record(actor, "tom.undone", event.scope)
