"""Celery tasks. Each takes ids, and calls the service that does the work."""

from django.utils.translation import gettext as _

from foundation.jobs.running import Done, Run, job_task
from foundation.printing.paper import Paper
from foundation.printing.pdf import render_pdf
from judge.floor import printing
from judge.floor.models import CallRecord


@job_task(printing.PRINT_RECORD)
def print_record(run: Run, record_id: int, paper: str) -> Done:
    html = printing.record_html(CallRecord.objects.get(id=record_id), Paper(paper))
    pdf = render_pdf([html], "floorjudge/print-call.css")
    return Done(_("The ruling is ready."), file_name=f"call-{record_id}.pdf", file=pdf)
