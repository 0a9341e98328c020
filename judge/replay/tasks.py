"""Celery tasks. Each takes ids, and calls the service that does the work."""

from django.utils.translation import gettext as _

from foundation.jobs.running import Done, Run, job_task
from foundation.printing.paper import Paper
from foundation.printing.pdf import render_pdf
from judge.replay import rulings
from judge.replay.models import Ruling
from judge.replay.ruling_sheet import ruling_html


@job_task(rulings.PRINT_RULING)
def print_ruling(run: Run, ruling_id: int, paper: str) -> Done:
    pdf = render_pdf([ruling_html(Ruling.objects.get(id=ruling_id), Paper(paper))])
    return Done(_("The ruling is ready."), file_name=f"ruling-{ruling_id}.pdf", file=pdf)
