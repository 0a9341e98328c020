"""One reading of a log so far: the board, and what about it rests on a guess."""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from cards.catalogue.names import fold
from judge.engine.kernel.steps import Player
from judge.engine.pokemon.live.events import Name
from judge.engine.pokemon.state.board import Board, Pokemon

T = TypeVar("T")
Family = tuple[Player, str]


class Position(NamedTuple):
    board: Board
    guessed: Mapping[str, int] = {}
    """Pokémon that may have been mixed up with another, each with the line that did not tell them apart."""
    loose: Mapping[str, int] = {}
    """Pokémon and zones, such as `a3` and `B discard`, that an unchecked line may have changed unseen."""
    lingering: tuple[tuple[int, str], ...] = ()
    """Unmodelled effects that may last, each with its turn by the board's clock."""
    spared: frozenset[str] = frozenset()
    """Pokémon that the log has kept in play with no HP left, by the engine's count."""
    moves_seen: frozenset[tuple[str, str, str]] = frozenset()
    """A Pokémon's id, its name, and an attack or Ability that it has used."""


class Picks:
    """The choices that a log leaves open. Each is the first, unless this reading is to try another."""

    def __init__(self, planned: Sequence[int] = ()) -> None:
        self._planned = planned
        self.made: list[tuple[int, int, int]] = []
        """Which option was taken, how many there were, and how many the log supports as well as the first."""

    def among(self, options: Sequence[T], equals: int = 1) -> T:
        if len(options) == 1:
            return options[0]
        place = len(self.made)
        index = min(self._planned[place] if place < len(self._planned) else 0, len(options) - 1)
        self.made.append((index, len(options), equals))
        return options[index]

    def variations(self, *, only_equals: bool) -> list[tuple[int, ...]]:
        taken = [index for index, _, _ in self.made]
        return [
            (*taken[:place], other)
            for place, (_, options, equals) in enumerate(self.made)
            if place >= len(self._planned)
            for other in range(1, equals if only_equals else options)
        ]


def is_named(pokemon: Pokemon, name: Name) -> bool:
    return fold(pokemon.card.name) == name.key


def named(board: Board, player: Player | None, name: Name, place: str = "") -> list[Pokemon]:
    return [
        each
        for each in board.pokemon
        if is_named(each, name)
        and player in (None, each.player)
        and (not place or each.active == (place == "active"))
    ]


def family(pokemon: Pokemon) -> Family:
    return pokemon.player, (pokemon.underneath or (pokemon.card,))[-1].name


def likeness(board: Board, pokemon: Pokemon) -> Hashable:
    """Equal for two Pokémon that no later line could tell apart."""
    this_turn = (
        deed.what
        for deed in board.past
        if deed.turn == board.clock and deed.pokemon and deed.pokemon.id == pokemon.id
    )
    return (
        pokemon.player,
        pokemon.card.function,
        pokemon.active,
        pokemon.damage,
        tuple(sorted(card.name for card in pokemon.attached if card)),
        len(pokemon.underneath),
        frozenset(this_turn) & {"entered play", "evolved", "used", "was healed"},
    )


def different(board: Board, pokemon: Sequence[Pokemon]) -> list[Pokemon]:
    if len(pokemon) < 2:
        return list(pokemon)
    kinds: dict[Hashable, Pokemon] = {}
    for each in pokemon:
        kinds.setdefault(likeness(board, each), each)
    return list(kinds.values())
