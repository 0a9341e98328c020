"""An event, a store or one regular's records as a file, to keep or to take to another program."""

import io
import json
import zipfile
from collections.abc import Callable, Iterator
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from events.exports.csv import EXPORTS, as_csv
from events.exports.season import season_rows
from events.models import Event, Regular, Store
from events.permissions import May, require, require_in_store
from foundation.accounts.models import User
from foundation.audit.log import record
from foundation.jobs.models import Job, Queue
from foundation.jobs.running import JobTask
from foundation.jobs.services import start_job
from judge.privacy.holdings import Tables, tables_of, tables_of_regular, tables_of_store

EXPORT_EVENT = JobTask("privacy.export_event", Queue.PRINTING)
EXPORT_STORE = JobTask("privacy.export_store", Queue.PRINTING)

# Secret links are left out, since an export gets passed around. The logo is a file of its own.
_NOT_EXPORTED = ("secret", "logo")


@transaction.atomic
def start_export(actor: User, event: Event) -> Job:
    require(actor, event, May.ORGANISE)
    record(actor, "archive.made", event.scope)
    back_url = reverse("events:desk", args=[event.code])
    return start_job(EXPORT_EVENT, actor, _("Exporting the event"), back_url, event_id=event.id)


def event_archive(event: Event, progress: Callable[[int, int], None]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for kind, rows in EXPORTS.items():
            archive.writestr(f"{kind}.csv", as_csv(rows(event)))
        _write_records(archive, tables_of(event), progress)
        if from_tom := event.tom_files.filter(applied_at__isnull=False).last():
            archive.writestr("tom.tdf", bytes(from_tom.content))
    return output.getvalue()


@transaction.atomic
def start_store_export(actor: User, store: Store) -> Job:
    require_in_store(actor, store, May.ORGANISE)
    record(actor, "archive.made", store.scope)
    back_url = reverse("privacy:absent", args=[store.code])
    return start_job(EXPORT_STORE, actor, _("Exporting the store"), back_url, store_id=store.id)


def store_archive(store: Store, progress: Callable[[int, int], None]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for season in store.seasons.all():
            archive.writestr(f"seasons/{season.code}.csv", as_csv(season_rows(season)))
        _write_records(archive, tables_of_store(store), progress)
        if store.logo:
            archive.writestr("logo.png", bytes(store.logo))
    return output.getvalue()


def regular_records(actor: User, regular: Regular) -> dict[str, list[dict[str, Any]]]:
    """To hand to them, or to their parent."""
    require_in_store(actor, regular.store, May.ORGANISE)
    events = Event.objects.filter(players__regular=regular).order_by("id").values("id", "name", "date")
    tables = {name: list(_rows(table)) for name, table in tables_of_regular(regular).items()}
    return {"events": [dict(each) for each in events], **tables}


def _write_records(archive: zipfile.ZipFile, tables: Tables, progress: Callable[[int, int], None]) -> None:
    for done, (name, table) in enumerate(tables.items()):
        progress(done, len(tables))
        with archive.open(f"records/{name}.jsonl", "w") as file:
            for row in _rows(table):
                file.write(json.dumps(row, cls=DjangoJSONEncoder, ensure_ascii=False).encode() + b"\n")


def _rows(table: QuerySet[Any]) -> Iterator[dict[str, Any]]:
    """Staff appear by username."""
    columns = {
        field.name: f"{field.name}__username" if field.related_model is User else field.name
        for field in table.model._meta.concrete_fields
        if field.name not in _NOT_EXPORTED
    }
    for values in table.order_by("pk").values_list(*columns.values()).iterator():
        yield dict(zip(columns, values, strict=True))
