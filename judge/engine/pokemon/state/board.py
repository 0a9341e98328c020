"""A Pokémon game at one instant."""

from typing import Literal, NamedTuple

from cards.catalogue.pokemon import PokemonCard
from foundation.languages.marking import say
from judge.engine.kernel.errors import UnreadableError, quoted
from judge.engine.kernel.piles import Pile
from judge.engine.kernel.questions import Option, find_option, piece_option
from judge.engine.kernel.steps import Player
from judge.engine.pokemon.state.text import Rule

BENCH_SIZE = 5
LAST_TURN = 999
MOST_DAMAGE = 9990
Cards = Pile[PokemonCard]
NO_CARDS: Cards = Pile((), False)
ZoneName = Literal["hand", "deck", "discard", "lost", "prizes", "aside", "playing"]
"""Cards are aside while they are looked at, and a Trainer is in `playing` until it has resolved."""
OriginKind = Literal["attack", "Ability", "Item", "Supporter", "Stadium", "Tool", "Energy", "rule"]
SpecialCondition = Literal["Asleep", "Burned", "Confused", "Paralyzed", "Poisoned"]
CONDITIONS: tuple[SpecialCondition, ...] = ("Asleep", "Burned", "Confused", "Paralyzed", "Poisoned")
DeedKind = Literal[
    "played",
    "attached",
    "retreated",
    "used",
    "attacked",
    "entered play",
    "evolved",
    "became Active",
    "was healed",
    "was damaged",
    "was Knocked Out",
    "fell to damage",
    "took Prizes",
]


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
    """The latest stage first."""
    conditions: tuple[SpecialCondition, ...] = ()
    poison_counters: int = 1
    confusion_counters: int = 3
    stamp: int = 0
    """Rises whenever a Pokémon arrives, moves or evolves, which tells which of two Abilities came first."""

    @property
    def option(self) -> Option["Pokemon"]:
        return piece_option(self, self.id, self.card.name)

    @property
    def attached(self) -> tuple[PokemonCard | None, ...]:
        return (*self.energy.cards, *self.tools)

    def __str__(self) -> str:
        return f"{self.card.name} ({self.id})"


class Origin(NamedTuple):
    """Where an effect comes from."""

    name: str
    kind: OriginKind
    player: Player
    card: PokemonCard
    holder: str = ""
    """The Pokémon that has it, or that its card is attached to."""

    @property
    def title(self) -> str:
        """Its name, with its card's where that is another."""
        return (
            self.name
            if self.name == self.card.name
            else say("{card}'s {name}", card=self.card.name, name=self.name)
        )


class Mark(NamedTuple):
    """A rule in force, such as one that an attack has left behind for a turn."""

    origin: Origin
    rule: Rule
    on: str = ""
    """The Pokémon that it sits on. Without one it covers whatever its rule describes, newcomers too."""
    first: int = 0
    last: int = LAST_TURN
    is_printed: bool = False
    """Whether it is the text of a card now in play, and not something left behind."""
    in_doubt: bool = False
    """Whether its card was entered as played, and can be played without leaving it."""


class Deed(NamedTuple):
    """Something that happened, kept for as long as a card may ask about it."""

    turn: int
    player: Player
    what: DeedKind
    pokemon: Pokemon | None = None
    card: PokemonCard | None = None
    name: str = ""
    amount: int = 0


class Side(NamedTuple):
    hand: Cards = Pile()
    deck: Cards = Pile()
    discard: Cards = Pile()
    lost: Cards = Pile()
    prizes: Cards = Pile()
    aside: Cards = NO_CARDS
    playing: Cards = NO_CARDS
    ordered: int = 0
    """How many cards at the top of the deck lie in a known order."""
    face_up_prizes: int = 0
    whole_bench: bool = False
    """Whether every Benched Pokémon has been entered."""
    prizes_waived: int = 0
    """How many fewer Prizes this player needs, for the opponent's penalties."""
    spent: tuple[str, ...] = ()
    """Effects that work once a game."""

    def pile(self, zone: ZoneName) -> Cards:
        pile: Cards = getattr(self, zone)
        return pile


class Stadium(NamedTuple):
    cards: tuple[PokemonCard, ...]
    """Two, for a Stadium that comes in halves."""
    owner: Player | None = None

    @property
    def card(self) -> PokemonCard:
        return self.cards[0]


class Board(NamedTuple):
    turn: Player
    a: Side = Side()
    b: Side = Side()
    pokemon: tuple[Pokemon, ...] = ()
    stadium: Stadium | None = None
    marks: tuple[Mark, ...] = ()
    clock: int = 0
    """Turns begun since the board was entered."""
    opening: tuple[int, int] = (1, LAST_TURN)
    """The least and the most that the entered turn's number in the game can be."""
    past: tuple[Deed, ...] = ()
    watched_from: int = 1
    """From this turn on, by the clock, `past` leaves nothing out."""
    facts: tuple[tuple[int, str, int], ...] = ()
    """What the judge has said of earlier play: the turn, the question's key and the answer."""
    serial: int = 0
    """The highest number in any id so far."""
    prize_total: int = 6
    tiebreaker: bool = False
    draw_due: bool = False
    result: str = ""
    unchecked: tuple[PokemonCard, ...] = ()
    """Cards whose text has been used by a reading that nobody has reviewed."""

    @property
    def next_stamp(self) -> int:
        return max((each.stamp for each in self.pokemon), default=0) + 1

    def side(self, player: Player) -> Side:
        return self.a if player == "A" else self.b

    def with_side(self, player: Player, side: Side) -> "Board":
        return self._replace(a=side) if player == "A" else self._replace(b=side)

    def with_pile(self, player: Player, zone: ZoneName, pile: Cards) -> "Board":
        return self.with_side(player, self.side(player)._replace(**{zone: pile}))  # type: ignore[arg-type]

    def active(self, player: Player) -> Pokemon | None:
        return next((each for each in self.pokemon if each.player == player and each.active), None)

    def bench(self, player: Player) -> list[Pokemon]:
        return [each for each in self.pokemon if each.player == player and not each.active]

    def get(self, pokemon_id: str) -> Pokemon | None:
        for each in self.pokemon:
            if each.id == pokemon_id:
                return each
        return None

    def with_pokemon(self, changed: Pokemon) -> "Board":
        return self._replace(pokemon=tuple(changed if old.id == changed.id else old for old in self.pokemon))

    def adding(self, card: PokemonCard, player: Player, energy: Cards = NO_CARDS) -> "Board":
        """The newcomer is last, on the Bench. No id is ever used twice."""
        serial = self.serial + 1
        new = Pokemon(f"{player.lower()}{serial}", card, player, energy=energy, stamp=self.next_stamp)
        return self._replace(pokemon=(*self.pokemon, new), serial=serial)

    def find(self, text: str, likely_owner: Player | None = None) -> Pokemon:
        found = find_option([each.option for each in self.pokemon if each.player == likely_owner], text)
        found = found or find_option([each.option for each in self.pokemon], text)
        if found is None:
            raise UnreadableError(say("No Pokémon in play is {text} at this point.", text=quoted(text)))
        return found.meaning
