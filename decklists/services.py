"""Storing lists and their verdicts. Callers check permission, hold the transaction and write the audit."""

from dataclasses import replace
from datetime import date
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db.models import Max
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from cards.live import current_cards
from decklists.checker import Checker, Finding, Report, Severity, Terms, checker_for
from decklists.checker.files import UnreadableListError, refuse_oversized
from decklists.checker.report import UNREADABLE_CODES
from decklists.models import Acceptance, Decklist, ListCheck, ListStatus, ListVersion
from foundation.accounts.models import User
from foundation.languages.marking import say, sentences
from foundation.languages.showing import said


def current_checker(terms: Terms) -> Checker:
    return checker_for(terms, current_cards(terms.game))


def validate_list_text(text: str) -> None:
    try:
        refuse_oversized(text)
    except UnreadableListError as error:
        raise ValidationError(said(error.message)) from None


def add_version(
    decklist: Decklist, checker: Checker, text: str | None, actor: User | None, reason: str = ""
) -> ListCheck:
    """With no text, records a list handed in on paper. Sending the same list again adds nothing."""
    if text is not None:
        validate_list_text(text)
        if not text.strip():
            raise ValidationError(_("The list is empty."))
    latest = decklist.latest_check
    if latest and text is not None and latest.version.text == text:
        return check_again(decklist, checker)
    version = decklist.versions.create(
        number=(decklist.versions.aggregate(last=Max("number"))["last"] or 0) + 1 if latest else 1,
        text=text or "",
        on_paper=text is None,
        entered_by=actor,
        reason=reason,
    )
    return _store(decklist, _check(version, checker))


def check_again(decklist: Decklist, checker: Checker) -> ListCheck:
    """Adds a check only where something has changed, and notes a verdict that has moved."""
    before = decklist.latest_check
    if before is None:
        raise ValidationError(_("There is no list to check."))
    check = _check(before.version, checker)
    if (check.terms, check.generation, check.findings) == (before.terms, before.generation, before.findings):
        return before
    original = before.moved_from or before.verdict
    check.moved_from = original if original != check.verdict else ""
    return _store(decklist, check)


def accept_finding(decklist: Decklist, checker: Checker, key: str, judge: User, reason: str) -> ListCheck:
    check = check_again(decklist, checker)
    finding = next((each for each in check.report.findings if each.key == key and can_accept(each)), None)
    if finding is None:
        raise ValidationError(_("The list no longer has that finding."))
    decklist.acceptances.create(
        finding_key=key, finding_message=finding.message, reason=reason, accepted_by=judge
    )
    return _store(decklist, _check(check.version, checker))


def can_accept(finding: Finding) -> bool:
    return finding.severity != Severity.NOTE and finding.code not in UNREADABLE_CODES


def translatable_report(check: ListCheck) -> Report:
    """Findings are stored as plain English, so the list is checked again to learn how each was made.

    What is shown is still what was stored: one that today's checker would not give stays in English.
    """
    if not check.findings or get_language() == settings.LANGUAGE_CODE:
        return check.report
    again = _report(check.version, current_checker(_terms_of(check))).findings
    messages = {each.message: each.message for each in again}
    fixes = {fix: fix for each in again for fix in each.fixes}

    def translatable(stored: Finding) -> Finding:
        message = messages.get(stored.message, stored.message)
        return stored._replace(message=message, fixes=tuple(fixes.get(fix, fix) for fix in stored.fixes))

    return replace(check.report, findings=tuple(map(translatable, check.report.findings)))


def _report(version: ListVersion, checker: Checker) -> Report:
    report = Report(0, (), ()) if version.on_paper else checker.check(version.text)
    if any(map(can_accept, report.findings)):
        return _with_acceptances(report, list(version.decklist.acceptances.select_related("accepted_by")))
    return report


def _check(version: ListVersion, checker: Checker) -> ListCheck:
    report = _report(version, checker)
    return ListCheck(
        version=version,
        terms=_terms_as_json(checker.terms),
        generation=checker.rules.cards.generation,
        verdict=ListStatus.PAPER if version.on_paper else report.verdict.value,
        total=report.total,
        rows=[row._asdict() for row in report.rows],
        findings=[finding.as_json() for finding in report.findings],
    )


def _with_acceptances(report: Report, acceptances: list[Acceptance]) -> Report:
    accepted = {(each.finding_key, each.finding_message): each for each in acceptances}

    def settled(finding: Finding) -> Finding:
        acceptance = accepted.get((finding.key, finding.message))
        if acceptance is None:
            return finding
        message = say("Accepted by {judge}: {reason}", judge=acceptance.accepted_by, reason=acceptance.reason)
        return finding._replace(severity=Severity.NOTE, message=sentences(finding.message, message), fixes=())

    return replace(report, findings=tuple(map(settled, report.findings)))


def _store(decklist: Decklist, check: ListCheck) -> ListCheck:
    check.save()
    decklist.latest_check = check
    decklist.save(update_fields=["latest_check"])
    return check


def _terms_of(check: ListCheck) -> Terms:
    stored = check.terms
    waived, banned, sets = frozenset(stored["waived"]), tuple(stored["banned"]), frozenset(stored["sets"])
    return Terms(stored["game"], stored["format"], date.fromisoformat(stored["date"]), waived, banned, sets)


def _terms_as_json(terms: Terms) -> dict[str, Any]:
    return {
        "game": terms.game,
        "format": terms.format,
        "date": terms.date.isoformat(),
        "waived": sorted(terms.waived),
        "banned": list(terms.banned),
        "sets": sorted(terms.sets),
    }
