"""Turn untrusted bytes into XML, and read single values from it."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import date
from functools import lru_cache
from xml.etree.ElementTree import Element, ParseError, TreeBuilder
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from events.tom.records import TdfError
from foundation.text import decode

# Room for 40,000 players. A caller that takes uploads may set less.
MAX_BYTES = 100 * 2**20
# Memory follows these, not the size. An event of 40,000 players over 15 rounds has 1.9 million elements.
MAX_ELEMENTS = 2_000_000
_ELEMENTS_A_PLAYER, _ELEMENTS_A_MATCH = 25, 8
_SPARE_ELEMENTS = 100_000
# TOM's own files are eight elements deep.
MAX_DEPTH = 20
MAX_TEXT = 500
# The parser keeps every name that it meets, and reads all of a tag before we see any of it.
MAX_NAMES = 1000
MAX_TAG_LENGTH = 50_000

_LONG_TAG = re.compile(f"<[^<]{{{MAX_TAG_LENGTH}}}")
_TOM_DATE = re.compile(r"(?P<month>[0-9]{1,2})/(?P<day>[0-9]{1,2})/(?P<year>[0-9]{4})")
_ISO_DATE = re.compile(r"(?P<year>[0-9]{4})-(?P<month>[0-9]{2})-(?P<day>[0-9]{2})")
_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,9}")


class _SharingBuilder(TreeBuilder):
    """Keeps one copy of each indent, ID and time. Their repeats would be two fifths of the tree."""

    def __init__(self) -> None:
        super().__init__()
        self._shared = lru_cache(maxsize=2**16)(str)
        self._names: set[str] = set()
        self._depth = 0

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        self._names.update((tag, *attrs))
        self._depth += 1
        if len(self._names) > MAX_NAMES:
            raise TdfError(
                f"This is not a TOM file: it has over {MAX_NAMES:,} kinds of element or attribute."
            )
        if self._depth > MAX_DEPTH:
            raise TdfError(f"This is not a TOM file: its elements are nested more than {MAX_DEPTH} deep.")
        return super().start(tag, {name: self._shared(value) for name, value in attrs.items()})

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(tag)

    def data(self, data: str, /) -> None:
        super().data(self._shared(data))


def parse_document(data: bytes, max_bytes: int) -> Element:
    if len(data) > max_bytes:
        raise TdfError(f"The file is larger than the limit of {max_bytes / 2**20:.3g} MB.")
    # Decoded here because an editor that saves in another encoding leaves the declaration saying UTF-8.
    text = decode(data).strip("\ufeff\x00\x1a \t\r\n")
    if not text:
        raise TdfError("The file is empty.")
    if not text.startswith("<"):
        raise TdfError("This is not a TOM file: it is not XML. Choose the .tdf file that TOM saved.")
    _refuse_too_many_elements(text)
    parser = DefusedXMLParser(target=_SharingBuilder(), forbid_dtd=True)
    try:
        parser.feed(text)
        root: Element = parser.close()
    except DefusedXmlException:
        raise TdfError("This is not a TOM file: it has a DOCTYPE, which TOM never writes in one.") from None
    except ParseError as error:
        raise TdfError(
            f"The file is damaged or cut short at line {error.position[0]} ({ErrorString(error.code)}). "
            "Save it again in TOM."
        ) from None
    if root.tag != "tournament":
        raise TdfError(f"This is not a TOM file: it starts with <{root.tag[:40]}>, not <tournament>.")
    return root


def _refuse_too_many_elements(text: str) -> None:
    """Before parsing. Nearly all of a TOM file is its players and its matches."""
    needed = _ELEMENTS_A_PLAYER * text.count("</firstname>") + _ELEMENTS_A_MATCH * text.count("</match>")
    found = max(text.count("<") - text.count("</"), text.count("="))
    if found > MAX_ELEMENTS:
        raise TdfError(f"The file has more than {MAX_ELEMENTS:,} elements or attributes, which is the limit.")
    if found > needed + _SPARE_ELEMENTS:
        raise TdfError("This is not a TOM file: most of its elements or attributes are not TOM's.")
    if _LONG_TAG.search(text):
        raise TdfError(
            f"This is not a TOM file: one of its elements is over {MAX_TAG_LENGTH:,} characters long."
        )


def split_path(path: str) -> tuple[str, str]:
    """`data/name` is an element's text; `data/organizer@name` and `@type` are attributes."""
    elements, _, attribute = path.partition("@")
    return elements, attribute


class Values:
    """Reads the values under one element. `owner` says whose they are in an error."""

    def __init__(self, element: Element, owner: str) -> None:
        self.element = element
        self.owner = owner

    def text(self, path: str) -> str:
        elements, attribute = split_path(path)
        found = self.element.find(elements) if elements else self.element
        value = None if found is None else found.get(attribute) if attribute else found.text
        value = (value or "").strip()
        if len(value) > MAX_TEXT:
            raise TdfError(f"{self.owner} has a value for {_name(path)} of over {MAX_TEXT} characters.")
        return value

    def required_text(self, path: str) -> str:
        value = self.text(path)
        if not value:
            raise TdfError(f"{self.owner} has no {_name(path)}.")
        return value

    def number(self, path: str) -> int | None:
        return self.required_number(path) if self.text(path) else None

    def required_number(self, path: str) -> int:
        value = self.required_text(path)
        if not _WHOLE_NUMBER.fullmatch(value):
            raise self.invalid(path, "is not a whole number")
        return int(value)

    def code(self, path: str, known: Collection[int]) -> int:
        value = self.required_number(path)
        if value not in known:
            raise self.invalid(path, "is not a code that we know")
        return value

    def flag(self, path: str) -> bool:
        return self.text(path).lower() == "true"

    def day(self, path: str) -> date:
        value = self.required_text(path)
        found = _TOM_DATE.fullmatch(value) or _ISO_DATE.fullmatch(value)
        if found:
            with suppress(ValueError):
                return date(int(found["year"]), int(found["month"]), int(found["day"]))
        raise self.invalid(path, "is not a date written month/day/year")

    def invalid(self, path: str, fault: str) -> TdfError:
        return TdfError(f"{self.owner} has '{self.text(path)[:40]}' for {_name(path)}, which {fault}.")


def _name(path: str) -> str:
    return path.replace("@", " ").replace("/", " ").strip()
