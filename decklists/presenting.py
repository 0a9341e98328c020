"""A report, arranged for a page."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby
from typing import NamedTuple

from cards.catalogue.card import Card
from cards.catalogue.terms import card_term
from cards.search import find_cards
from decklists.building import CountedLine, PileKey, counted_lines
from decklists.checker import Checker, Finding, Report, Row, Terms
from decklists.checker.files import LINE_BREAK, MAX_LINE_LENGTH
from decklists.models import ListCheck, ListStatus
from decklists.services import current_checker, translatable_report
from foundation.languages.showing import said, stays_in_english

_MOST_SUGGESTIONS = 12
_MOST_PROBLEM_LINES = 100


class Pile(NamedTuple):
    heading: str
    total: int
    rows: list[Row]


class ProblemLine(NamedTuple):
    number: int | None
    text: str
    findings: list[Finding]


class Suggestion(NamedTuple):
    card: Card
    line: str
    playable: bool


@dataclass(frozen=True)
class ShownReport:
    game: str
    verdict: ListStatus
    total: int
    problems: list[ProblemLine]
    problems_left_out: int
    piles: list[Pile]
    only_in_english: frozenset[str]
    """The messages of stored findings that can no longer be translated."""
    counted_lines: Callable[[], dict[PileKey, CountedLine]] = dict
    """Worked out only where the list can be edited."""

    @property
    def can_be_fetched(self) -> bool:
        """The text was a deck's code, which is then the finding's subject."""
        return self.verdict == ListStatus.UNREADABLE and any(
            each.findings[0].subject for each in self.problems
        )


def piles_of(rows: tuple[Row, ...]) -> list[Pile]:
    groups = [(heading, list(pile)) for heading, pile in groupby(rows, key=lambda row: row.group)]
    return [Pile(said(card_term(heading)), sum(row.count for row in pile), pile) for heading, pile in groups]


def show_report(game: str, text: str, report: Report, verdict: str = "") -> ShownReport:
    lines = LINE_BREAK.split(text)
    by_line = defaultdict(list)
    for finding in report.findings:
        by_line[finding.line].append(_said(finding))
    problems = [
        ProblemLine(number, lines[number - 1].strip()[:MAX_LINE_LENGTH] if number else "", findings)
        for number, findings in by_line.items()
    ]
    return ShownReport(
        game,
        ListStatus(verdict or report.verdict),
        report.total,
        problems[:_MOST_PROBLEM_LINES],
        len(problems[_MOST_PROBLEM_LINES:]),
        piles_of(report.rows),
        frozenset(each.message for each in report.findings if stays_in_english(each.message)),
    )


def _said(finding: Finding) -> Finding:
    fixes = tuple(fix._replace(label=said(fix.label)) for fix in finding.fixes)
    return finding._replace(message=said(finding.message), fixes=fixes)


def show_check(check: ListCheck) -> ShownReport:
    # Bans and waivers have no say in which card a line names.
    terms = Terms(check.terms["game"], check.terms["format"], date.fromisoformat(check.terms["date"]))
    text, report = check.version.text, translatable_report(check)
    shown = show_report(terms.game, text, report, check.verdict)
    return replace(shown, counted_lines=lambda: counted_lines(current_checker(terms), text, report.rows))


def suggest_cards(checker: Checker, query: str) -> list[Suggestion]:
    """For building a list on the page: cards that the event allows come first."""
    found = find_cards(checker.rules.cards, query)
    suggestions = [Suggestion(c, checker.rules.written(c), not checker.card_problem(c, False)) for c in found]
    return sorted(suggestions, key=lambda suggestion: not suggestion.playable)[:_MOST_SUGGESTIONS]
