"""Lists in JSON: Bushiroad's recipes, Deck Log's, and a plain map from card number to count."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from decklists.checker.files import MAX_LINE_LENGTH, MAX_LINES, UnreadableListError
from decklists.checker.lines import Line

_CARD_ARRAYS = ("details", "list", "sub_list", "p_list", "cards")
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
        raise UnreadableListError(f"The JSON is cut off or damaged at line {error.lineno}.") from None
    except (RecursionError, ValueError):
        raise UnreadableListError("The JSON is not a deck recipe.") from None
    if text[end:].strip("` \t\r\n"):
        raise UnreadableListError("There is more after the JSON. Give one deck, and nothing else.")
    if isinstance(data, dict) and str(data.get("game_title_id", 9)) not in _PALWORLD_ON_DECK_LOG:
        raise UnreadableListError("The JSON is a Deck Log deck of another game.")
    cards = list(islice(_cards(data), MAX_LINES + 1))
    if not cards:
        raise UnreadableListError("The JSON has no cards: expected a Bushiroad recipe or a Deck Log deck.")
    if len(cards) > MAX_LINES:
        raise UnreadableListError(f"The JSON is over the limit of {MAX_LINES:,} lines of cards.")
    lines, position = [], 0
    for card, count in cards:
        position = max(text.find(f'"{card}"', position), position)
        figure = re.fullmatch(r"(\d{1,4})(?:\.0)?", str(count))
        words = card.encode(errors="replace").decode().replace("\0", "")[:MAX_LINE_LENGTH]
        lines.append(Line(text.count("\n", 0, position) + 1, int(figure[1]) if figure else None, words))
    return lines


def _cards(data: Any) -> Iterator[tuple[str, Any]]:
    for cards in [data] if isinstance(data, list) else [data.get(key) for key in _CARD_ARRAYS]:
        if isinstance(cards, dict):
            yield from cards.items()
        elif isinstance(cards, list):
            for row in cards:
                fields = row if isinstance(row, dict) else {"name": row}
                name = fields.get("card_number") or fields.get("number") or fields.get("name")
                yield str(name or "(no card number)"), fields.get("num", fields.get("count"))
