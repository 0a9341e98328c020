"""Dates inside plain Python's messages."""

from datetime import date

from foundation.languages.marking import say, term

_MONTHS = (
    term("in a date", "January"),
    term("in a date", "February"),
    term("in a date", "March"),
    term("in a date", "April"),
    term("in a date", "May"),
    term("in a date", "June"),
    term("in a date", "July"),
    term("in a date", "August"),
    term("in a date", "September"),
    term("in a date", "October"),
    term("in a date", "November"),
    term("in a date", "December"),
)


def spoken_date(day: date) -> str:
    return say("{day} {month} {year}", day=day.day, month=_MONTHS[day.month - 1], year=day.year)
