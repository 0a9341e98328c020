"""What an effect knows while it resolves: whose it is, and what its pronouns point at."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cards.catalogue.pokemon import Attack, PokemonCard
from judge.engine.kernel.sayings import led_by
from judge.engine.kernel.steps import Player, opponent
from judge.engine.pokemon.state.board import Board, Origin, OriginKind, Pokemon, ZoneName
from judge.engine.pokemon.state.game import Blow, Game

Whose = Literal["you", "opponent", "they", "actor", "both"]
"""`they` is the player last spoken of, and `actor` the one who is carrying the effect out."""
SOURCES: dict[OriginKind, str] = {
    "attack": "pokemon:rules:attack.effects",
    "Ability": "pokemon:rules:abilities",
    "Item": "pokemon:rules:trainers.item",
    "Supporter": "pokemon:rules:trainers.supporter",
    "Stadium": "pokemon:rules:trainers.stadium",
    "Tool": "pokemon:rules:trainers.tool",
    "Energy": "pokemon:rules:energy.special",
    "rule": "pokemon:rules:turn",
}


class Spot(NamedTuple):
    """Where a card lies."""

    player: Player
    zone: ZoneName | Literal["bottom", "attached"]
    holder: str = ""


class Located(NamedTuple):
    spot: Spot
    card: PokemonCard | None


@dataclass
class Attacking:
    """An attack under way. Its text shapes the damage, which then lands all at once."""

    used: Attack
    attacker: Pokemon
    defender: str
    base: int = 0
    hits: dict[str, int] = field(default_factory=dict)
    """Damage to Pokémon that the text names."""
    ignoring: set[str] = field(default_factory=set)
    failed: bool = False
    struck: bool = False
    early: bool = False
    """Set while text that says it comes before the damage is resolving."""
    later: list[Callable[[], None]] = field(default_factory=list)
    judged: bool = False
    """Whether the judge has said that unmodelled text changes it."""
    damage_only: bool = False


@dataclass
class Happening:
    """What set a trigger off. Effects may change how it turns out."""

    subject: Pokemon | None = None
    blow: Blow | None = None
    card: PokemonCard | None = None
    amount: int = 0
    """The damage about to land, or the Prizes about to be given."""
    cancelled: bool = False
    goes_to: ZoneName = "discard"


@dataclass
class Scene:
    game: Game
    origin: Origin
    attack: Attacking | None = None
    happening: Happening | None = None
    it: list[str] = field(default_factory=list)
    chosen: list[str] = field(default_factory=list)
    did: int = 0
    """How much the last instruction did."""
    heads: int = 0
    tails: int = 0
    there: Spot | None = None
    """The cards on show, such as a revealed hand."""
    those: list[Located] = field(default_factory=list)
    counted: list[Located] = field(default_factory=list)
    searched: set[Player] = field(default_factory=set)
    about_to_pay: int = 0
    """While asking whether an effect can act: how many cards its cost will first take from the hand."""
    named: str = ""
    """An attack or a Special Condition that was chosen."""
    subject: Player | None = None
    """The player whom the sentence is about, if it is about someone in particular."""

    @property
    def board(self) -> Board:
        return self.game.run.board

    @property
    def name(self) -> str:
        return self.origin.name

    @property
    def source(self) -> str:
        return SOURCES[self.origin.kind]

    @property
    def you(self) -> Player:
        return self.origin.player

    @property
    def actor(self) -> Player:
        return self.subject or self.you

    @property
    def before_damage(self) -> bool:
        return self.attack is not None and not (self.attack.struck or self.attack.early)

    def players(self, whose: Whose) -> tuple[Player, ...]:
        if whose == "both":
            return self.you, opponent(self.you)
        return (self.player(whose),)

    def player(self, whose: Whose) -> Player:
        if whose in ("you", "both"):
            return self.you
        if whose == "actor":
            return self.actor
        return self.subject if whose == "they" and self.subject else opponent(self.you)

    def in_play(self, ids: Iterable[str]) -> list[Pokemon]:
        return [pokemon for each in ids if (pokemon := self.board.get(each))]

    def soon(self, deed: Callable[[], None]) -> None:
        """At once, unless an attack's damage is still to come."""
        if self.attack and self.before_damage:
            self.attack.later.append(deed)
        else:
            deed()

    def words(self, term: object) -> str:
        """A term's description, with this game's players and Pokémon named."""
        words = str(term).replace("the player", f"Player {self.you}")
        words = words.replace("the opponent", f"Player {opponent(self.you)}")
        holder = self.board.get(self.origin.holder)
        return words.replace("this Pokémon", str(holder)) if holder else words

    def note(self, text: str, source: str = "") -> None:
        self.game.note(led_by(self.name, text), source or self.source)
