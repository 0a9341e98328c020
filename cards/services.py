"""Changing the catalogue: from files, from the public endpoints, or one card by hand.

With no actor, the command line asked.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from django.conf import settings
from django.core.exceptions import PermissionDenied, ValidationError
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import Signal
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.importing.recognise import NotCardDataError, UnrecognisedError, read_file
from cards.importing.records import BY_HAND, CARD_KINDS, Records
from cards.live import current_cards, lock_catalogue, start_new_generation, stored_records
from cards.models import CardText, ImportedRecord
from cards.storing import store_records
from cards.syncing.http import Progress, SourceError
from cards.syncing.sources import SOURCES
from foundation.accounts.models import User
from foundation.audit.log import record
from foundation.jobs.models import Job, Queue
from foundation.jobs.running import JobTask
from foundation.jobs.services import start_job

# Slow work shares the printing queue, so that it never holds up pairing.
IMPORT_FILES = JobTask("cards.import_files", Queue.PRINTING)
SYNC = JobTask("cards.sync", Queue.PRINTING)

other_content_found = Signal()
"""Offers `content` that is not card data. A receiver that loads it returns a line saying what it was."""
cards_arrived = Signal()
"""Offers a `game` and its new or reworded `printings`. A receiver returns a line about them."""

# Printed text is fetched for the newest printings only, which is a little more than Standard.
_RECENT_PRINTINGS = 5000


@dataclass
class Account:
    """What a load did, in lines for a person."""

    loaded: list[str] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        passed_over = [_("Passed over: %s") % line for line in self.passed_over]
        return "\n".join([*passed_over, *self.loaded, *self.failed])


def require_site_manager(actor: User | None) -> None:
    if actor and not actor.manages_site:
        raise PermissionDenied(_("Only the account that manages this site may change its card catalogue."))


def import_files(actor: User | None, files: Iterable[tuple[str, bytes]]) -> Account:
    """Takes names and contents. A damaged file is left out whole, and does not stop the others."""
    require_site_manager(actor)
    account, found = Account(), Records()
    for name, content in files:
        try:
            found.add(read_file(content))
        except UnrecognisedError:
            if loaded := _offer(actor, content):
                account.loaded.append(f"{name}: {loaded}")
            else:
                account.passed_over.append(_("%s is not card data or a rules document") % name)
        except NotCardDataError as error:
            account.failed.append(f"{name} {error}.")
    if found != Records():
        _store(actor, found, _("Card files"), account)
    return account


def sync(
    actor: User | None, source_keys: Sequence[str], progress: Progress, all_text: bool = False
) -> Account:
    """A source that fails changes nothing, and does not stop the others."""
    require_site_manager(actor)
    account = Account()
    for key in source_keys:
        source = SOURCES[key]
        try:
            fetched = source.fetch(settings.CARD_SOURCE_URLS[key], _settled(source.game, all_text), progress)
        except SourceError as error:
            account.failed.append(
                _("%(source)s %(error)s. Nothing from it was changed.")
                % {"source": source.name, "error": error}
            )
            continue
        _store(actor, fetched.records, source.name, account)
        account.loaded += filter(None, (_offer(actor, document) for document in fetched.documents))
        account.passed_over += fetched.gaps
        _note_sync(key)
    return account


def start_sync(actor: User, source_keys: Sequence[str]) -> Job:
    require_site_manager(actor)
    return start_job(
        SYNC, actor, _("Fetching cards"), reverse("cards:catalogue"), source_keys=list(source_keys)
    )


def start_import(actor: User, uploads: Sequence[UploadedFile]) -> Job:
    require_site_manager(actor)
    files = [[upload.name, default_storage.save("uploads/cards", upload)] for upload in uploads]
    return start_job(IMPORT_FILES, actor, _("Loading files"), reverse("cards:catalogue"), files=files)


@transaction.atomic
def add_card_by_hand(actor: User, scope: str, typed: Records) -> None:
    """The caller has checked that the actor is a head judge. Any real source later takes its place."""
    if not store_records(typed).new_printings:
        raise ValidationError(_("The catalogue already has a card with that number."))
    ids = [card.id for kind in CARD_KINDS for card in typed.of_kind(kind)]
    record(actor, "catalogue.card-added", scope, cards=ids)


@transaction.atomic
def remove_hand_record(actor: User, record_id: int) -> None:
    require_site_manager(actor)
    lock_catalogue()
    for typed in hand_records().filter(id=record_id):
        record(actor, "catalogue.card-removed", cells=typed.cells)
        typed.delete()
        start_new_generation()


def hand_records() -> QuerySet[ImportedRecord]:
    return ImportedRecord.objects.filter(source=BY_HAND, kind__in=CARD_KINDS)


def _offer(actor: User | None, content: bytes) -> str | None:
    replies = other_content_found.send(sender=None, actor=actor, content=content)
    return next((str(reply) for _receiver, reply in replies if reply), None)


@transaction.atomic
def _store(actor: User | None, found: Records, origin: str, account: Account) -> None:
    stored = store_records(found)
    figures = {
        "origin": origin,
        "new": stored.new_printings,
        "changed": stored.changed_printings,
        "texts": stored.texts,
    }
    if stored.new_printings or stored.changed_printings or stored.texts:
        record(actor, "catalogue.loaded", "", **figures)
        account.loaded.append(
            _("%(origin)s: %(new)d new printings, %(changed)d changed, %(texts)d printed texts.") % figures
        )
    elif not (stored.names or stored.release_dates):
        account.loaded.append(_("%s: nothing new.") % origin)
    for line, count in (
        (_("%(origin)s: %(count)d new translated names."), stored.names),
        (_("%(origin)s: %(count)d new release dates."), stored.release_dates),
    ):
        account.loaded += [line % {"origin": origin, "count": count}] if count else []
    for game, printings in stored.to_read.items():
        replies = cards_arrived.send(sender=None, game=game, printings=printings) if printings else []
        account.loaded += [str(reply) for _receiver, reply in replies]
    for set_id in sorted(stored.unknown_sets):
        account.passed_over.append(_("the cards of set %s, as no file gives its code and date") % set_id)


@transaction.atomic
def _note_sync(source_key: str) -> None:
    state = lock_catalogue()
    state.synced_on[source_key] = timezone.localdate().isoformat()
    state.save(update_fields=["synced_on"])


def _settled(game: str, all_text: bool) -> set[str]:
    """Printings from a real source whose card has its text already, or needs none, and has its mark."""
    cards = current_cards(game)
    with_text = set(CardText.objects.filter(game=game).values_list("card_id", flat=True))
    considered = cards.cards if all_text else cards.cards[-_RECENT_PRINTINGS:]
    lacking = {card.function: card.id for card in considered if card.text_hash}
    for card in cards:
        if card.id in with_text:
            lacking.pop(card.function, None)
    unmarked = {card.id for card in stored_records().pokemon if not (card.marks or card.is_basic_energy)}
    return {card.id for card in cards if card.source != BY_HAND} - set(lacking.values()) - unmarked
