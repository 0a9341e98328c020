"""Reads a decklist and judges it. Plain Python: a text, terms and cards in, a report out."""

from decklists.checker.check import Checker, check_list, checker_for
from decklists.checker.game import Terms
from decklists.checker.report import Finding, Report, Row, Severity, Verdict

__all__ = ["Checker", "Finding", "Report", "Row", "Severity", "Terms", "Verdict", "check_list", "checker_for"]
