"""One module for each command, with `configure(parser)` and `run(args)`, and what they share."""

import contextlib
import json
import os
import sqlite3

from cards.catalogue.card import Card
from cards.catalogue.index import CardIndex
from cards.catalogue.shipped import shipped_cards
from cards.importing.absorb import absorb
from cards.importing.records import Records, records_from_cells
from floorjudge.runtime import paths
from floorjudge.runtime.usage import UsageError


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))


def installed_cards(game: str) -> CardIndex[Card]:
    """The shipped catalogue, with whatever this installation has imported. Creates and stores nothing."""
    if os.environ.get("DATABASE_URL"):
        from floorjudge.runtime.startup import stored_cards

        return stored_cards(game)
    rows = _imported_rows()
    return absorb(game, records_from_cells(rows), Records()).cards if rows else shipped_cards(game)


def _imported_rows() -> list[tuple[str, dict[str, str]]]:
    """Read without Django, which takes longer to start than a list takes to check."""
    path = paths.sqlite_file()
    if not path.exists():
        return []
    try:
        with contextlib.closing(sqlite3.connect(path, timeout=30)) as database:
            if not database.execute("PRAGMA table_info(cards_importedrecord)").fetchall():
                return []
            rows = database.execute("SELECT kind, cells FROM cards_importedrecord ORDER BY id")
            return [(kind, json.loads(cells)) for kind, cells in rows]
    except sqlite3.Error as error:
        raise UsageError(f"cannot read the database {path}: {error}") from None
