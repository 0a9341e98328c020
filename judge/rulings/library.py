"""The rules digest: our own summaries, each tied to the sections that it rests on."""

import tomllib
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

DIGEST = Path(__file__).parent / "digest"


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


@dataclass(frozen=True)
class Citation:
    id: str
    label: str
    document: str
    edition: str
    url: str


def _read(path: Path) -> dict[str, Any]:
    with path.open("rb") as file:
        return tomllib.load(file)


@cache
def entries(game: str) -> tuple[Entry, ...]:
    tables = (table for path in sorted((DIGEST / game).glob("[!_]*.toml")) for table in _read(path)["entry"])
    return tuple(_entry(game, **table) for table in tables)


def _entry(game: str, id: str, title: str, text: str, **lists: list[str]) -> Entry:
    return Entry(game, id, title, text, **{name: tuple(items) for name, items in lists.items()})


@cache
def synonyms(game: str) -> list[list[str]]:
    return list(_read(DIGEST / game / "_synonyms.toml")["groups"])


@cache
def documents() -> dict[str, Any]:
    return _read(DIGEST / "documents.toml")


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
    return Citation(source_id, label, document["title"], document["edition"], url)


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
