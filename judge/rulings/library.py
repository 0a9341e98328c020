"""The rules digest: our own summaries, each tied to the sections that it rests on."""

import re
import tomllib
from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from judge.rulings.editions import NEWER_WORDS, OLDER_WORDS, Renumbering, renumberings

DIGEST = Path(__file__).parent / "digest"

_NOT_IN_A_NUMBER = re.compile(r"[^a-z0-9.]|(?<=[b-z])\.")


@dataclass(frozen=True)
class Entry:
    game: str
    id: str
    title: str
    text: str
    sources: tuple[str, ...]
    """The main one first."""
    covers: tuple[str, ...] = ()
    """Headings and sub-rules that also open this entry."""
    asked: tuple[str, ...] = ()
    """Ways that people put the question."""
    cards: tuple[str, ...] = ()
    example: str = ""
    """The name of a worked example in the replay."""
    changed_on: date = date.min
    title_before: str = ""
    """What held until the rule changed."""

    def title_on(self, day: date) -> str:
        return self.title if day >= self.changed_on else self.title_before


@dataclass(frozen=True)
class Citation:
    id: str
    name: str
    """As the edition that was summarised numbers it."""
    document: str
    edition: str
    url: str
    caution: str
    renumbering: Renumbering | None

    @property
    def label(self) -> str:
        return f"{self.name} ({self.renumbering})" if self.renumbering else self.name


class NumberedSection(NamedTuple):
    source_id: str
    is_newer: bool
    """The number is the one that a later edition gives it."""


def _read(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        return tomllib.load(file)


@cache
def entries(game: str) -> tuple[Entry, ...]:
    tables = (table for path in sorted((DIGEST / game).glob("[!_]*.toml")) for table in _read(path)["entry"])
    return tuple(_entry(game, **table) for table in tables)


def entry_named(game: str, entry_id: str) -> Entry:
    return next(entry for entry in entries(game) if entry.id == entry_id)


def _entry(game: str, **table: Any) -> Entry:
    table.update({name: tuple(each) for name, each in table.items() if isinstance(each, list)})
    return Entry(game, **table)


@cache
def synonyms(game: str) -> list[list[str]]:
    """A game's own group takes in any everyday group that shares a word with it."""
    groups = list(_read(DIGEST / game / "_synonyms.toml")["groups"])
    for everyday in _read(DIGEST / "synonyms.toml")["groups"]:
        if own := next((group for group in groups if set(group) & set(everyday)), None):
            own += [word for word in everyday if word not in own]
        else:
            groups.append(everyday)
    return groups


@cache
def documents() -> dict[str, Any]:
    return _read(DIGEST / "documents.toml")


def number_key(text: str) -> str:
    """`Q&A 17`, `qa17` and `qa #17.` come out the same."""
    return _NOT_IN_A_NUMBER.sub("", text.lower()).strip(".")


def number_keys(source_id: str) -> set[str]:
    """Every way of asking for this section by its number."""
    document_id, _, section = source_id.rpartition(":")
    document = documents()[document_id]
    names = ["", "rule", "section", document["cite"].format(section=""), *document.get("short", [])]
    numbers = [name + section for name in names] if section[-1].isdigit() else []
    return {number_key(text) for text in [source_id, *numbers]}


@cache
def sections_by_number(game: str) -> dict[str, list[NumberedSection]]:
    """What each number may mean, in the older edition first. Naming a month beside it picks the edition."""
    found = defaultdict(list)
    in_order = sorted(_by_source(game), key=lambda source: list(documents()).index(source.rpartition(":")[0]))
    for source_id in in_order:
        keys = number_keys(source_id)
        if source_id in renumberings():
            keys |= _dated(keys, OLDER_WORDS)
        for key in keys:
            found[key].append(NumberedSection(source_id, is_newer=False))
    for source_id in in_order:
        if (moved := renumberings().get(source_id)) and moved.number:
            as_an_id = f"{source_id.rpartition(':')[0]}:{moved.number}"
            keys = number_keys(as_an_id) - {number_key(as_an_id)}
            for key in keys | _dated(keys, NEWER_WORDS):
                found[key].append(NumberedSection(source_id, is_newer=True))
    return dict(found)


def _dated(keys: set[str], months: tuple[str, ...]) -> set[str]:
    return {dated for key in keys for month in months for dated in (month + key, key + month)}


@cache
def entries_by_number(game: str) -> dict[str, list[Entry]]:
    """Where a number has two meanings they take turns, so that neither crowds the other out."""
    found = {}
    for key, sections in sections_by_number(game).items():
        older, newer = (
            [
                entry
                for each in sections
                if each.is_newer is is_newer
                for entry in entries_citing(each.source_id)
            ]
            for is_newer in (False, True)
        )
        found[key] = list(dict.fromkeys(filter(None, chain.from_iterable(zip_longest(older, newer)))))
    return found


def citation(source_id: str) -> Citation | None:
    """None where the id points into no known document."""
    document_id, _, section = source_id.rpartition(":")
    document = documents().get(document_id)
    if document is None:
        return None
    words = (
        section
        if section[:1].isdigit() or section[1:2] == "."
        else section.replace(".", ", ").replace("-", " ")
    )
    label, url = document["cite"].format(section=words), document["url"].format(section=section)
    caution, moved = document.get("caution", ""), renumberings().get(source_id)
    return Citation(source_id, label, document["title"], document["edition"], url, caution, moved)


def entries_citing(source_id: str) -> list[Entry]:
    """Those that rest mainly on this section come first."""
    return _by_source(source_id.partition(":")[0]).get(source_id, []) if citation(source_id) else []


@cache
def _by_source(game: str) -> dict[str, list[Entry]]:
    ranked = defaultdict(list)
    for entry in entries(game):
        for position, source_id in enumerate(dict.fromkeys([*entry.sources, *entry.covers])):
            ranked[source_id].append((position, entry))
    return {
        source: [entry for _, entry in sorted(found, key=lambda pair: pair[0])]
        for source, found in ranked.items()
    }
