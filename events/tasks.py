"""Celery tasks. Each takes ids, and calls the service that does the work."""

from django.utils.text import slugify
from django.utils.translation import ngettext

from events.models import Event
from events.services import lists, rounds, sheets
from foundation.jobs.running import Done, Run, job_task
from foundation.printing.paper import Paper


@job_task(rounds.PAIR_ROUND)
def pair_round(run: Run, event_id: int, number: int, seed: int, allow_rematches: bool, pod: int = 1) -> Done:
    event = Event.objects.get(id=event_id)
    drafts = rounds.draft_rounds(run.job.started_by, event, number, seed, allow_rematches, pod)
    return Done(next_url=drafts[0].get_absolute_url() if len(drafts) == 1 else run.job.back_url)


@job_task(sheets.PRINT_SHEETS)
def print_sheets(run: Run, event_id: int, player_ids: list[int], paper: str) -> Done:
    event = Event.objects.get(id=event_id)
    pdf = sheets.sheets_pdf(event, player_ids, Paper(paper), run.progress)
    message = ngettext("%d sheet is ready.", "%d sheets are ready.", len(player_ids)) % len(player_ids)
    return Done(message, file_name=f"deck-checks-{slugify(event.name)[:60] or event.code}.pdf", file=pdf)


@job_task(lists.RECHECK_LISTS)
def recheck_lists(run: Run, event_id: int) -> Done:
    moved = lists.recheck_lists(event_id, run.progress)
    return Done(ngettext("%d verdict has moved.", "%d verdicts have moved.", moved) % moved)
