"""A round at the desk: a row for each table, and beside them what to do next."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from events.forms.rounds import SlipForm
from events.models import Event, Match, Round
from events.queries.clock import round_clock
from events.queries.desk import Presses
from events.queries.next_step import Progress, progress_of
from events.queries.round_rows import FILTERS, counts_in, matches_in, rows_of
from events.services.results import objection_to_correcting, rounds_after
from events.views.live import any_news, is_poll, live
from events.views.slip_tables import current_tables, tables_of
from events.views.support import event_page, round_or_404, staff_view

_TABLES_ON_A_PAGE = 64
_LONGEST_SEARCH = 80


@staff_view()
@live(any_news)
def round_page(request: HttpRequest, event: Event, number: int, pod: int = 1) -> HttpResponse:
    if is_poll(request) and not event.rounds.filter(pod__number=pod, number=number).exists():
        return HttpResponse(status=204)  # someone is pairing it again
    round_, pods = round_or_404(event, number, pod), progress_of(event)
    progress = next((each for each in pods if each.pod == round_.pod), None) or Progress(round_.pod)
    only = next((name for name in FILTERS if name in request.GET), "")
    search = request.GET.get("find", "").replace("\0", "").strip()[:_LONGEST_SEARCH]
    page = Paginator(matches_in(round_, only, search), _TABLES_ON_A_PAGE).get_page(request.GET.get("page"))
    counts, context = counts_in(round_), _row_context(round_)
    takes_slips = not (round_.is_draft or event.is_mirror or context["is_overtaken"])
    # The whole hall's tables come with the page, and a refresh brings those in view up to date.
    tables = current_tables(event) if takes_slips and not is_poll(request) else tables_of(page)
    context |= {
        "progress": progress,
        "pods": pods,
        "presses": Presses(pods),
        "clock": round_clock(round_),
        "later": next((each for each in progress.rounds if each.number > number), None),
        "cuts": round_.pod.cuts.all() if round_.is_cut and round_.is_draft else [],
        "page": page,
        "rows": rows_of(round_, page),
        "counts": counts,
        "filters": [(name, label, counts[name]) for name, (label, _wanted) in FILTERS.items()],
        "only": only,
        "search": search,
        "takes_slips": takes_slips,
        "tables": tables,
        "form": SlipForm(event),
        "next_table": next((match.table for match in page if not match.outcome), ""),
    }
    return event_page(request, event, "events/round.html", **context)


def one_row(
    request: HttpRequest, match: Match, template: str = "events/match.html", **more: Any
) -> HttpResponse:
    """For the answer to a result."""
    context = {"row": rows_of(match.round, [match])[0], "me": None, **_row_context(match.round), **more}
    return event_page(request, match.round.event, template, **context)


def _row_context(round_: Round) -> dict[str, Any]:
    later = rounds_after(round_).count()
    needs_reason = later > 0 and round_.event.is_paired_here
    return {
        "round": round_,
        "is_overtaken": later > 0,
        "needs_reason": needs_reason,
        "late_objection": needs_reason and not round_.is_cut and objection_to_correcting(round_, later),
    }
