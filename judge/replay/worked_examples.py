"""The disputes that ship with the product, to learn from and to start from."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from cards.catalogue.games import GAME_NAMES
from judge.engine import games

FOLDER = Path(__file__).parent / "examples"


class Example(NamedTuple):
    title: str
    game_name: str
    text: str


@cache
def worked_examples() -> dict[str, Example]:
    texts = {path.stem: path.read_text(encoding="utf-8") for path in sorted(FOLDER.glob("*.txt"))}
    disputes = {name: games.read(text) for name, text in texts.items()}
    return {name: Example(each.title, GAME_NAMES[each.game], texts[name]) for name, each in disputes.items()}
