"""Refusing a write that was made from an old view of the event.

Each change raises the event's version and names its subject. A page or a caller sends back the version that
it read, and the write is stale if its subject has changed since.
"""

import contextlib
from collections.abc import Iterator, Sequence

from django.core.exceptions import ValidationError
from django.db import connection, transaction
from django.db.models import Model, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from events.models import Change, Event, Player, Pod, Round
from events.services.locking import lock
from foundation.accounts.models import User

MAX_VERSION = 2**31 - 1
ATTENDANCE = "attendance"
"""Changes when there is one more player who has not checked in."""
NEWS = "news:"
"""Starts the subject of a change that is only for open pages to hear of. It makes no write stale."""


class StaleWriteError(ValidationError):
    """What this write acts on has changed since its sender saw it."""


def with_versions() -> QuerySet[Event]:
    """Each has `version`. It is read with the event, so nothing read afterwards is older than it."""
    newest = Change.objects.filter(event=OuterRef("id")).order_by("-version").values("version")[:1]
    return Event.objects.annotate(version=Coalesce(Subquery(newest), 0))


def version_of(event: Event) -> int:
    versions = Change.objects.filter(event=event.id).order_by("-version").values_list("version", flat=True)
    return next(iter(versions[:1]), 0)


def note_change(actor: User | None, event: Event, subject: str, what: str) -> None:
    """Raises the event's version. The caller holds the lock."""
    raise_version(event.id, subject, by=actor, what=what[:200])


def raise_version(
    event_id: int, subject: str, *, by: User | None = None, what: str = "", is_public: bool = False
) -> None:
    """Every write does this up to three times, and the ORM would need two statements for each."""
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO events_change (event_id, version, subject, by_id, what, is_public) "
            "VALUES (%s, (SELECT COALESCE(MAX(version), 0) + 1 FROM events_change WHERE event_id = %s), "
            "%s, %s, %s, %s)",
            [event_id, event_id, subject, by.id if by else None, what, is_public],
        )


def note_field(actor: User, event: Event, row: Model, name: str, *, is_private: bool = False) -> None:
    """Each field is a subject, so two people can change different ones."""
    value = getattr(row, name)
    value = (_("yes") if value else _("no")) if isinstance(value, bool) else value
    facts = {"field": getattr(row._meta.get_field(name), "verbose_name", name), "value": value}
    is_shown = not is_private and isinstance(value, str | int) and value != ""
    what = _("set “%(field)s” to %(value)s") if is_shown else _("changed “%(field)s”")
    note_change(actor, event, subject_of(row, name), what % facts)


def subject_of(row: Model, aspect: str = "") -> str:
    return f"{row._meta.model_name}:{row.pk}:{aspect}"


def draft_of(round_: Round) -> str:
    """Who staff have been shown at each table."""
    return f"draft:{round_.pod.number}:{round_.number}"


def pairing_of(round_: Round) -> str:
    """Who has been sent to each table."""
    return pairing_at(round_.pod, round_.number)


def pairing_at(pod: Pod, number: int) -> str:
    return f"pairing:{pod.number}:{number}"


def presence_of(player: Player) -> str:
    """Whether they have dropped or been disqualified."""
    return subject_of(player, "presence")


def new_match_version(actor: User | None, round_: Round, subject: str, what: str) -> int:
    """Notes that the round's tables are filled afresh, and gives a version that none of them has had.

    Each result raises the event's version too, so no match is ever ahead of it.
    """
    is_first = not round_.event.changes.filter(subject__in=[draft_of(round_), pairing_of(round_)]).exists()
    note_change(actor, round_.event, subject, what)
    return 0 if is_first else version_of(round_.event)


@contextlib.contextmanager
def unless_stale(
    actor: User | None, event: Event, seen: int | None, *subjects: str, is_optional: bool = False
) -> Iterator[None]:
    """Undoes the block's writes if a subject has changed since version `seen`.

    With no subjects, they are whatever the block changes. The block runs first, so that someone who may not
    do it at all is told that instead. With `is_optional`, a write may name no version.
    """
    with transaction.atomic():
        before = version_of(lock(event))
        earlier = Change.objects.filter(event=event.id, version__lte=before)
        try:
            yield
        except ValidationError:
            if seen is not None and not transaction.get_rollback():
                _refuse_unseen(earlier.filter(subject__in=subjects, version__gt=seen))
            raise
        changed = Change.objects.filter(event=event.id, version__gt=before).exclude(subject__startswith=NEWS)
        earlier = earlier.filter(subject__in=subjects or changed.values("subject"))
        if seen is None:
            _refuse_if_in_doubt(actor, earlier.none() if is_optional else earlier, known=1 if subjects else 0)
        elif seen > before:
            raise StaleWriteError(_("This event has not had version %d, so nothing was saved.") % seen)
        else:
            _refuse_unseen(earlier.filter(version__gt=seen))


def _refuse_unseen(changes: QuerySet[Change]) -> None:
    if newest := [history[-1] for history in _by_subject(changes)]:
        message = _("Nothing was saved, because this changed while you were looking: %s.")
        raise StaleWriteError(message % _told(newest))


def _refuse_if_in_doubt(actor: User | None, changes: QuerySet[Change], known: int) -> None:
    """For a write with no version. It takes `known` changes for granted: to publish a draft, its pairing."""
    doubtful = [each[-1] for each in _by_subject(changes) if len(each) > known and each[-1].by != actor]
    if doubtful:
        message = _("Nothing was saved: %s. Read it again, and send its “version” with your change.")
        raise StaleWriteError(message % _told(doubtful))


def _by_subject(changes: QuerySet[Change]) -> list[list[Change]]:
    histories: dict[str, list[Change]] = {}
    for change in changes.select_related("by"):
        histories.setdefault(change.subject, []).append(change)
    return list(histories.values())


def _told(changes: Sequence[Change]) -> str:
    return "; ".join(f"{change.by or _('someone')} {change.what}" for change in changes)
