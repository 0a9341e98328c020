"""Cross-references in official text."""

import re
from collections.abc import Iterator

from judge.rulings.library import documents, entries_citing

_REFERENCE = re.compile(
    r"(?<![\w.])(?P<number>\d\d?(?:\.\d\d?)+|(?<=[Ss]ection )\d\d?)(?![\w%]|\.\d)"
    r"(?=(?: \([^)]*\))?(?P<elsewhere> (?:of|in) the [A-Z][^.,;]*)?)"
)


def split_at_references(text: str, source_id: str) -> Iterator[tuple[str, str]]:
    """The text in pieces, each with the source id that it refers to, if any."""
    done = 0
    for match in _REFERENCE.finditer(text):
        document_id = _named(match["elsewhere"]) if match["elsewhere"] else source_id.rpartition(":")[0]
        if entries_citing(target := f"{document_id}:{match['number']}"):
            yield text[done : match.start()], ""
            yield match["number"], target
            done = match.end()
    yield text[done:], ""


def _named(words: str) -> str:
    titles = {key: each["title"].removeprefix("Play! Pokémon ") for key, each in documents().items()}
    return next((key for key, title in titles.items() if title in words), "")
