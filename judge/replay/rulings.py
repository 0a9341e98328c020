"""Issuing a ruling, and printing it for an appeal."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Any, NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction
from django.template.loader import render_to_string
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from foundation.accounts.models import User
from foundation.audit.log import record
from foundation.jobs.models import Job, Queue
from foundation.jobs.running import JobTask
from foundation.jobs.services import start_job
from foundation.printing.paper import Paper
from foundation.printing.pdf import missing_libraries_advice
from judge.engine.kernel.report import report
from judge.replay.access import require_access
from judge.replay.models import MAX_DECISION, Ruling, StoredDispute
from judge.replay.replaying import Replayed, as_refusal
from judge.replay.services import Editing
from judge.rulings.library import citation
from judge.rulings.templatetags.rules import source_label

PRINT_RULING = JobTask("replay.print_ruling", Queue.PRINTING)

# What fits on one sheet of either size below the heading, with room for capitals and wide fonts.
_ROWS_ON_A_PAGE = 52
_CHARACTERS_IN_A_ROW = 115
_DECISION_CHARACTERS_IN_A_ROW = 55


class Section(NamedTuple):
    heading: str
    rows: list[str]
    left_out: int = 0


@transaction.atomic
def issue_ruling(editing: Editing, decision: str) -> Ruling:
    actor, stored, seen_version = editing
    with as_refusal():
        frozen = _freeze(editing.current())
    decision = " ".join(decision.split())
    if not 0 < len(decision) <= MAX_DECISION:
        raise ValidationError({"decision": _("Give your decision, in at most %d characters.") % MAX_DECISION})
    version = stored.versions.get(number=seen_version)
    ruling, is_new = stored.rulings.get_or_create(
        version=version, decision=decision, issued_by=actor, defaults={"frozen": frozen}
    )
    if is_new:
        record(actor, "ruling.issued", stored.scope, dispute=stored.id, ruling=ruling.id)
    return ruling


def _freeze(current: Replayed) -> dict[str, Any]:
    lines = [
        {
            "name": branch.name,
            **report(trace),
            "shared_steps": current.shared_steps(line) if line else 0,
            "fixes": current.fixes(line) if line and not trace.stop else [],
        }
        for line, (branch, trace) in enumerate(zip(current.dispute.branches, current.traces(), strict=True))
    ]
    cited = filter(None, map(citation, {step["source"] for line in lines for step in line["steps"]}))
    return {
        "board": [f"{entry.key}: {entry.value}" for entry in current.dispute.board],
        "lines": lines,
        "editions": sorted({f"{each.document}, {each.edition}" for each in cited}),
        "catalogue_generation": current.rules.cards.generation,
    }


@transaction.atomic
def start_printing(actor: User, ruling: Ruling, paper: Paper) -> Job:
    require_access(actor, ruling.dispute)
    record(actor, "ruling.printed", ruling.dispute.scope, ruling=ruling.id)
    back_url = ruling.get_absolute_url()
    return start_job(PRINT_RULING, actor, str(ruling), back_url, ruling_id=ruling.id, paper=paper)


def issued_at(ruling: Ruling) -> str:
    event = ruling.dispute.event
    return date_format(event.local_time(ruling.issued_at) if event else ruling.issued_at, "j M Y, H:i T")


def players_of(stored: StoredDispute) -> str:
    return f"A: {stored.match.first} · B: {stored.match.second}" if stored.match else ""


def ruling_html(ruling: Ruling, paper: Paper, *, for_browser: bool = False) -> str:
    room = _ROWS_ON_A_PAGE - ceil(len(ruling.decision) / _DECISION_CHARACTERS_IN_A_ROW)
    context = {
        "ruling": ruling,
        "issued_at": issued_at(ruling),
        "players": players_of(ruling.dispute),
        "sections": _fitted([section for section in _sections(ruling.frozen) if section.rows], room),
        "paper": paper,
        "for_browser": for_browser,
        "advice": missing_libraries_advice() if for_browser else "",
    }
    return render_to_string("replay/ruling_sheet.html", context)


def _sections(frozen: dict[str, Any]) -> Iterator[Section]:
    happened, *others = frozen["lines"]
    yield Section(_("Board as entered"), frozen["board"])
    yield Section(_("Faults"), [_fault_row(fault) for fault in happened["faults"]])
    for line in frozen["lines"][:2]:
        # A long game is printed from just before where it went wrong.
        first_fault = next((fault["step"] for fault in line["faults"] if fault["step"]), 1)
        start = max(1, line["shared_steps"] or first_fault - 4)
        steps = enumerate(line["steps"][start:], start)
        yield Section(
            line["name"][:80], [f"{n}. {s['text']} ({source_label(s['source'])})" for n, s in steps]
        )
    yield Section(_("To put the table right"), others[0]["fixes"] if others else [])
    trusted = [*happened["assumptions"], *dict.fromkeys(item["reason"] for item in happened["unchecked"])]
    yield Section(_("Assumed, or taken on trust"), trusted)


def _fault_row(fault: dict[str, Any]) -> str:
    seen = " ".join(fault["seen_since"][:3]) or _("No hidden card has been seen.")
    since = _(" Since then: %s") % seen if fault["step"] else ""
    return f"{fault['message']} ({source_label(fault['source'])}){since}"


def _fitted(sections: Sequence[Section], room: int) -> list[Section]:
    """Gives each section a row in turn until the page is full."""
    kept = [0] * len(sections)
    for depth in range(_ROWS_ON_A_PAGE):
        for number, section in enumerate(sections):
            if kept[number] == depth < len(section.rows):
                height = ceil(len(section.rows[depth]) / _CHARACTERS_IN_A_ROW)
                if height <= room:
                    room -= height
                    kept[number] += 1
    return [
        Section(section.heading, section.rows[:rows], len(section.rows) - rows)
        for section, rows in zip(sections, kept, strict=True)
    ]
