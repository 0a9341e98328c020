"""A Palworld game at one instant. Wherever a value may be None, None means that nobody has said."""

from typing import Literal, NamedTuple

from cards.catalogue.palworld import PalworldCard
from foundation.languages.marking import say
from judge.engine.kernel.piles import Pile
from judge.engine.kernel.sayings import player_name
from judge.engine.kernel.steps import Player
from judge.engine.palworld.script import Ability

PAL_LIMIT = 5
SOUL_LIMIT = 10
Zone = Literal["hand", "deck", "graveyard", "exile"]
ZONE_NAMES = {
    "hand": say("hand"),
    "deck": say("deck"),
    "graveyard": say("graveyard"),
    "exile": say("exile"),
    "base": say("base"),
}
Resource = Literal["Material", "Ingredient"]
Cards = Pile[PalworldCard]
EventKind = Literal[
    "deployed", "attacks", "assigned", "leaves", "consumes", "interrupts", "battle ends", "turn ends"
]


class Lasting(NamedTuple):
    """An ability that an effect has given for a time. With no limit set, it lasts until it is used."""

    ability: Ability
    origin: str
    turn_ends: int = 0
    """How many more end phases it takes to expire."""
    stand_phase_of: Player | None = None
    while_in_base: str = ""


class Piece(NamedTuple):
    """A card and where it is. Only in the base does it have an id and a history."""

    card: PalworldCard
    player: Player
    zone: Zone | Literal["base", "resolution"] = "base"
    id: str = ""
    arrival: int = 0
    """Shared by cards deployed together; 0 for those on the board as entered."""
    rested: bool = False
    damage: int = 0
    effects: tuple[Lasting, ...] = ()
    added_names: tuple[str, ...] = ()
    underneath: tuple[PalworldCard | None, ...] = ()
    exiled: tuple[tuple[Player, PalworldCard], ...] = ()

    @property
    def is_pal(self) -> bool:
        return self.card.kind == "Pal"

    @property
    def names(self) -> tuple[str, ...]:
        return (self.card.name, *self.added_names)

    def __str__(self) -> str:
        return f"{self.card.main_name} ({self.id})" if self.id else self.card.main_name


def target_name(target: Piece | Player) -> str:
    return str(target) if isinstance(target, Piece) else player_name(target)


class Side(NamedTuple):
    life: int | None = None
    souls: int | None = None
    standing_souls: int | None = None
    material: int | None = None
    ingredient: int | None = None
    has_played: bool | None = None
    hand: Cards = Pile()
    deck: Cards = Pile()
    graveyard: Cards = Pile()
    exile: Cards = Pile()
    orphans: tuple[PalworldCard | None, ...] = ()
    """In the set area, under a card that has gone."""
    unseen_gains: tuple[tuple[str, int], ...] = ()
    """What was added to a counter while its value was unknown."""
    unentered_base: bool = False
    """The judge has revoked the assumption that nothing else in this base matters."""

    def pile(self, zone: Zone) -> Cards:
        pile: Cards = getattr(self, zone)
        return pile

    def with_pile(self, zone: Zone, pile: Cards) -> "Side":
        match zone:
            case "hand":
                return self._replace(hand=pile)
            case "deck":
                return self._replace(deck=pile)
            case "graveyard":
                return self._replace(graveyard=pile)
            case "exile":
                return self._replace(exile=pile)

    def resource(self, name: Resource) -> int | None:
        return self.material if name == "Material" else self.ingredient

    def with_resource(self, name: Resource, amount: int | None) -> "Side":
        return self._replace(material=amount) if name == "Material" else self._replace(ingredient=amount)


class Battle(NamedTuple):
    attacker: str
    target: str
    """A piece's id, or a player."""
    engaged: bool = False
    """Whether two Pals have become each other's battle opponent."""
    nullified: bool = False

    def opponent_of(self, piece_id: str) -> str:
        pairs = {self.attacker: self.target, self.target: self.attacker}
        return pairs.get(piece_id, "") if self.engaged else ""


class Event(NamedTuple):
    """Something that an automatic ability may be waiting for. Its pieces are as they were last known."""

    kind: EventKind
    subject: Piece | None = None
    other: Piece | None = None
    """The attack target, the structure assigned to, or the battle opponent of a card that leaves."""
    destination: Zone | None = None
    butchered: bool = False


class Pending(NamedTuple):
    """An automatic ability that has triggered."""

    ability: Ability
    holder: Piece
    event: Event
    x: int = 0


class Board(NamedTuple):
    turn: Player
    a: Side = Side()
    b: Side = Side()
    pieces: tuple[Piece, ...] = ()
    """Both bases, in order of arrival."""
    player_effects: tuple[tuple[Piece, Lasting], ...] = ()
    """Held by a player rather than a card, each with the card that made it."""
    night_turn_ends: int | None = None
    """How many more end phases a night made by an effect lasts; 0 for none."""
    battle: Battle | None = None
    pending: tuple[Pending, ...] = ()
    resolving: tuple[Piece, ...] = ()
    this_turn: tuple[tuple[str, bool], ...] = ()
    """What is known to have happened this turn, or known not to have."""
    whole_turn_known: bool = False
    turns_replayed: int = 0
    first_player: Player | None = None
    last_number: int = 0
    """The highest number used in an id."""
    result: str = ""

    def side(self, player: Player) -> Side:
        return self.a if player == "A" else self.b

    def with_side(self, player: Player, side: Side) -> "Board":
        return self._replace(a=side) if player == "A" else self._replace(b=side)

    def with_pile(self, player: Player, zone: Zone, pile: Cards) -> "Board":
        return self.with_side(player, self.side(player).with_pile(zone, pile))

    def adding(self, player: Player, zone: Zone, card: PalworldCard | None) -> "Board":
        return self.with_pile(player, zone, self.side(player).pile(zone).on_top(card))

    def removing(self, player: Player, zone: Zone, card: PalworldCard | None) -> "Board":
        return self.with_pile(player, zone, self.side(player).pile(zone).without(card))

    def piece(self, piece_id: str) -> Piece | None:
        for piece in self.pieces:
            if piece.id == piece_id:
                return piece
        return None

    def with_piece(self, changed: Piece) -> "Board":
        return self._replace(pieces=tuple([changed if old.id == changed.id else old for old in self.pieces]))

    def pals(self, player: Player) -> list[Piece]:
        return [piece for piece in self.pieces if piece.player == player and piece.is_pal]
