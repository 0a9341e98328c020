"""A Pokémon game at one instant. Wherever a value may be None, None means that nobody has said."""

from typing import NamedTuple

from cards.catalogue.pokemon import PokemonCard
from judge.engine.kernel.errors import UnreadableError, quoted
from judge.engine.kernel.piles import Pile
from judge.engine.kernel.questions import Option, find_option, piece_option
from judge.engine.kernel.steps import Player

BENCH_SIZE = 5
Cards = Pile[PokemonCard]


class Pokemon(NamedTuple):
    """A Pokémon in play, which keeps its id whatever card is on top."""

    id: str
    card: PokemonCard
    player: Player
    active: bool = False
    damage: int = 0
    energy: Cards = Pile()
    tools: tuple[PokemonCard, ...] = ()
    underneath: tuple[PokemonCard, ...] = ()

    @property
    def hp(self) -> int:
        return self.card.stats.hp or 0

    @property
    def option(self) -> Option["Pokemon"]:
        return piece_option(self, self.id, self.card.name)

    def __str__(self) -> str:
        return f"{self.card.name} ({self.id})"


class Side(NamedTuple):
    prizes: int | None = None
    discard: Cards = Pile()


class Board(NamedTuple):
    turn: Player
    a: Side = Side()
    b: Side = Side()
    pokemon: tuple[Pokemon, ...] = ()
    stadium: PokemonCard | None = None
    first_turn: bool | None = None
    draw_due: bool = False
    result: str = ""

    def side(self, player: Player) -> Side:
        return self.a if player == "A" else self.b

    def with_side(self, player: Player, side: Side) -> "Board":
        return self._replace(a=side) if player == "A" else self._replace(b=side)

    def active(self, player: Player) -> Pokemon | None:
        return next((each for each in self.pokemon if each.player == player and each.active), None)

    def bench(self, player: Player) -> list[Pokemon]:
        return [each for each in self.pokemon if each.player == player and not each.active]

    def with_pokemon(self, changed: Pokemon) -> "Board":
        return self._replace(pokemon=tuple(changed if old.id == changed.id else old for old in self.pokemon))

    def discarding(self, gone: Pokemon) -> "Board":
        side = self.side(gone.player)
        cards = (gone.card, *gone.underneath, *gone.tools, *gone.energy.cards)
        board = self.with_side(gone.player, side._replace(discard=side.discard.on_top(*cards)))
        return board._replace(pokemon=tuple(each for each in self.pokemon if each.id != gone.id))

    def next_id(self, player: Player) -> str:
        return f"{player.lower()}{max((int(each.id[1:]) for each in self.pokemon), default=0) + 1}"

    def find(self, text: str) -> Pokemon:
        found = find_option([each.option for each in self.pokemon], text)
        if found is None:
            raise UnreadableError(f"No Pokémon in play is {quoted(text)} at this point.")
        return found.meaning

    def unmodelled(self) -> list[str]:
        """The text in play that could change an attack."""
        names = [self.stadium.name] if self.stadium else []
        for each in self.pokemon:
            attached = [*each.tools, *(card for card in each.energy.known if not card.is_basic_energy)]
            texts = [ability.name for ability in each.card.stats.abilities] + [card.name for card in attached]
            names += [f"{text} on {each}" for text in dict.fromkeys(texts)]
        return names
