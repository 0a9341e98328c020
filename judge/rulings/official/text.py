"""Official documents as plain values, and the tidying that text taken from a PDF needs."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

_PAGE_MARK = re.compile(r"\[\[page \d+\]\]")
_LIST_MARK = re.compile(r"[•◆・*]|\(?(\d{1,2}|[a-z]|[ivx]+)[.)]( |$)")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
_FULL_LINE = 70
_LONGEST_PARAGRAPH_LINE = 160


@dataclass(frozen=True)
class Section:
    anchor: str
    """Unique within its document: the section's number, where it has one."""
    source: str
    """The source id that it is the wording of; empty where none points here."""
    heading: str
    text: str


@dataclass(frozen=True)
class Document:
    key: str
    game: str
    title: str
    edition: str
    sections: tuple[Section, ...]
    holds_rulings: bool = False
    """Rulings arrive a page at a time, so they add to what is stored, where a rulebook replaces it."""
    language: str = "en"


def body_lines(text: str) -> list[str]:
    """Without ligatures, blank lines, page marks, or the page number that follows a mark."""
    lines = [tidied for line in text.translate(_LIGATURES).splitlines() if (tidied := " ".join(line.split()))]
    return [
        line
        for before, line in zip(["", *lines], lines, strict=False)
        if not _PAGE_MARK.fullmatch(line) and not (line.isdigit() and _PAGE_MARK.fullmatch(before))
    ]


def paragraphs(lines: Iterable[str]) -> str:
    """Joins the lines that were broken only to fit the page. Gives one paragraph or list item a line."""
    parts, before = [], ""
    for line in lines:
        was_wrapped = _FULL_LINE <= len(before) <= _LONGEST_PARAGRAPH_LINE and not before.endswith((".", ":"))
        carries_on = not _LIST_MARK.match(line) and (was_wrapped or line[0].islower())
        parts += [" " if carries_on or _LIST_MARK.fullmatch(before) else "\n", line]
        before = line
    return "".join(parts).strip()
