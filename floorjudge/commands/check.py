"""`floorjudge check`"""

import argparse
import gc
import sys
from pathlib import Path
from typing import Any

from cards.catalogue.games import GAME_NAMES
from decklists.checker import Checker, Report, Terms, Verdict, checker_for
from decklists.checker.files import MAX_BYTES, UnreadableListError, text_of_file
from decklists.checker.games import DECK_RULES, default_format
from floorjudge.commands import installed_cards, print_json
from floorjudge.commands.options import add_date
from floorjudge.runtime.usage import UsageError

# The catalogue is tens of thousands of objects and no garbage, so collecting as it loads only wastes time.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
# In order of precedence.
_EXIT_CODES = {Verdict.UNREADABLE: 2, Verdict.ILLEGAL: 1, Verdict.UNVERIFIED: 3, Verdict.LEGAL: 0}


def configure(parser: argparse.ArgumentParser) -> None:
    formats = "; ".join(f"{game}: {', '.join(rules.formats)}" for game, rules in DECK_RULES.items())
    parser.add_argument("--game", required=True, choices=GAME_NAMES)
    parser.add_argument("--format", help=f"the first is the default ({formats})")
    add_date(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.add_argument("files", nargs="+", metavar="FILE", help="a list, or - for standard input")


def run(args: argparse.Namespace) -> int:
    formats = DECK_RULES[args.game].formats
    format_ = args.format or default_format(args.game)
    if format_ not in formats:
        raise UsageError(f"{GAME_NAMES[args.game]} has no format {format_!r}. Use {', '.join(formats)}.")
    terms = Terms(args.game, format_, args.date)
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    checker = checker_for(terms, installed_cards(args.game))
    verdicts = set()
    for name in args.files:
        report = _check_file(checker, name)
        verdicts.add(report.verdict)
        if report.verdict == Verdict.UNREADABLE:
            print(f"floorjudge check: {name}: {report.findings[0].message}", file=sys.stderr)
        if args.json:
            print_json({"file": name, **_as_json(report)})
        else:
            _print_report(name, report)
    return next(code for verdict, code in _EXIT_CODES.items() if verdict in verdicts)


def _check_file(checker: Checker, name: str) -> Report:
    try:
        if name == "-":
            return checker.check(text_of_file(sys.stdin.buffer.read(MAX_BYTES + 1)))
        with Path(name).open("rb") as file:
            return checker.check(text_of_file(file.read(MAX_BYTES + 1)))
    except OSError as error:
        return checker.unreadable(f"The file cannot be opened: {error.strerror}.")
    except UnreadableListError as error:
        return checker.unreadable(str(error))


def _as_json(report: Report) -> dict[str, Any]:
    return {
        "verdict": report.verdict,
        "total": report.total,
        "cards": [{"count": r.count, "name": r.name, "set": r.set, "number": r.number} for r in report.rows],
        "findings": [finding.as_json() for finding in report.findings],
    }


def _print_report(name: str, report: Report) -> None:
    if report.verdict == Verdict.UNREADABLE:
        print(f"{name}: unreadable")
        return
    print(f"{name}: {report.verdict}, {report.total} cards")
    for finding in report.findings:
        place = f"line {finding.line}: " if finding.line else ""
        print(f"  {finding.severity}: {place}{finding.message} [{finding.source}]")
        for fix in finding.fixes[:3]:
            print(f"    did you mean: {fix.text}")
