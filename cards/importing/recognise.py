"""Recognises card data by its content, whatever the file is called."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from cards.importing import palworld_sources as palworld
from cards.importing import pocket_sources as pocket
from cards.importing import pokemon_sources as pokemon
from cards.importing.records import Records
from cards.importing.translations import LANGUAGES
from foundation.text import decode

MAX_FILE_BYTES = 50 * 1024 * 1024
MAX_VALUES = 3_000_000

Json = Mapping[str, Any]

# The keys that tell a layout from the others, and its reader.
_LAYOUTS: list[tuple[set[str], Callable[[Json], Records]]] = [
    ({"id", "localId", "category"}, pokemon.tcgdex_card),
    ({"id", "supertype", "number"}, pokemon.pokemontcg_card),
    ({"code", "printGroup"}, pokemon.limitless_print),
    ({"id", "releaseDate", "cardCount"}, pokemon.tcgdex_set),
    ({"id", "releaseDate", "printedTotal"}, pokemon.pokemontcg_set),
    ({"number", "printings"}, palworld.compiled_card),
    ({"card_number", "card_kind"}, palworld.api_row),
    ({"number", "kind", "aptitude"}, palworld.api_row),
    ({"number", "slug", "cost"}, palworld.wiki_card),
    ({"set", "number", "name", "category"}, pocket.staged_card),
    ({"set", "number", "name", "rarity"}, pocket.listed_card),
    ({"code", "releaseDate", "name"}, pocket.listed_set),
]


class NotCardDataError(ValueError):
    """The message says why, in words that follow a file's name."""


class UnrecognisedError(NotCardDataError):
    """Sound, but something else."""


def files_in(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        yield from sorted(each for each in path.rglob("*") if each.is_file()) if path.is_dir() else [path]


def read_file(content: bytes) -> Records:
    if len(content) > MAX_FILE_BYTES:
        raise NotCardDataError(f"is over the limit of {MAX_FILE_BYTES // 2**20} MB")
    text = decode(content).strip()
    if not re.match(r'(\[\s*)?\{\s*"', text):
        raise UnrecognisedError("is not card data")
    if sum(map(text.count, "{[,")) > MAX_VALUES:  # an empty object takes 20 times its size once read
        raise NotCardDataError(f"is over the limit of {MAX_VALUES:,} values")
    try:
        return read_json(json.loads(text))
    except RecursionError:
        raise NotCardDataError("is nested too deeply to be card data") from None
    except json.JSONDecodeError as whole_file_error:
        try:
            return read_json([json.loads(line) for line in text.split("\n") if line.strip()])
        except json.JSONDecodeError:
            raise NotCardDataError(f"is cut off or is not JSON (line {whole_file_error.lineno})") from None


def read_json(data: Any) -> Records:
    """All of it or none: one damaged card refuses the whole document."""
    if _is_translation_table(data):
        pairs = ((card_id, name) for card_id, names in data.items() for name in names.values())
        return Records(translations=[(card_id, name) for card_id, name in pairs if isinstance(name, str)])
    records = Records()
    rows = _rows(data)
    read = _reader(rows[0]) if rows else None
    if read is None:
        raise UnrecognisedError("is not card data")
    souls = data.get("souls", []) if isinstance(data, dict) else []
    for position, (row, reader) in enumerate(
        [*((r, read) for r in rows), *((s, palworld.soul) for s in souls)]
    ):
        try:
            records.add(reader(row))
        except KeyError as error:
            raise NotCardDataError(f"has no {error} in record {position + 1}") from None
        except (ValueError, TypeError, AttributeError) as error:
            raise NotCardDataError(f"is damaged at record {position + 1}: {error}") from None
    return records


def _rows(data: Any) -> list[Any]:
    if isinstance(data, list):
        return data
    if not isinstance(data, dict) or _reader(data):
        return [data]
    if all(len(series) == 1 and isinstance(sets, list) for series, sets in data.items()):
        return [each for sets in data.values() for each in sets]  # Pocket's, by the letter of their series
    wrapped: Any = next((data[key] for key in ("cards", "items", "data") if key in data), [])
    return wrapped if isinstance(wrapped, list) else [wrapped]


def _reader(row: Any) -> Callable[[Json], Records] | None:
    if not isinstance(row, dict):
        return None
    return next((reader for keys, reader in _LAYOUTS if keys <= row.keys()), None)


def _is_translation_table(data: Any) -> bool:
    languages = {*LANGUAGES, "en", "pt-br"}
    return (
        isinstance(data, dict)
        and bool(data)
        and all(isinstance(names, dict) and names and names.keys() <= languages for names in data.values())
    )
