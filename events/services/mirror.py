"""Mirror mode: receiving TOM's file, from an upload or from a watched path."""

from pathlib import Path

from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from events.models import Event, PairedIn, TomFile, TomWatch
from events.permissions import May, require
from events.services.locking import lock
from events.services.mirroring import mirror_event
from events.tom.reading import read_tdf
from events.tom.records import TdfError, TomEvent
from foundation.accounts.models import User
from foundation.audit.log import record
from foundation.jobs.models import Job, Queue
from foundation.jobs.running import JobTask
from foundation.jobs.services import start_job

APPLY_FILE = JobTask("events.apply_tom_file", Queue.DEFAULT)

MAX_FILE_BYTES = 50 * 2**20


@transaction.atomic
def receive_file(actor: User, event: Event, data: bytes) -> Job:
    """The first file makes an event that has not begun into a mirror."""
    require(actor, event, May.RUN_ROUNDS)
    _refuse_unless_mirrorable(actor, event)
    if len(data) > MAX_FILE_BYTES:
        raise ValidationError({"file": _("The file is larger than %d MB.") % (MAX_FILE_BYTES // 2**20)})
    received = event.tom_files.create(content=data)
    back_url = reverse("events:tom", args=[event.code])
    return start_job(APPLY_FILE, actor, _("Reading TOM's file"), back_url, file_id=received.id)


def apply_file(actor: User, file_id: int) -> None:
    """Safe to run twice, and out of order: a file never replaces one that came after it."""
    received = TomFile.objects.filter(id=file_id, applied_at=None).first()
    if received is None:
        return
    try:
        _apply(actor, received, read_tdf(bytes(received.content), max_bytes=MAX_FILE_BYTES))
    except (TdfError, ValidationError) as error:
        problem = " ".join(error.messages) if isinstance(error, ValidationError) else str(error)
        TomFile.objects.filter(id=file_id).update(problem=problem)
        received.event.tom_files.filter(id__lt=file_id).exclude(problem="").delete()
        raise ValidationError(problem) from None


def latest_file(event: Event) -> TomEvent | None:
    applied = event.tom_files.filter(applied_at__isnull=False).last()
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
        TomWatch.objects.create(event=event, path=path, set_by=actor)
    record(actor, "tom.watched", event.scope, path=path)
    check_watch(event)


def check_watch(event: Event) -> None:
    """Starts reading the watched file if TOM has saved it. Pages call this as they refresh."""
    watch = TomWatch.objects.filter(event=event).first() if event.profile.uses_tom else None
    if watch is None or (stamp := _stamp(watch.path)) == watch.seen:
        return
    with transaction.atomic():
        own = TomWatch.objects.filter(id=watch.id)
        if not own.filter(seen=watch.seen).update(seen=stamp, problem=""):
            return  # another page noticed first
        try:
            with Path(watch.path).open("rb") as file:
                receive_file(watch.set_by, event, file.read(MAX_FILE_BYTES + 1))
        except OSError as error:
            # Windows refuses while TOM is writing, so the next refresh tries again.
            own.update(seen="", problem=_("The file cannot be read: %s.") % error.strerror)
        except ValidationError as refusal:
            own.update(problem=" ".join(refusal.messages))
        except PermissionDenied as refusal:
            own.update(problem=str(refusal))


def _stamp(path: str) -> str:
    try:
        found = Path(path).stat()
        return f"{found.st_mtime_ns} {found.st_size}" if Path(path).is_file() else ""
    except (OSError, ValueError):
        return ""


def _refuse_unless_mirrorable(actor: User, event: Event) -> None:
    if not event.profile.uses_tom:
        raise ValidationError(_("TOM does not run this game."))
    if event.players.filter(erased_at__isnull=False, pod__isnull=False).exists():
        raise ValidationError(_("A player's details have been erased, and TOM's file would bring them back."))
    if not event.is_mirror:
        require(actor, event, May.ORGANISE)
        if event.has_begun():
            raise ValidationError(
                _("Rounds have been played here. To let TOM replace them, change the settings.")
            )


@transaction.atomic
def _apply(actor: User, received: TomFile, tom: TomEvent) -> None:
    event = lock(received.event)
    if event.tom_files.filter(id__gte=received.id, applied_at__isnull=False).exists():
        return
    _refuse_unless_mirrorable(actor, event)
    if tom.sanction_id and event.sanction_id and tom.sanction_id != event.sanction_id:
        message = _("That file is for event %(theirs)s, and this is %(ours)s. Nothing was changed.")
        raise ValidationError(message % {"theirs": tom.sanction_id, "ours": event.sanction_id})
    playing = set(event.players.filter(pod__isnull=False).values_list("official_id", flat=True)) - {""}
    if event.has_begun() and 2 * len(playing & {player.id for player in tom.players}) < len(playing):
        raise ValidationError(_("Most of this event's players are not in that file. Nothing was changed."))

    event.paired_in = PairedIn.TOM
    event.sanction_id = event.sanction_id or tom.sanction_id[:40]
    mirror_event(actor, event, tom)
    event.tom_files.filter(id=received.id).update(applied_at=timezone.now(), problem="")
    event.tom_files.filter(id__lt=received.id).delete()
    record(actor, "tom.applied", event.scope, players=len(tom.players))
