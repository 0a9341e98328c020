"""Lists in JSON: Bushiroad's recipes, Deck Log's, and a plain map from card number to count."""

import json
from collections.abc import Iterator
from typing import Any

from decklists.checker.lines import MAX_LINE_LENGTH, Line, UnreadableListError

_CARD_ARRAYS = ("details", "list", "sub_list", "p_list", "cards")


def looks_like_json(text: str) -> bool:
    return "".join(text.lstrip("\ufeff")[:200].split()).startswith(('{"', "[{", "{}"))


def read_recipe(text: str) -> list[Line]:
    try:
        data = json.loads(text.lstrip("\ufeff"))
    except json.JSONDecodeError as error:
        raise UnreadableListError(f"The JSON is cut off or damaged at line {error.lineno}.") from None
    except (RecursionError, ValueError):
        raise UnreadableListError("The JSON is not a deck recipe.") from None
    lines, position = [], 0
    for card, count in _cards(data):
        position = max(text.find(f'"{card}"', position), position)
        readable = str(count).isdecimal() and len(str(count)) <= 4
        line_number = text.count("\n", 0, position) + 1
        lines.append(Line(line_number, int(count) if readable else None, card[:MAX_LINE_LENGTH]))
    if not lines:
        raise UnreadableListError("The JSON has no cards: expected a Bushiroad recipe or a Deck Log deck.")
    return lines


def _cards(data: Any) -> Iterator[tuple[str, Any]]:
    for cards in [data] if isinstance(data, list) else [data.get(key) for key in _CARD_ARRAYS]:
        if isinstance(cards, dict):
            yield from cards.items()
        elif isinstance(cards, list):
            for row in cards:
                fields = row if isinstance(row, dict) else {"name": row}
                name = fields.get("card_number") or fields.get("number") or fields.get("name")
                yield str(name), fields.get("num", fields.get("count"))
