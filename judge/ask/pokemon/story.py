"""What a question says and asks, apart from its words. Player A is whoever asks."""

from dataclasses import dataclass, field
from typing import Literal

from cards.catalogue.pokemon import PokemonCard
from judge.engine.kernel.steps import Player
from judge.engine.pokemon.blanks import Blank
from judge.engine.pokemon.state.board import SpecialCondition
from judge.engine.pokemon.state.script import Part

Spot = Literal["Active", "Bench", "hand", "deck", "discard"]
Verb = Literal["attack", "ability", "play", "attach", "evolve", "stadium", "retreat", "end"]


@dataclass(eq=False)
class Subject:
    """A card that the question names, or one that it only describes."""

    card: PokemonCard
    part: Part | None = None
    """The attack or Ability that was named."""
    blank: Blank | None = None
    """Set where the card is only described."""
    settled: set[str] = field(default_factory=set)
    """The fields of `blank` that the description gives."""
    namesakes: tuple[PokemonCard, ...] = ()
    """The other cards that the words could mean."""
    key: str = ""
    """Names the choice among its namesakes."""
    player: Player | None = None
    spot: Spot | None = None
    holder: "Subject | None" = None
    """The Pokémon that it is attached to, or that it evolves from."""
    original: "Subject | None" = None
    """Set on a second copy."""
    verb: Verb | None = None
    """What the question says was done with it, before the thing that is asked about."""
    was_last_turn: bool = False
    used_before: Part | None = None
    """The attack that it used on its owner's last turn, where it is asked whether it may attack now."""
    is_copied: bool = False
    """Whether another Pokémon uses its attack."""
    is_attacker: bool = False
    """Whether it is described as the Pokémon that attacks."""
    is_target: bool = False
    is_taken: bool = False
    """Whether it is the card that a search or a discard is after."""
    falls: bool = False
    """Whether it is said to be Knocked Out."""
    damage: int | None = None
    hp_left: int | None = None
    energy: list[PokemonCard] | None = None
    conditions: list[SpecialCondition] = field(default_factory=list)
    is_unaffected: bool = False
    """Whether it is said to lack a Special Condition."""
    is_new: bool = False
    has_no_tool: bool = False
    lacks: tuple[str, ...] = ()
    """Types of Energy that it is said not to have."""

    @property
    def is_pokemon(self) -> bool:
        return self.card.is_pokemon or bool(self.card.stats.hp)

    @property
    def is_plain(self) -> bool:
        """Whether it is just "a Pokémon"."""
        return self.blank == Blank() and not self.settled

    @property
    def has_a_state(self) -> bool:
        """Whether the question tells how it stands."""
        figures = (self.damage, self.hp_left, self.energy)
        return bool(self.is_new or self.conditions or self.lacks) or any(each is not None for each in figures)

    @property
    def is_attack(self) -> bool:
        return self.part is not None and self.part.kind == "attack"

    @property
    def is_in_use(self) -> bool:
        """Whether it is named for a text that is used, and not for being in play."""
        return bool(self.part or self.verb or self.card.kind in ("Item", "Supporter")) and not self.is_copied

    def describe(self, blank: Blank, *settled: str) -> None:
        self.blank, self.card, self.settled = blank, blank.card, self.settled | set(settled)

    @property
    def is_attached(self) -> bool:
        return self.card.category == "Energy" or self.card.kind == "Tool"


Ask = Literal["open", "may", "stops", "changes", "works", "happens", "amount", "order"]
"""`works` is whether a text has its effect, despite whatever else is named."""


@dataclass
class Claim:
    ask: Ask = "open"
    actor: Subject | None = None
    verb: Verb | None = None
    cause: Subject | None = None
    """The card whose effect on the rest is asked about."""
    kinds: tuple[str, ...] = ()
    """The kinds of fact that are asked about. None means any."""
    about: Subject | Player | None = None
    direction: int = 0
    """Whether a figure is asked to rise (1) or to fall (-1)."""
    figure: int | None = None
    detail: str = ""
    needs_all: bool = False
    """Whether only the whole of an effect will do."""
    is_aimed: bool = False
    """Whether a card is asked to be used on a particular Pokémon."""
    is_loose: bool = False
    """Whether "damage" may mean damage counters too."""
    is_opposite: bool = False
    is_sure: bool = True
    """False where a yes or no could be misread."""

    @property
    def is_yes_or_no(self) -> bool:
        return self.ask not in ("amount", "open", "order")

    @property
    def has_a_verdict(self) -> bool:
        return self.is_yes_or_no and self.is_sure

    @property
    def is_about_a_figure(self) -> bool:
        """Whether it asks how a Pokémon stands, which needs no action to show."""
        figures = (("hp",), ("retreat",), ("weakness",), ("room",), ("provides",))
        return self.kinds[:1] in figures and self.ask != "stops"


@dataclass
class Story:
    subjects: list[Subject] = field(default_factory=list)
    claim: Claim = field(default_factory=Claim)
    turn: int | None = None
    """Of the game, counting both players'."""
    is_turn_open: bool = False
    """Set where it is a player's first turn, and the question does not say who went first."""
    hand_after_cost: int | None = None
    sizes: dict[tuple[Player, str], int] = field(default_factory=dict)
    """Of a `bench`, `hand`, `deck`, `discard` or `prizes`."""
    fillers: dict[Player, Blank] = field(default_factory=dict)
    """What a player's other Pokémon are said to be."""
    done: set[str] = field(default_factory=set)
    """What the player has already done this turn, as the engine's questions end: `Supporter`, `used`..."""
    history: bool | None = None
    """Whether what a card asks about earlier play did happen."""
    interlude: Literal["", "bench and back", "to the Bench", "evolved"] = ""
    coin: bool | None = None
    count: int | None = None
    """How many the player chooses, or how many heads."""
    has_no_stadium: bool = False
    absent: list[PokemonCard] = field(default_factory=list)
    """Cards that are said not to be in play."""
    changed: set[str] = field(default_factory=set)
    """The assumptions that the asker has changed."""
    last_used: Subject | None = None
    spans_turns: bool = False
    """Set where the question speaks of an earlier or a later turn."""
    spoken_of: set[str] = field(default_factory=set)
    """The deeds that the question has a word for, as a `Verb` or a kind of fact."""
    is_literal: bool = False
    """Set to leave the stand-ins plain, whatever the actor's text would like of them."""
    is_asked_otherwise: bool = False
    """Set where there is a question, of a form that was not read."""
    is_name_unknown: bool = False
    unread: list[str] = field(default_factory=list)
    """Words that may matter, and that nothing above accounts for."""

    @property
    def named(self) -> list[Subject]:
        return [each for each in self.subjects if not each.blank]

    @property
    def is_understood(self) -> bool:
        return not (self.unread or self.is_asked_otherwise)
