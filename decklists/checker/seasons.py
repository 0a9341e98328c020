"""The dated facts of each game, from `decklists/data`."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any


@cache
def season_data(game: str) -> dict[str, Any]:
    with (Path(__file__).parents[1] / "data" / f"{game}.toml").open("rb") as file:
        return tomllib.load(file)
