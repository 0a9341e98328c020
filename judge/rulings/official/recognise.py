"""Telling official documents apart by what they say."""

import re
from collections.abc import Callable, Sequence
from datetime import date

from judge.rulings.library import documents
from judge.rulings.official.numbered import numbered_sections
from judge.rulings.official.questions import compendium_rulings, palworld_questions
from judge.rulings.official.text import Document, Section, body_lines
from judge.rulings.official.topics import advanced_sections, rulebook_sections

_TITLE_LINES = 8
_FEWEST_SECTIONS = 3
_MONTHS = [f"{date(2000, month, 1):%B}" for month in range(1, 13)]
_MONTH = f"(?P<month>{'|'.join(_MONTHS)})"
_DATES = [
    re.compile(rf"{_MONTH} (?P<day>\d\d?)(?:st|nd|rd|th)?, (?P<year>20\d\d)"),
    re.compile(rf"(?P<day>\d\d?) {_MONTH} (?P<year>20\d\d)"),
]
_VERSION = re.compile(r"\bver\.? ?(\d+(?:\.\d+)+)", re.IGNORECASE)
_PENALTY_GUIDE_STARTS = re.compile(r"P\d[\d.]* [A-Z].*|(?:Part \w+\W+)?Penalty Guide(?:lines)?")

Reader = Callable[[Sequence[str]], list[Document]]


def recognise(text: str) -> list[Document]:
    """Empty where the text is no official document. One file can hold two."""
    if rulings := palworld_questions(text) or compendium_rulings(text):
        return [rulings]
    lines = body_lines(text.replace("\0", ""))
    opening = " ".join(lines[:_TITLE_LINES])
    for title, read in _READERS.items():
        if re.match(rf"[\d\W]{{0,8}}{title}", opening, re.IGNORECASE):
            return [document for document in read(lines) if len(document.sections) >= _FEWEST_SECTIONS]
    return []


def _edition(lines: Sequence[str]) -> str:
    """In the form that the digest gives its editions, so that the two can be compared."""
    opening = " ".join(lines[:_TITLE_LINES])
    parts = _VERSION.findall(opening)[:1]
    if found := next((match for pattern in _DATES if (match := pattern.search(opening))), None):
        parts.append(f"{int(found['day'])} {found['month'].title()} {found['year']}")
    return ", ".join(parts)


def _numbered(document_id: str, lines: Sequence[str], edition: str) -> Document:
    game, title = document_id.partition(":")[0], documents()[document_id]["title"]
    if "Changelog" in lines[len(lines) // 2 :]:
        lines = lines[: lines.index("Changelog", len(lines) // 2)]
    return Document(
        document_id.replace(":", "-"), game, title, edition, numbered_sections(lines, document_id)
    )


def _one_numbered(document_id: str) -> Reader:
    return lambda lines: [_numbered(document_id, lines, _edition(lines))]


def _floor_rules(lines: Sequence[str]) -> list[Document]:
    """The Penalty Guide follows the floor rules in one file, and starts its numbers again."""
    marks = [at for at, line in enumerate(lines) if _PENALTY_GUIDE_STARTS.fullmatch(line)]
    prefixed = [at for at in marks if lines[at][1].isdigit()]
    split = prefixed[0] if prefixed else max(marks, default=len(lines))
    parts = {"palworld:floor": lines[:split], "palworld:penalty": lines[split:]}
    return [_numbered(document_id, part, _edition(lines)) for document_id, part in parts.items()]


def _by_topic(key: str, title: str, split: Callable[[Sequence[str]], tuple[Section, ...]]) -> Reader:
    return lambda lines: [Document(key, "pokemon", title, _edition(lines), split(lines))]


_READERS: dict[str, Reader] = {
    "Palworld Official Card Game Comprehensive Rules": _one_numbered("palworld:cr"),
    r"Bushiroad (\w+ ){0,3}Floor Rules": _floor_rules,
    "Play! Pok.mon Penalty Guidelines": _one_numbered("pokemon:penalty"),
    "(Play! )?(Pok.mon )?TCG Tournament Handbook": _one_numbered("pokemon:tcg"),
    "Play! Pok.mon Tournament Rules Handbook": _one_numbered("pokemon:tournament"),
    "Pok.mon Trading Card Game Rules": _by_topic(
        "pokemon-rulebook", "Pokémon TCG Rulebook", rulebook_sections
    ),
    "Pok.mon Card Game Advanced Players. Rulebook": _by_topic(
        "pokemon-advanced", "Pokémon Advanced Players’ Rulebook", advanced_sections
    ),
}
