"""Messages that plain Python writes in English, and that a page can put into its reader's language later.

Nothing here knows who is reading, so what is cached, compared, stored or printed is the same for everyone.
"""

from collections.abc import Iterable, Mapping
from functools import reduce
from typing import Any, Protocol

_AFTER_CONTEXT = "\x04"  # as gettext keys an entry


class Catalogue(Protocol):
    """Such as the standard library's `GNUTranslations`, or `django.utils.translation`."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, number: int, /) -> str: ...


class Message(str):
    """English text that remembers how it was made. Whatever `str` makes from it is plain English again."""

    __slots__ = ("forms", "values")  # a long replay keeps tens of thousands
    forms: tuple[str, ...]
    """The template, and its plural if it has one."""
    values: Mapping[str, Any]


def say(template: str, /, **values: object) -> Message:
    """A literal template with `{named}` places. A value that is a message is translated with it."""
    return _message(template, (template,), values)


def say_n(singular: str, plural: str, count: int, /, **values: object) -> Message:
    """The templates may use `{count}`."""
    return _message(singular if count == 1 else plural, (singular, plural), {"count": count, **values})


def sayable(text: str, /) -> str:
    """Marks a template whose places are filled in later."""
    return text


def term(context: str, word: str, /) -> Message:
    """A word whose translation depends on what it is used for, as a card's "Event" is no tournament."""
    return _message(word, (f"{context}{_AFTER_CONTEXT}{word}",), {})


def _message(english: str, forms: tuple[str, ...], values: Mapping[str, Any]) -> Message:
    message = Message(english.format_map(values))
    message.forms, message.values = forms, values
    return message


def sentences(*parts: str) -> str:
    """One after another, leaving out any that is empty."""
    said = [part for part in parts if part]
    return reduce(lambda first, then: say("{first} {then}", first=first, then=then), said) if said else ""


def commas(items: Iterable[str]) -> str:
    listed = list(items)
    return reduce(lambda most, last: say("{most}, {last}", most=most, last=last), listed) if listed else ""


def all_of(items: Iterable[str]) -> str:
    """A, B and C."""
    *most, last = list(items) or [""]
    return say("{most} and {last}", most=commas(most), last=last) if most else last


def one_of(items: Iterable[str]) -> str:
    """A, B or C."""
    *most, last = list(items) or [""]
    return say("{most} or {last}", most=commas(most), last=last) if most else last


def translate(text: str, catalogue: Catalogue) -> str:
    """Text that is not a message, such as a name, comes back as it is."""
    if not isinstance(text, Message):
        return text
    singular, *plural = text.forms
    if plural:
        template = catalogue.ngettext(singular, plural[0], text.values["count"])
    else:
        template = catalogue.gettext(singular).rpartition(_AFTER_CONTEXT)[2]
    return template.format_map({name: translate(value, catalogue) for name, value in text.values.items()})
