"""A card's text as a board and a game hold it. `abilities` has the kinds, which act on a game."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True, eq=False)
class Ability:
    """Compared by identity, so that two instances of one keyword are two abilities."""

    name: str


class Script(NamedTuple):
    """The engine's reading of one card."""

    function: str
    name: str
    abilities: tuple[Ability, ...]
    missing: str | None = None
    """What the reading leaves out, if anything."""
