"""Celery tasks. Each takes ids, and calls the service that does the work."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from events.exports.season import season_pdf
from events.models import Event, Season
from events.services import claim_codes, lists, mirror, printing, rosters, rounds, seasons, sheets
from foundation.accounts.models import User
from foundation.jobs.running import Done, Run, job_task
from foundation.printing.paper import Paper
from foundation.printing.pdf import missing_font_advice


@job_task(rounds.PAIR_ROUND)
def pair_round(run: Run, event_id: int, number: int, seed: int, allow_rematches: bool, **pods: Any) -> Done:
    event = Event.objects.get(id=event_id)
    drafts = rounds.draft_rounds(run.job.started_by, event, number, seed, allow_rematches, **pods)
    return Done(next_url=drafts[0].get_absolute_url() if len(drafts) == 1 else run.job.back_url)


@job_task(sheets.PRINT_SHEETS)
def print_sheets(run: Run, event_id: int, player_ids: list[int], paper: str) -> Done:
    event = Event.objects.get(id=event_id)
    pdf = sheets.sheets_pdf(event, player_ids, Paper(paper), run.progress)
    message = ngettext("%d sheet is ready.", "%d sheets are ready.", len(player_ids)) % len(player_ids)
    advice = missing_font_advice(event.name + "".join(event.players.values_list("name", flat=True)))
    return Done(
        f"{message} {advice}".strip(),
        file_name=f"deck-checks-{slugify(event.name)[:60] or event.code}.pdf",
        file=pdf,
    )


@job_task(lists.RECHECK_LISTS)
def recheck_lists(run: Run, event_id: int) -> Done:
    moved = lists.recheck_lists(event_id, run.progress)
    return Done(ngettext("%d verdict has moved.", "%d verdicts have moved.", moved) % moved)


@job_task(printing.PRINT)
def print_listing(run: Run, event_id: int, **order: Any) -> Done:
    event = Event.objects.get(id=event_id)
    pdf, advice = printing.printout_pdf(event, printing.Order(**order), run.progress)
    return Done(advice, file_name=f"{order['kind']}-{slugify(event.name)[:60] or event.code}.pdf", file=pdf)


@job_task(seasons.PRINT_TABLE)
def print_season(run: Run, store_id: int, season_id: int, paper: str) -> Done:
    season = Season.objects.get(store=store_id, id=season_id)
    pdf, advice = season_pdf(season, Paper(paper), run.progress)
    return Done(advice, file_name=f"{slugify(season.name)[:60] or season.code}.pdf", file=pdf)


@job_task(claim_codes.PRINT_CODES)
def print_codes(run: Run, event_id: int, paper: str, site: str) -> Done:
    event = Event.objects.get(id=event_id)
    pdf, advice = claim_codes.codes_pdf(event, Paper(paper), site, run.progress)
    return Done(advice, file_name=f"codes-{slugify(event.name)[:60] or event.code}.pdf", file=pdf)


@job_task(rosters.IMPORT_ROSTER)
def import_roster(run: Run, event_id: int, stored: str, **reading: Any) -> Done:
    event, data = Event.objects.get(id=event_id), run.read_upload(stored)
    counts = rosters.import_roster(_actor(run), event, data, rosters.Reading(**reading))
    sentences = [ngettext("%d player added.", "%d players added.", counts.added) % counts.added]
    if counts.waiting:
        sentences.append(_("On the waiting list: %d.") % counts.waiting)
    if counts.known:
        sentences.append(_("Already registered: %d.") % counts.known)
    if counts.erased:
        sentences.append(_("Left out, since their details were erased: %d.") % counts.erased)
    return Done(" ".join([*sentences, counts.columns]))


@job_task(mirror.APPLY_FILE)
def apply_tom_file(run: Run, file_id: int, confirmed: bool = False) -> Done:
    try:
        return Done(mirror.apply_file(_actor(run), file_id, confirmed), next_url=run.job.back_url)
    except mirror.DoubtfulFileError as doubt:
        return Done(doubt.messages[0], next_url=run.job.back_url, is_refusal=True)


@job_task(mirror.UNDO_FILE)
def undo_tom_file(run: Run, event_id: int, file_id: int) -> Done:
    mirror.undo_file(_actor(run), Event.objects.get(id=event_id), file_id)
    return Done(next_url=run.job.back_url)


def _actor(run: Run) -> User:
    if run.job.started_by is None:
        raise PermissionDenied(_("This job needs someone to have started it."))
    return run.job.started_by
