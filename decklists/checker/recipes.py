"""Lists in JSON: Bushiroad's, Deck Log's, Limitless's, the card databases', or a map of number to count."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from decklists.checker.files import MAX_LINE_LENGTH, MAX_LINES, UnreadableListError
from decklists.checker.lines import Line
from foundation.languages.marking import say

_CARD_ARRAYS = ("details", "list", "sub_list", "p_list", "cards", "pokemon", "trainer", "energy")
_COUNTS = ("num", "count", "quantity", "qty", "amount")
_PRINTING_ID = re.compile(r"[\w.-]{1,14}-\w{0,4}\d{1,3}\w{0,3}")
_PALWORLD_ON_DECK_LOG = ("9", "14")  # on the English host and the Japanese one
# After any comments, or the fence that a chat puts around code.
_START = re.compile(r'\ufeff?(?:\s|(?:#|//|```)[^\n]*\n)*+(?=(?:\[\s*)?\{\s*["}])')


def looks_like_json(text: str) -> bool:
    return bool(_START.match(text))


def read_recipe(text: str) -> list[Line]:
    start = _START.match(text)
    try:
        data, end = json.JSONDecoder().raw_decode(text, start.end() if start else 0)
    except json.JSONDecodeError as error:
        message = say("The JSON is cut off or damaged at line {line}.", line=error.lineno)
        raise UnreadableListError(message) from None
    except (RecursionError, ValueError):
        raise UnreadableListError(say("The JSON is not a deck recipe.")) from None
    if text[end:].strip("` \t\r\n"):
        raise UnreadableListError(say("There is more after the JSON. Give one deck, and nothing else."))
    if isinstance(data, dict) and str(data.get("game_title_id", 9)) not in _PALWORLD_ON_DECK_LOG:
        raise UnreadableListError(say("The JSON is a Deck Log deck of another game."))
    cards = list(islice(_cards(data), MAX_LINES + 1))
    if not cards:
        raise UnreadableListError(
            say("The JSON has no cards: expected a deck from Bushiroad, Deck Log or Limitless.")
        )
    if len(cards) > MAX_LINES:
        raise UnreadableListError(
            say("The JSON is over the limit of {lines:,} lines of cards.", lines=MAX_LINES)
        )
    lines, position = [], 0
    for parts, count in cards:
        position = max(text.find(f'"{parts[0]}"', position), position)
        card = " ".join(parts)
        figure = re.fullmatch(r"(\d{1,4})(?:\.0)?", str(count))
        words = card.encode(errors="replace").decode().replace("\0", "")[:MAX_LINE_LENGTH]
        lines.append(Line(text.count("\n", 0, position) + 1, int(figure[1]) if figure else None, words))
    return lines


def _cards(data: Any) -> Iterator[tuple[list[str], Any]]:
    """The words that name each card, and its count."""
    if isinstance(data, dict) and isinstance(data.get("decklist"), dict):
        data = data["decklist"]
    for key, cards in (
        {"": data}.items() if isinstance(data, list) else ((k, data.get(k)) for k in _CARD_ARRAYS)
    ):
        if isinstance(cards, dict):
            yield from (([card], count) for card, count in cards.items())
        elif isinstance(cards, list):
            for row in cards:
                if isinstance(row, dict):
                    yield _words(row), next((row[each] for each in _COUNTS if each in row), None)
                else:
                    yield [f"Energy: {row}" if key == "energy" else str(row)], None


def _words(row: dict[str, Any]) -> list[str]:
    name, number = row.get("name"), row.get("card_number") or row.get("number")
    if isinstance(row.get("set"), str) and "card_number" not in row and "-" not in str(number):
        parts = [name, row["set"], number]
    elif not number and _PRINTING_ID.fullmatch(str(row.get("id"))):
        parts = [name, row["id"]]
    else:
        parts = [number or name]
    return [str(part) for part in parts if part] or ["(no card number)"]
