"""What one line of a log says, with the card list under it."""

from typing import Literal, NamedTuple

from judge.engine.kernel.steps import Player

Kind = Literal[
    "noise",
    "unread",
    "goes first",
    "opening hand",
    "mulligan",
    "mulligan hand",
    "turn",
    "end",
    "checkup",
    "ending",
    "tiebreaker",
    "played",
    "placed",
    "attached",
    "evolved",
    "devolved",
    "retreated",
    "used",
    "activated",
    "chose",
    "coins",
    "moved",
    "mixed",
    "benched",
    "detached",
    "switched",
    "swapped",
    "revealed",
    "active",
    "took",
    "counters",
    "shifted",
    "healed",
    "prevented",
    "afflicted",
    "cured",
    "knocked out",
    "prizes",
    "added",
    "total",
    "modifier",
]


class Name(NamedTuple):
    """A card as the log names it."""

    text: str = ""
    key: str = ""
    """The catalogue's name, folded."""
    live_id: str = ""


NOBODY = Name()


class Event(NamedTuple):
    line: int
    kind: Kind
    text: str
    nested: bool = False
    """Whether the line starts with a dash."""
    player: Player = "A"
    """Who the line starts with. In a nested line the log often names the wrong one."""
    owner: Player | None = None
    """Whose the target is said to be."""
    subject: Name = NOBODY
    """The Pokémon that acts or gives, or the one that is evolved."""
    target: Name = NOBODY
    """The Pokémon that something is done to."""
    cards: tuple[Name, ...] = ()
    number: int = 0
    """Of cards, counters, damage or heads."""
    word: str = ""
    """An attack, an Ability, a condition, a choice or an ending."""
    place: str = ""
    """Where the cards went, or where the Pokémon is."""
    modifier: str = ""
    """Weakness or Resistance, where the line says that one applied."""
    maybe: tuple[str, ...] = ()
    """Where the log does not give a move's English name, the moves that it could be, likeliest first."""
    is_bare: bool = False
    """Whether it is an attack that Live printed as its Pokémon being played, with no damage."""

    @property
    def is_hit(self) -> bool:
        return self.kind == "used" and self.owner is not None
