"""The library as one file that needs no connection. It holds nothing about any event or person."""

import base64
import hashlib
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.utils import translation

from cards.catalogue.card import Card
from cards.catalogue.games import GAME_NAMES
from cards.catalogue.index import CardIndex
from cards.live import current_cards
from judge.rulings.library import citation, entries, entries_by_number
from judge.rulings.lookup import MAX_QUERY_LENGTH, RULE_NUMBER, digest_index
from judge.rulings.official.finding import LONGEST_OPEN_QUOTATION, MOST_UNCITED, OfficialText, official_text

_STYLES = ("site.css", "floor.css")
_SCRIPTS = ("offline-search.js", "offline-page.js")


class LibraryFile(NamedTuple):
    html: str
    version: str
    policy: str
    """Its Content-Security-Policy, which lets in its own script and styles and nothing else."""


def library_file() -> LibraryFile:
    shelves = tuple((game, current_cards(game), official_text(game)) for game in GAME_NAMES)
    return _built(shelves, translation.get_language())


def static_text(name: str) -> str:
    return Path(str(finders.find(f"floorjudge/{name}"))).read_text(encoding="utf-8")


@lru_cache(maxsize=1)
def _built(shelves: tuple[tuple[str, CardIndex[Card], OfficialText], ...], language: str) -> LibraryFile:
    styles, scripts = ("\n".join(map(static_text, names)) for names in (_STYLES, _SCRIPTS))
    policy = (
        f"default-src 'none'; script-src {_hash_of(scripts)}; style-src {_hash_of(styles)}; "
        "img-src data:; base-uri 'none'; form-action 'self'"
    )
    context = {
        "games": GAME_NAMES,
        "policy": policy,
        "library": {
            "games": {game: _exported(game, cards, official) for game, cards, official in shelves},
            "ruleNumber": RULE_NUMBER.pattern,
            "longestQuery": MAX_QUERY_LENGTH,
            "mostUncited": MOST_UNCITED,
            "longestOpenQuotation": LONGEST_OPEN_QUOTATION,
        },
        "styles": styles,
        "scripts": scripts,
    }
    html = render_to_string(
        "rulings/offline.html", context
    )  # with no request, so no one's details can get in
    return LibraryFile(html, hashlib.sha256(html.encode()).hexdigest()[:20], policy)


def _hash_of(inline: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


def _exported(game: str, cards: CardIndex[Card], official: OfficialText) -> dict[str, Any]:
    positions = {entry: position for position, entry in enumerate(entries(game))}
    cited = sorted({source for entry in positions for source in entry.sources})
    return {
        "name": GAME_NAMES[game],
        "labels": {
            source: f"{each.label} ({each.edition})" for source in cited if (each := citation(source))
        },
        "digest": {
            "passages": [
                {
                    "title": entry.title,
                    "text": entry.text,
                    "sources": entry.sources,
                    "covers": entry.covers,
                    "wording": official.wording(entry),
                }
                for entry in positions
            ],
            "numbers": {
                key: [positions[each] for each in found] for key, found in entries_by_number(game).items()
            },
            "index": digest_index(game, cards).exported(),
        },
        "official": {
            "passages": [
                {"title": str(each), "text": each.text, "source": source, "document": str(each.document)}
                for each, source in zip(official.sections, official.sources, strict=True)
            ],
            "numbers": official.by_number,
            "index": official.index.exported() if official.index else None,
        },
    }
