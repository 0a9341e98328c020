"""The deck-check sheet: one page for each player."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.template.loader import render_to_string

from decklists.checker import Finding, Row, Severity
from decklists.checker.games import DECK_RULES
from decklists.models import ListCheck, ListStatus
from decklists.presenting import piles_of
from foundation.printing.fitting import size_to_fit
from foundation.printing.paper import Paper

# What fits on Letter, the shorter paper, beside the heading, the findings and the signatures.
_LINES_IN_A_COLUMN, _LINES_IN_A_ROOMY_COLUMN = 34, 22
_MOST_FINDINGS = 6
_WIDTH_OF_ONE_COLUMN, _WIDTH_OF_TWO = 90, 50
_GAP = "\N{EN SPACE}"  # one wide space, since drawing takes time for each letter
_HEAD_MM, _NAME_HEIGHT_MM = 150, 7
_WIDTH_OF_A_FINDING = 210
_SEVERITIES = list(Severity)


class SheetLine(NamedTuple):
    is_heading: bool
    text: str


class Block(NamedTuple):
    """A pile's lines are one run of text: WeasyPrint's time follows the number of boxes."""

    heading: str
    lines: str
    is_tight: bool
    """Its type is smaller, so that its longest name fits the column."""


@dataclass(frozen=True)
class Sheet:
    player: str
    details: str
    """Such as the table and the player's ID."""
    check: ListCheck | None
    entered_at: str = ""
    """In the event's time zone."""

    @property
    def name_size(self) -> str:
        return size_to_fit(self.player, _HEAD_MM, _NAME_HEIGHT_MM)

    @property
    def verdict(self) -> ListStatus:
        return ListStatus(self.check.verdict) if self.check else ListStatus.MISSING

    @cached_property
    def columns(self) -> list[list[Block]]:
        rows = self.check.report.rows if self.check else ()
        lines = list(_lines(rows, _WIDTH_OF_ONE_COLUMN))
        is_wide = any(len(line.text) > _WIDTH_OF_TWO for line in lines)
        if len(lines) <= (_LINES_IN_A_COLUMN if is_wide else _LINES_IN_A_COLUMN // 2):
            return [_blocks(lines, _WIDTH_OF_ONE_COLUMN)]
        lines = list(_lines(rows, _WIDTH_OF_TWO))
        room = 2 * _LINES_IN_A_COLUMN
        if len(lines) > room:
            lines[room - 1 :] = [SheetLine(True, f"And {len(lines) - room + 1} more lines: see the site")]
        # Break between piles where that leaves the columns nearly even.
        middle = (len(lines) + 1) // 2
        breaks = [at for at, line in enumerate(lines) if line.is_heading and abs(at - middle) <= 4]
        fitting = [at for at in breaks if max(at, len(lines) - at) <= _LINES_IN_A_COLUMN]
        split = min(fitting, key=lambda at: abs(at - middle), default=middle)
        return [_blocks(half, _WIDTH_OF_TWO) for half in (lines[:split], lines[split:])]

    @property
    def is_roomy(self) -> bool:
        """Whether the page has room to space the lines out for a pen."""
        heights = (sum(block.lines.count("\n") + 2 for block in column) for column in self.columns)
        return max(heights) <= _LINES_IN_A_ROOMY_COLUMN

    @property
    def findings(self) -> list[Finding]:
        found = self.check.report.findings if self.check else ()
        gravest = sorted(found, key=lambda finding: _SEVERITIES.index(finding.severity))[:_MOST_FINDINGS]
        return [each._replace(message=_shortened(each.message, _WIDTH_OF_A_FINDING)) for each in gravest]

    @property
    def findings_left_out(self) -> int:
        return max(len(self.check.findings) - _MOST_FINDINGS, 0) if self.check else 0


def sheets_html(
    sheets: Sequence[Sheet],
    game: str,
    heading: str,
    paper: Paper,
    logo: str,
    *,
    for_browser: bool = False,
    advice: str = "",
) -> str:
    context = {
        "sheets": sheets,
        "heading": heading,
        "heading_size": size_to_fit(f"Deck check · {heading}", _HEAD_MM, 6, largest=8),
        "logo": logo,
        "physical_checks": DECK_RULES[game].physical_checks,
        "paper": paper,
        "for_browser": for_browser,
        "advice": advice,
    }
    return render_to_string("decklists/sheets.html", context)


def _lines(rows: tuple[Row, ...], width: int) -> Iterator[SheetLine]:
    for pile in piles_of(rows):
        yield SheetLine(True, f"{pile.heading}: {pile.total}")
        for row in pile.rows:
            # A figure space is as wide as a digit, so the names line up.
            start = f"☐{_GAP}{row.count:\u2007>2}{_GAP}"
            end = "".join(f" · {part}" for part in (row.code, row.remark) if part)
            # A card's name is never cut. A line that names no card can be of any length.
            name = row.name if row.card_id else _shortened(row.name, width - len(start) - len(end))
            yield SheetLine(False, start + name + end)


def _blocks(lines: list[SheetLine], width: int) -> list[Block]:
    piles: list[tuple[str, list[str]]] = []
    for line in lines:
        if line.is_heading or not piles:
            piles.append((line.text if line.is_heading else "", []))
        if not line.is_heading:
            piles[-1][1].append(line.text)
    return [Block(heading, "\n".join(rows), any(len(row) > width for row in rows)) for heading, rows in piles]


def _shortened(text: str, width: int) -> str:
    return text if len(text) <= width else f"{text[: max(width, 12) - 1]}…"
