"""The text on a board, ready to be looked up, and the text that is waiting to resolve."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from cards.catalogue.pokemon import PokemonCard
from judge.engine.kernel.steps import Player
from judge.engine.pokemon.state.board import Board, Mark, Origin
from judge.engine.pokemon.state.script import Script
from judge.engine.pokemon.state.text import Event, Term


class Fired(NamedTuple):
    """A trigger that an event has set off."""

    origin: Origin
    event: Event
    effect: Term
    resolve: Callable[[], None]


class Index:
    """Every rule on the table by its topic, working or not."""

    def __init__(self, board: Board, script: Callable[[PokemonCard], Script]) -> None:
        self.board = board
        self.marks: dict[object, list[Mark]] = defaultdict(list)
        self._script = script
        if board.stadium:
            # A Stadium speaks to both players alike, so its "you" is whoever has the turn.
            self._add(board.stadium.card, board.turn, "")
        for pokemon in board.pokemon:
            self._add(pokemon.card, pokemon.player, pokemon.id)
            for card in pokemon.energy.cards + pokemon.tools:
                if card and card.kind != "Basic":
                    self._add(card, pokemon.player, pokemon.id)
        for mark in board.marks:
            if mark.first <= board.clock <= mark.last:
                self.marks[mark.rule.topic].append(mark)

    def is_of(self, board: Board) -> bool:
        old = self.board
        same_text = old.pokemon is board.pokemon and old.marks is board.marks and old.stadium is board.stadium
        return same_text and old.clock == board.clock and old.turn == board.turn

    def _add(self, card: PokemonCard, player: Player, holder: str) -> None:
        if (script := self._script(card)).rules:
            for topic, mark in _printed(script, card, player, holder):
                self.marks[topic].append(mark)


@lru_cache(maxsize=1024)
def _printed(script: Script, card: PokemonCard, player: Player, holder: str) -> list[tuple[object, Mark]]:
    return [
        (rule.topic, Mark(Origin(part.name, part.kind, player, card, holder), rule, is_printed=True))
        for part, rule in script.rules
    ]
