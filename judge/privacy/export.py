"""A whole event as one zip file, to keep or to take to another program."""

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
from events.models import Event
from events.permissions import May, require
from foundation.accounts.models import User
from foundation.audit.log import record
from foundation.jobs.models import Job, Queue
from foundation.jobs.running import JobTask
from foundation.jobs.services import start_job
from judge.privacy.holdings import tables_of

EXPORT_EVENT = JobTask("privacy.export_event", Queue.PRINTING)


@transaction.atomic
def start_export(actor: User, event: Event) -> Job:
    require(actor, event, May.ORGANISE)
    record(actor, "archive.made", event.scope)
    back_url = reverse("events:desk", args=[event.code])
    return start_job(EXPORT_EVENT, actor, _("Exporting the event"), back_url, event_id=event.id)


def event_archive(event: Event, progress: Callable[[int, int], None]) -> bytes:
    output, tables = io.BytesIO(), tables_of(event)
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for kind, rows in EXPORTS.items():
            archive.writestr(f"{kind}.csv", as_csv(rows(event)))
        for done, (name, table) in enumerate(tables.items()):
            progress(done, len(tables))
            with archive.open(f"records/{name}.jsonl", "w") as file:
                for row in _rows(table):
                    file.write(json.dumps(row, cls=DjangoJSONEncoder, ensure_ascii=False).encode() + b"\n")
        if from_tom := event.tom_files.filter(applied_at__isnull=False).last():
            archive.writestr("tom.tdf", bytes(from_tom.content))
    return output.getvalue()


def _rows(table: QuerySet[Any]) -> Iterator[dict[str, Any]]:
    """Staff appear by username. Secret links are left out, since an export gets passed around."""
    columns = {
        field.name: f"{field.name}__username" if field.related_model is User else field.name
        for field in table.model._meta.concrete_fields
        if field.name != "secret"
    }
    for values in table.order_by("pk").values_list(*columns.values()).iterator():
        yield dict(zip(columns, values, strict=True))
