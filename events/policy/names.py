"""How much of a name the public may see. One that is not understood shows only its first letters."""

import re
import unicodedata

ADULT_AGE = 18
ERASED = "(erased)"

# An ID, a date of birth or an email address that was pasted beside the name.
_DETAIL = re.compile(r"(?<![^\s,;(<\[])[^\s,;@]+@[^\s,;]+|(?<!\w)[A-Za-z]?\d[\d/.-]{2,}\d(?!\w)")
_ASIDE = re.compile(r"[(\[（【“\"].*?[)\]）】”\"]")
_PUNCTUATION = str.maketrans("・･·，、", "   ,,")
# Japanese, Chinese and Korean: family name first, often with no space, and a character can be a whole name.
_EAST_ASIAN = re.compile(
    r"[\u1100-\u11ff\u3005\u3040-\u9fff\uac00-\ud7a3\uf900-\ufaff\uff66-\uffdc\U00020000-\U0003ffff]"
)
_EAST_ASIAN_INITIAL = re.compile(f"( {_EAST_ASIAN.pattern})…")
_SLAVIC_FAMILY_NAME = re.compile(r"\w{3,}(?:[оеё]ва?|ск(?:ий|ая)|енко)", re.IGNORECASE)
_PATRONYMIC = re.compile(r"\w+(?:вич|вна)", re.IGNORECASE)
_LETTERS_SHOWN = 2
# A longer word that stands alone may be two names run together, and a shorter one may be without capitals.
_LONGEST_GIVEN_NAME = 8
_TOO_SHORT_FOR_TWO_NAMES = 4


def public_name(name: str, birth_year: int | None, namesake: int, event_year: int) -> str:
    short = short_name(name, birth_year, event_year)
    return short if namesake == 1 else f"{short} ({namesake})"


def short_name(name: str, birth_year: int | None, event_year: int) -> str:
    """First name and initial, unless the year of birth shows that the player is an adult."""
    if is_adult(birth_year, event_year) or name == ERASED:
        return _without_details(name) or _hint(name)
    return abbreviated(name)


def is_adult(birth_year: int | None, event_year: int) -> bool:
    return bool(birth_year and event_year - birth_year > ADULT_AGE)


def abbreviated(name: str) -> str:
    words = _given_name_first(_ASIDE.sub(" ", _without_details(name)).translate(_PUNCTUATION))
    if not words:
        return _hint(name)
    first, *others = words
    has_family_name = any(letter.isalpha() for word in others for letter in word)
    if _EAST_ASIAN.search(first):
        if not others or len(others[-1]) == 1:
            return _hint("".join(words))
        shown = first if len(first) <= _LETTERS_SHOWN else _hint(first)
    else:
        is_understood = _is_a_name(first) if has_family_name else _is_one_given_name(first)
        shown = first if is_understood else _hint(first)
    if not others:
        return shown
    initial = next(filter(str.isalnum, others[-1]))
    return f"{shown} {initial}{'…' if _EAST_ASIAN.match(initial) else '.'}"


def with_full_stop(short: str) -> str:
    """For searches, to which an initial is the same whichever mark follows it."""
    return _EAST_ASIAN_INITIAL.sub(r"\1.", short)


def _without_details(name: str) -> str:
    if not _DETAIL.search(name):
        return name
    return " ".join(_words(_DETAIL.sub(" ", name))).strip(" ,;")


def _words(text: str) -> list[str]:
    return [word for word in text.split() if any(map(str.isalnum, word))]


def _given_name_first(name: str) -> list[str]:
    family, given = (_words(part) for part in [*name.split(","), ""][:2])
    if given:
        return [*given, *family[:1]]
    words = family
    in_capitals = [
        word.isupper() and sum(map(str.isalpha, word)) > 1 and not word[-1].isdigit() for word in words
    ]
    if any(in_capitals[:-1]) and not in_capitals[-1] and words[-1][0].isupper():
        family_name = words[in_capitals.index(True)]
        given_name = words[len(words) - in_capitals[::-1].index(True)]
        may_be_initials = "." in family_name[:-1] or sum(map(str.isalpha, family_name)) == 2
        if in_capitals[0] and may_be_initials and sum(in_capitals) == 1:  # "NG Tom", or "TJ Keller"
            return [f"{family_name[0]}.", words[-1]]
        if in_capitals[0] or words[0].islower():
            return [given_name, family_name]
    if len(words) > 1 and (
        _SLAVIC_FAMILY_NAME.fullmatch(words[0]) or (len(words) == 3 and _PATRONYMIC.fullmatch(words[2]))
    ):
        return [words[1], words[0]]
    return words


def _is_a_name(word: str) -> bool:
    """Unlike a handle, which joins names with a sign, a capital or a year."""
    parts = re.split("[-'’‘]", re.sub(r"(?:\d{1,3}|\.)$", "", word))
    return all(
        all(unicodedata.category(letter)[0] in "LM" for letter in part)
        and (part.isupper() or not any(map(str.isupper, part[3:])))
        for part in parts
    )


def _is_one_given_name(word: str) -> bool:
    if len(word) <= _TOO_SHORT_FOR_TWO_NAMES:
        return word.isalnum()
    letters = unicodedata.normalize("NFC", word)
    return letters.isalpha() and letters.istitle() and len(letters) <= _LONGEST_GIVEN_NAME


def _hint(name: str) -> str:
    """Enough for its owner to find it, and never more than half: the first letters, or a number's end."""
    letters = re.search(r"[^\W\d_]{2,}", name) or re.search(r"[^\W\d_](?!\d)", name)
    if letters:
        return f"{letters[0][: max(1, min(_LETTERS_SHOWN, len(name) // 2))]}…"
    return f"…{name[-3:]}" if len(name) > _TOO_SHORT_FOR_TWO_NAMES else name
