"""Printing pairings, match slips and standings."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass

from django.core.exceptions import ValidationError
from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext as _

from events.exports.printouts import STYLESHEET, Page, Printout, pages_html, pages_of
from events.models import Event
from events.permissions import May, require
from events.queries.tables import current_rounds
from foundation.accounts.models import User
from foundation.jobs.models import Job, Queue
from foundation.jobs.running import JobTask
from foundation.jobs.services import start_job
from foundation.printing.paper import Paper
from foundation.printing.pdf import missing_font_advice, missing_libraries_advice, render_pdf

PRINT = JobTask("events.print", Queue.PRINTING)

_PAGES_AT_A_TIME = 20


@dataclass(frozen=True)
class Order:
    kind: str
    paper: str = Paper.A4.value
    pod: int | None = None
    """Whose current round. None is every pod's."""
    full_names: bool = False
    """Match slips always have them."""


@transaction.atomic
def start_printing(actor: User, event: Event, order: Order) -> Job:
    require(actor, event, May.SEE_DESK)
    if not event.has_begun() and order.kind != Printout.NAME_CARDS:
        raise ValidationError(_("There is nothing to print until a round is published."))
    back_url = reverse("events:print", args=[event.code])
    return start_job(
        PRINT, actor, str(Printout(order.kind).label), back_url, event_id=event.id, **asdict(order)
    )


def browser_page(actor: User, event: Event, order: Order) -> str:
    require(actor, event, May.SEE_DESK)
    options = {"for_browser": True, "advice": missing_libraries_advice()}
    return pages_html(Printout(order.kind), event, _pages(event, order), Paper(order.paper), **options)


def printout_pdf(event: Event, order: Order, progress: Callable[[int, int], None]) -> tuple[bytes, str]:
    """The PDF, and advice if some letter has no font on this machine."""
    pages = _pages(event, order)
    letters: set[str] = set()

    def parts() -> Iterator[str]:
        for start in range(0, len(pages), _PAGES_AT_A_TIME):
            progress(start, len(pages))
            html = pages_html(
                Printout(order.kind), event, pages[start : start + _PAGES_AT_A_TIME], Paper(order.paper)
            )
            letters.update(html)
            yield html

    return render_pdf(parts(), STYLESHEET), missing_font_advice(letters)


def _pages(event: Event, order: Order) -> list[Page]:
    rounds = [each for each in current_rounds(event) if order.pod in (None, each.pod.number)]
    pages = pages_of(Printout(order.kind), event, rounds, order.full_names)
    if not pages and order.kind == Printout.NAME_CARDS:
        raise ValidationError(_("No two players' public names look alike, so nobody needs a name card."))
    if not pages:
        raise ValidationError(_("There is nothing of that to print yet."))
    return pages
