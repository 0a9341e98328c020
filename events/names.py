"""How much of a name the public may see."""

import re

ADULT_AGE = 18

# Such as an ID or a date of birth that was pasted beside the name.
_NUMBER = re.compile(r"(?<!\w)[A-Za-z]?\d[\d/.-]{2,}\d(?!\w)")
# Japanese, Chinese and Korean names are written family name first, often with no space.
_UNSPACED = re.compile(r"[\u3400-\u9fff\uf900-\ufaff\uac00-\ud7a3\U00020000-\U0003ffff].{2,}")
_DOTS_BETWEEN_WORDS = str.maketrans("・･·", "   ")


def public_name(name: str, birth_year: int | None, namesake: int, event_year: int) -> str:
    short = short_name(name, birth_year, event_year)
    return short if namesake == 1 else f"{short} ({namesake})"


def short_name(name: str, birth_year: int | None, event_year: int) -> str:
    """First name and initial, unless the year of birth shows that the player is an adult."""
    is_adult = birth_year and event_year - birth_year > ADULT_AGE
    return without_numbers(name) if is_adult else abbreviated(name)


def without_numbers(name: str) -> str:
    """A name that is nothing but a number keeps its last three characters, so that its owner can find it."""
    if not _NUMBER.search(name):
        return name
    words = [word for word in _NUMBER.sub(" ", name).split() if any(map(str.isalnum, word))]
    return " ".join(words).strip(" ,;") or f"…{name[-3:]}"


def abbreviated(name: str) -> str:
    """First name and initial, or the first two characters of a name that is written without spaces."""
    name = without_numbers(name)
    family, comma, given = name.partition(",")
    in_order = " ".join([given, *family.split()[:1]]) if comma and given.strip() else name
    words = in_order.translate(_DOTS_BETWEEN_WORDS).split() or [name]
    first = f"{words[0][:2]}…" if _UNSPACED.fullmatch(words[0]) else words[0]
    return f"{first} {words[-1][0]}." if len(words) > 1 else first
