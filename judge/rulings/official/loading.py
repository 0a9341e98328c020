"""Storing official text, from a file, an upload or a publisher's reply."""

import io
from uuid import uuid4

from django.core.exceptions import PermissionDenied, ValidationError
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from foundation.accounts.models import User
from foundation.audit.log import record
from foundation.jobs.models import Job, Queue
from foundation.jobs.running import JobTask
from foundation.jobs.services import start_job
from foundation.text import decode
from judge.rulings.models import OfficialDocument, OfficialSection
from judge.rulings.official.recognise import recognise
from judge.rulings.official.text import Document

MAX_MEGABYTES = 60
MAX_PAGES = 300
LOAD_UPLOAD = JobTask("rulings.load_upload", Queue.PRINTING)  # reading a PDF must not hold up pairing


class NotADocumentError(ValueError):
    """Its message follows the name of the file."""


def load_document(actor: User | None, content: bytes) -> str:
    """Returns one line on what was loaded. No actor means the operator, at the command line."""
    if actor:
        require_manager(actor)
    if len(content) > MAX_MEGABYTES * 2**20:
        raise NotADocumentError(_("is over the limit of %d MB") % MAX_MEGABYTES)
    found = recognise(_pdf_text(content) if b"%PDF-" in content[:16] else decode(content))
    if not found:
        raise NotADocumentError(_("is not a rules document"))
    with transaction.atomic():
        return "; ".join(_store(actor, document) for document in found)


def require_manager(actor: User) -> None:
    if not actor.manages_site:
        raise PermissionDenied(_("Only someone who manages this site may change its official text."))


@transaction.atomic
def start_loading(actor: User, name: str, content: bytes) -> Job:
    require_manager(actor)
    path = default_storage.save(f"uploads/{uuid4()}", ContentFile(content))
    return start_job(
        LOAD_UPLOAD, actor, _("Loading %s") % name, reverse("rulings:library"), name=name, path=path
    )


def load_upload(actor: User | None, name: str, content: bytes) -> str:
    try:
        return load_document(actor, content)
    except NotADocumentError as refusal:
        raise ValidationError(f"{name} {refusal}.") from None


@transaction.atomic
def remove_document(actor: User, document: OfficialDocument) -> None:
    require_manager(actor)
    record(actor, "document.removed", document=document.key)
    document.delete()


def _pdf_text(content: bytes) -> str:
    from pypdf import PdfReader  # slow to import, and most documents are not PDFs

    try:
        pages = PdfReader(io.BytesIO(content)).pages
        texts = [page.extract_text() for page in pages] if len(pages) <= MAX_PAGES else None
    except Exception:  # a damaged file fails inside pypdf with errors of many kinds
        raise NotADocumentError(_("is a PDF that is damaged or needs a password")) from None
    if texts is None:
        raise NotADocumentError(_("is a PDF of more than %d pages") % MAX_PAGES)
    if not "".join(texts).strip():
        raise NotADocumentError(_("is a PDF with no text in it, such as a scan"))
    marked = "\n".join(f"[[page {number}]]\n{text}" for number, text in enumerate(texts, 1))
    return marked.encode(errors="replace").decode()


def _store(actor: User | None, document: Document) -> str:
    facts = {name: getattr(document, name) for name in ("game", "title", "language", "holds_rulings")}
    stored, _is_new = OfficialDocument.objects.update_or_create(
        key=document.key, defaults={**facts, "edition": document.edition[:60], "loaded_at": timezone.now()}
    )
    before = {anchor: rest for anchor, *rest in stored.sections.values_list("anchor", "heading", "text")}
    rows = [
        OfficialSection(
            document=stored,
            anchor=section.anchor,
            position=int(section.anchor) if document.holds_rulings else position,
            source=section.source,
            heading=section.heading,
            text=section.text,
        )
        for position, section in enumerate(document.sections)
    ]
    if not document.holds_rulings:
        stored.sections.all().delete()
    OfficialSection.objects.bulk_create(
        rows,
        batch_size=500,
        update_conflicts=True,
        unique_fields=["document", "anchor"],
        update_fields=["heading", "text"],
    )
    changed = sum(before.get(row.anchor) != [row.heading, row.text] for row in rows)
    record(actor, "document.loaded", document=document.key, edition=document.edition, changed=changed)
    account = ngettext(
        "%(name)s: %(count)d section, %(changed)d new or changed",
        "%(name)s: %(count)d sections, %(changed)d new or changed",
        len(rows),
    )
    return account % {"name": stored, "count": len(rows), "changed": changed}
