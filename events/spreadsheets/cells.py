"""Reading one cell: a name, an ID, a number or a year."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, timedelta

MAX_NAME_LENGTH = 80
MAX_ID_LENGTH = 20

_INVISIBLE = re.compile("[\x00-\x1f\x7f\u200b\u200e\u200f\u202a-\u202e\ufeff]")
_NOTHING = {"", "-", "–", "—", "?", "na", "n/a", "#n/a", "nan", "null", "none", "unknown"}
_WHOLE_NUMBER = re.compile(r"\+?([0-9]+|[0-9]{1,3}(?:[,.'’ ][0-9]{3})+)(?:[.,]0{1,2})?")
_SHORTENED_NUMBER = re.compile(r"[0-9](?:[.,][0-9]+e\+?|e\+)[0-9]{1,2}", re.IGNORECASE)
_YEAR = re.compile(r"(?<![0-9])(?:19|20)[0-9]{2}(?![0-9])")
_TIME_OF_DAY = re.compile(r"[T ][0-9]{1,2}:[0-9]{2}(?::[0-9.]+)?(?: ?[+-][0-9:]{4,5})?")
_DAY_ZERO = date(1899, 12, 30)


class SheetError(ValueError):
    """The file cannot be used. The message names the cause, and the row if there is one."""


def tidy_name(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub(" ", name).split()))


def name_key(name: str) -> str:
    """The same for two spellings of one name: phones curl an apostrophe that others leave straight."""
    return name.casefold().replace("’", "'").replace("‘", "'")


def read_name(cell: str) -> str:
    if len(cell) > MAX_NAME_LENGTH:
        raise SheetError(f"a name is longer than {MAX_NAME_LENGTH} characters")
    return re.sub("^'(?=[=+@-])", "", cell)  # the mark that kept it from being read as a formula


def read_id(cell: str) -> str:
    text = _plain(cell)
    if _SHORTENED_NUMBER.fullmatch(text):
        raise SheetError(f"the spreadsheet has shortened an ID to “{text[:30]}”. Format that column as text")
    text = _digits(text) or text
    if len(text) > MAX_ID_LENGTH:
        raise SheetError(f"an ID is longer than {MAX_ID_LENGTH} characters")
    return text


def read_number(cell: str, what: str, most: int) -> int | None:
    if not (text := _plain(cell)):
        return None
    # A number this small loses no digit to an exponent, as an ID does.
    digits = _digits(f"{float(text.replace(',', '.')):.2f}" if _SHORTENED_NUMBER.fullmatch(text) else text)
    if not digits or len(digits) > 9 or int(digits) > most:
        raise SheetError(f"“{text[:30]}” is not {what}: give a whole number up to {most:,}")
    return int(digits)


def read_birth_year(cell: str, this_year: int) -> int | None:
    """Only the year is kept, so it does not matter whether the day or the month comes first."""
    if not (text := _plain(cell)):
        return None
    digits = _digits(text)
    years = _years_in_number(digits) if digits else set(map(int, _YEAR.findall(_TIME_OF_DAY.sub(" ", text))))
    years = {year for year in years if 1900 <= year <= this_year}
    if len(years) != 1:
        raise SheetError(f"the year of birth in “{text[:30]}” is not clear. Write it in four digits, as 2009")
    return years.pop()


def _years_in_number(digits: str) -> set[int]:
    if len(digits) == 4:
        return {int(digits)}
    if len(digits) == 5:  # a date that lost its format: the days since 1900
        return {(_DAY_ZERO + timedelta(days=int(digits))).year}
    years = set()
    if len(digits) == 8:
        one, two, three, four = (digits[at : at + 2] for at in range(0, 8, 2))
        for year, month, day in (
            (one + two, three, four),
            (three + four, one, two),
            (three + four, two, one),
        ):
            with suppress(ValueError):
                years.add(date(int(year), int(month), int(day)).year)
    return years


def _plain(cell: str) -> str:
    """Without what spreadsheets add to keep a number as text, or write for an empty cell."""
    text = unicodedata.normalize("NFKC", cell)
    text = text[2:-1] if text.startswith('="') and text.endswith('"') else text.removeprefix("'")
    return "" if text.casefold() in _NOTHING else text


def _digits(text: str) -> str:
    found = _WHOLE_NUMBER.fullmatch(text)
    return re.sub("[^0-9]", "", found[1]) if found else ""
