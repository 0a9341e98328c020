"""The kinds of ability that a card can have. `vocabulary` builds them; the rules modules obey them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from judge.engine.kernel.steps import Breach
from judge.engine.palworld.board import EventKind, Pending, Piece
from judge.engine.palworld.game import Scene
from judge.engine.palworld.naming import Naming
from judge.engine.palworld.script import Ability

Stat = Literal["power", "strike"]
Deed = Literal[
    "be attacked", "be chosen", "block", "stand", "stand in the stand phase", "be assigned", "gain life"
]


@dataclass(frozen=True, slots=True)
class Match:
    """Picks out cards, from the point of view of the card whose ability it is."""

    naming: Naming
    test: Callable[[Scene, Piece], bool]

    @property
    def text(self) -> str:
        return self.naming.one

    def __and__(self, other: "Match") -> "Match":
        first, second = self.test, other.test
        return Match(self.naming.both(other.naming), lambda s, piece: first(s, piece) and second(s, piece))

    def __or__(self, other: "Match") -> "Match":
        first, second = self.test, other.test
        return Match(self.naming.either(other.naming), lambda s, piece: first(s, piece) or second(s, piece))

    def __invert__(self) -> "Match":
        return Match(self.naming.negated(), lambda s, piece: not self.test(s, piece))


class Condition(NamedTuple):
    text: str
    holds: Callable[[Scene], bool]


class Count(NamedTuple):
    """A number that is worked out when it is needed."""

    text: str
    value: Callable[[Scene], int]


class Chosen(NamedTuple):
    """What the instructions after a choice call the chosen cards."""

    first: str
    later: str


class Effect(NamedTuple):
    text: str
    """With `{it}` for the cards that an earlier instruction chose."""
    perform: Callable[[Scene], None]
    chooses: Chosen | None = None


class Cost(NamedTuple):
    text: str
    lacking: Callable[[Scene], Breach | None]
    pay: Callable[[Scene], None]
    needs_unseen_cards: bool = False
    """Only paying it shows that the hand or the graveyard has cards that fit."""


THIS = Match(Naming(proper="this card"), lambda scene, piece: piece.id == scene.this.id)
ALWAYS = Condition("always", lambda scene: True)


@dataclass(frozen=True, eq=False)
class Marker(Ability):
    """Does nothing itself: the rule that it bears on looks for it."""


@dataclass(frozen=True, eq=False)
class Auto(Ability):
    kind: EventKind
    when: Condition
    effect: Effect
    source: str = "palworld:cr:10.8.2"
    x: Count | None = None
    """Fixed at the moment of triggering."""
    delayed: bool = False


def auto_of(pending: Pending) -> Auto:
    assert isinstance(pending.ability, Auto), "only automatic abilities trigger"
    return pending.ability


@dataclass(frozen=True, eq=False)
class Act(Ability):
    """An activated ability, or the text of an event."""

    modes: tuple[Effect, ...]
    ways_to_pay: tuple[tuple[Cost, ...], ...] = ((),)
    once_per_turn: bool = False
    each_mode_once: bool = False
    quick: bool = False
    zone: Literal["base", "hand", "resolution"] = "base"


@dataclass(frozen=True, eq=False)
class Boost(Ability):
    stat: Stat
    amount: Count
    who: Match
    when: Condition = ALWAYS
    source: str = "palworld:cr:10.10.1.4"


@dataclass(frozen=True, eq=False)
class Grant(Ability):
    """Gives an ability to its master's Pals, or only to those that have another."""

    ability: Ability
    needs: Ability | None = None


@dataclass(frozen=True, eq=False)
class Forbid(Ability):
    deed: Deed
    who: Match
    by: Match | None = None
    """The attacker, the choosing card or the structure that it applies to, if not to all."""


@dataclass(frozen=True, eq=False)
class Discount(Ability):
    amount: Count
    who: Match
    when: Condition = ALWAYS
    floor: int = 1
    own: bool = False
    """Works from outside the base, on its own card."""
    next_play: bool = False
    """Lowers what one play costs, and not the card's cost."""


@dataclass(frozen=True, eq=False)
class PlayDiscount(Ability):
    """Offered while its own card is being played. Returns the reduction."""

    offer: Callable[[Scene], int]


@dataclass(frozen=True, eq=False)
class DamageChange(Ability):
    """A replacement effect."""

    battle: bool
    dealer: Match
    change: Callable[[int], int]
    only_to_pals: bool = False


ASSAULT = Marker("Assault")
LEGENDARY = Marker("Legendary")
STEALTH = Marker("Stealth")
TAUNT = Marker("Taunt")
NIGHT_WHILE_RESTED = Marker("it is night for as long as this card is rested")
TWICE_AT_NIGHT = Marker("at night, the automatic abilities of your Pals each trigger twice")
MUST_ATTACK = Marker("your Pals have to attack whenever they can")
NO_LIFE_FOR_OPPONENT = Marker("the opponent cannot gain life")
