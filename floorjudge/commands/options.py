"""Options that several commands take."""

import argparse
from datetime import date, datetime


def add_date(parser: argparse.ArgumentParser) -> None:
    today = datetime.now().astimezone().date()
    summary = "the event's date (default: today)"
    parser.add_argument("--date", type=_date, default=today, metavar="YYYY-MM-DD", help=summary)


def _date(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = date.min
    if not 1996 <= day.year < 2200:
        raise argparse.ArgumentTypeError(f"{text!r} is not an event's date written as YYYY-MM-DD")
    return day
