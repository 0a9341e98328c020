"""Issuing a ruling, which keeps the replay exactly as it stood."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.formats import date_format
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from foundation.accounts.models import User
from foundation.audit.log import record
from foundation.jobs.models import Job, Queue
from foundation.jobs.running import JobTask
from foundation.jobs.services import start_job
from foundation.printing.paper import Paper
from judge.engine.kernel.report import report
from judge.replay.access import require_access
from judge.replay.faults import faults_of, is_taken_back
from judge.replay.models import MAX_DECISION, Ruling, StoredDispute
from judge.replay.names import spoken_actions
from judge.replay.replaying import Replayed, as_refusal
from judge.replay.services import Editing
from judge.rulings.library import citation

PRINT_RULING = JobTask("replay.print_ruling", Queue.PRINTING)


@transaction.atomic
def issue_ruling(editing: Editing, decision: str, line: int | None = None) -> Ruling:
    """`line` is the line of play that it adopts. Where there is only one, that is the one."""
    actor, stored, seen_version = editing
    with as_refusal():
        frozen = _freeze(editing.current(), line)
    decision = " ".join(decision.split())
    if not 0 < len(decision) <= MAX_DECISION:
        raise ValidationError({"decision": _("Give your decision, in at most %d characters.") % MAX_DECISION})
    alike = {"version": stored.versions.get(number=seen_version), "decision": decision, "issued_by": actor}
    for earlier in stored.rulings.filter(**alike):
        if earlier.frozen.get("adopted") == frozen["adopted"]:
            return earlier
    ruling = stored.rulings.create(**alike, frozen=frozen)
    record(actor, "ruling.issued", stored.scope, dispute=stored.id, ruling=ruling.id)
    return ruling


def rule_on(actor: User, stored: StoredDispute, decision: str, line: int | None = None) -> Ruling:
    """For a judge call, whose own record has the whole decision and may do without words."""
    words = Truncator(decision.strip()).chars(MAX_DECISION) or _("As recorded for the judge call.")
    return issue_ruling(Editing(actor, stored, stored.version), words, line)


def adopted_line(ruling: Ruling) -> dict[str, Any] | None:
    """None unless it chose between lines."""
    lines, number = ruling.frozen["lines"], ruling.frozen.get("adopted")
    return lines[number] if number is not None and len(lines) > 1 else None


def _freeze(current: Replayed, adopted: int | None) -> dict[str, Any]:
    if adopted is not None:
        current.trace(adopted)
    lines = [_freeze_line(current, line) for line in range(len(current.dispute.branches))]
    cited = filter(None, map(citation, {step["source"] for line in lines for step in line["steps"]}))
    return {
        "board": [f"{entry.key}: {entry.value}" for entry in current.dispute.board],
        "table": _in_words(current),
        "lines": lines,
        "adopted": 0 if len(lines) == 1 else adopted,
        "twins": current.twins,
        "editions": sorted({f"{each.document}, {each.edition}" for each in cited}),
        "catalogue_generation": current.rules.cards.generation,
    }


def _freeze_line(current: Replayed, line: int) -> dict[str, Any]:
    branch, trace = current.dispute.branches[line], current.trace(line)
    actions: list[dict[str, Any]] = [
        {"text": text, "steps": None, "taken_back": False}
        for text in spoken_actions(trace, (action.text for action in branch.actions))
    ]
    for action, played in zip(actions, trace.played, strict=False):
        action["steps"] = [played.first_step, played.first_step + len(played.resolution.steps)]
        action["taken_back"] = is_taken_back(played)
    return {
        "name": branch.name,
        **report(trace),
        "faults": faults_of(trace),
        "actions": actions,
        "shared_steps": current.shared_steps(line) if line else 0,
        "fixes": current.fixes(line) if line and not trace.stop else [],
    }


def _in_words(current: Replayed) -> list[str]:
    """Every line of the entered board, under its label."""
    layout, sheet = current.rules.layout, current.rules.read_sheet(current.dispute.board)
    rows = []
    for key, field in layout.keyed():
        label = field.label if field in layout.shared else f"Player {key[0]}, {field.label}"
        if (value := sheet.written.get(key)) is not None:
            rows.append(f"{label}: {'Player ' * (value in ('A', 'B'))}{value}")
        for each in sheet.pieces:
            if f"{each.player} {each.zone}" == key:
                details = (f"{name} {text}".strip() for name, text in each.details.written.items())
                rows.append(
                    "; ".join([f"{label}: {current.rules.write_card(each.card)} ({each.id})", *details])
                )
    return rows


@transaction.atomic
def start_printing(actor: User, ruling: Ruling, paper: Paper) -> Job:
    require_access(actor, ruling.dispute)
    record(actor, "ruling.printed", ruling.dispute.scope, ruling=ruling.id)
    back_url = ruling.get_absolute_url()
    return start_job(PRINT_RULING, actor, str(ruling), back_url, ruling_id=ruling.id, paper=paper)


def issued_at(ruling: Ruling) -> str:
    event = ruling.dispute.event
    return date_format(event.local_time(ruling.issued_at) if event else ruling.issued_at, "j M Y, H:i T")
