"""A plan as a board and the actions to take on it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from judge.ask.pokemon.pool import Pool
from judge.ask.pokemon.staging.casting import Plan
from judge.ask.pokemon.staging.deeds import Deed
from judge.ask.pokemon.staging.table import Piece, Table
from judge.ask.pokemon.story import Story, Subject
from judge.engine.kernel.steps import Player


class ImpossibleError(Exception):
    """The plan asks for a board that cannot be, such as two Active Pokémon."""


class Cue(NamedTuple):
    """An action, and what its choices should fall on."""

    text: str
    player: Player
    deed: Deed
    subject: Subject | None = None
    aims: tuple[str, ...] = ()

    @property
    def ends_turn(self) -> bool:
        return self.deed.verb in ("attack", "end")


@dataclass
class Stage:
    cards: Pool
    story: Story
    plan: Plan
    table: Table
    holders: dict[Subject, Piece] = field(default_factory=dict)
    """The Pokémon that each card is, or is put on."""
    cues: list[Cue] = field(default_factory=list)
