"""A ruling as it is read and printed. It runs on to more pages rather than leave anything out."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from django.template.loader import render_to_string

from foundation.printing.paper import Paper
from foundation.printing.pdf import missing_libraries_advice
from judge.engine.kernel.errors import UnreadableError
from judge.replay.models import Ruling
from judge.replay.names import Names
from judge.replay.replaying import read
from judge.replay.rulings import adopted_line, issued_at
from judge.replay.seats import player_names

_MOST_STEPS_IN_FULL = 300


class Passage(NamedTuple):
    action: dict[str, Any] | None
    steps: list[dict[str, Any]]


class Line(NamedTuple):
    frozen: dict[str, Any]
    passages: list[Passage]
    is_adopted: bool
    is_abridged: bool
    """A whole game keeps every action, but the steps only of those that have a fault."""


def ruling_context(ruling: Ruling) -> dict[str, Any]:
    frozen, adopted = ruling.frozen, adopted_line(ruling)
    lines = [_line(each, each is adopted) for each in frozen["lines"]]
    trusted = (item["reason"] for each in frozen["lines"] for item in each["unchecked"])
    return {
        "ruling": ruling,
        "issued_at": issued_at(ruling),
        "who": Names(_players(ruling), frozen.get("twins")),
        "board": frozen.get("table", frozen["board"]),
        "lines": lines,
        "adopted": adopted,
        "trusted": [*frozen["lines"][0]["assumptions"], *dict.fromkeys(trusted)],
    }


def ruling_html(ruling: Ruling, paper: Paper, *, for_browser: bool = False) -> str:
    context = ruling_context(ruling) | {"paper": paper, "for_browser": for_browser}
    context["advice"] = missing_libraries_advice() if for_browser else ""
    if match := ruling.dispute.match:
        context["penalties"] = match.round.event.penalties.filter(match=match).order_by("id")
        context["extensions"] = match.extensions.filter(withdrawn_at=None)
    return render_to_string("replay/ruling_sheet.html", context)


def _players(ruling: Ruling) -> dict[str, str]:
    with suppress(UnreadableError):
        return player_names(ruling.dispute.match, read(ruling.version.text))
    return {}


def _line(frozen: dict[str, Any], is_adopted: bool) -> Line:
    is_abridged = "actions" in frozen and len(frozen["steps"]) > _MOST_STEPS_IN_FULL
    return Line(frozen, list(_passages(frozen, is_abridged)), is_adopted, is_abridged)


def _passages(frozen: dict[str, Any], is_abridged: bool) -> Iterator[Passage]:
    if "actions" not in frozen:  # earlier releases kept the steps alone
        yield Passage(None, frozen["steps"][1:])
    for action in frozen.get("actions", ()):
        steps = frozen["steps"][slice(*action["steps"])] if action["steps"] else []
        has_fault = any(step["kind"] == "fault" for step in steps)
        yield Passage(action, steps if has_fault or not is_abridged else [])
