"""The whole of a call on paper."""

from django.db import transaction
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _

from events.permissions import May, require
from foundation.accounts.models import User
from foundation.audit import log
from foundation.jobs.models import Queue
from foundation.jobs.running import JobTask
from foundation.jobs.services import start_job
from foundation.printing.paper import Paper, usual_paper
from foundation.printing.pdf import missing_libraries_advice
from judge.floor.consequences import consequences
from judge.floor.models import CallRecord

PRINT_RECORD = JobTask("floor.print_record", Queue.PRINTING)


def case_of(record: CallRecord) -> dict[str, object]:
    """What the record's page and its sheet both show."""
    given = record.penalties.select_related("event", "player", "judge").order_by("id")
    return {
        "record": record,
        "match": record.call.match,
        "penalties": [(penalty, consequences(penalty)) for penalty in given],
        "steps": record.steps.select_related("by"),
    }


@transaction.atomic
def print_url(actor: User, record: CallRecord) -> str:
    """Starts its PDF, and gives the job's page. Where none can be made, it gives the sheet as a page."""
    event = record.call.event
    require(actor, event, May.JUDGE)
    if missing_libraries_advice():
        return reverse("floor:sheet", args=[event.code, record.id])
    log.record(actor, "call.printed", event.scope, call=record.call_id)
    title, back_url = _("Ruling at %s") % record.call.match, record.get_absolute_url()
    paper = usual_paper(event.time_zone)
    return start_job(
        PRINT_RECORD, actor, title, back_url, record_id=record.id, paper=paper
    ).get_absolute_url()


def record_html(record: CallRecord, paper: Paper, *, for_browser: bool = False) -> str:
    advice = missing_libraries_advice() if for_browser else ""
    page = {"event": record.call.event, "paper": paper, "for_browser": for_browser, "advice": advice}
    return render_to_string("floor/record_sheet.html", case_of(record) | page)
