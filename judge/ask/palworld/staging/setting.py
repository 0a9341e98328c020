"""The cards that a question is about, where they are, and what is done with them."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from cards.catalogue.palworld import PalworldCard
from judge.ask.palworld.staging.ways import Way, has_part, is_part, ways_of
from judge.engine.kernel.steps import Player
from judge.engine.palworld.stand_ins import is_blank, stand_in

Place = Literal["", "base", "hand", "deck", "graveyard"]
Move = Literal["attack", "play", "use", "respond", "end", "draw"]
FRAIL, STURDY, MIGHTY = 100, 5000, 9000
"""The power of a blank Pal that is there to fall, to take damage, or to defeat another."""


@dataclass(eq=False)
class Actor:
    card: PalworldCard
    side: Player | None = None
    place: Place = ""
    rested: bool | None = None
    copies: int = 1
    damage: int = 0
    keyword: str = ""
    """One that it has been given."""
    traits: dict[str, str] = field(default_factory=dict)
    """What the question says of a blank: its cost, power, colour and so on."""
    label: str = ""
    """What to call a blank."""
    is_locked: bool = False
    is_own: bool = False
    """Said to belong to whoever acts on it."""
    is_extra: bool = False
    """Brought in to make something happen, and not spoken of."""

    @property
    def is_pal(self) -> bool:
        return self.card.kind == "Pal"

    @property
    def is_blank(self) -> bool:
        return is_blank(self.card)

    @property
    def name(self) -> str:
        return self.label or called(self.card)

    def ways(self, part: str = "", able_to: str = "") -> list[Way]:
        return [
            way
            for way in ways_of(self.card)
            if is_part(way.ability, part) and (not able_to or way.can(able_to))
        ]

    def of(self, player: Player | None) -> "Actor":
        """Makes it this player's, unless it is known to be someone's."""
        self.side = self.side or player
        return self

    def lay_for(self, finder: "Actor", verb: str = "fetch") -> None:
        """Puts it where another card would look for it, unless it is known to be somewhere."""
        ways = finder.ways(able_to=verb) or finder.ways(able_to="reveal")
        self.place = self.place or (ways[0].pile if ways else "")

    def has(self, part: str) -> bool:
        return has_part(self.card, part) or self.keyword.lower() == part

    def shape(self, **traits: object) -> None:
        """Fills in what the question left unsaid about a blank."""
        if self.is_blank:
            self.traits = {key: str(value) for key, value in traits.items()} | self.traits
            self.card = blank_card(self.card.kind, self.traits)


def called(card: PalworldCard) -> str:
    return f"the {'Pal' if card.kind == 'Pal' else card.kind.lower()}" if is_blank(card) else card.main_name


def blank_card(kind: str, traits: dict[str, str]) -> PalworldCard:
    words = [
        "blank",
        traits.get("colour", ""),
        traits.get("trait", ""),
        kind,
        "cost",
        traits.get("cost", "3"),
    ]
    if kind.capitalize() in ("Pal", "Structure"):
        words += ["power", traits.get("power", str(STURDY))]
    if kind.capitalize() == "Pal":
        words += ["strike", traits.get("strike", "1"), traits.get("lucky", "")]
    card = stand_in(" ".join(word for word in words if word and word != "colorless"))
    assert card is not None
    return card


def blank(side: Player | None, **traits: object) -> Actor:
    actor = Actor(blank_card("Pal", {}), side, is_extra=True)
    actor.shape(**traits)
    return actor


class Deed(NamedTuple):
    move: Move
    actor: Actor | None = None
    aim: Actor | None = None
    """What its effects are pointed at."""
    way: Way | None = None
    target: Actor | None = None
    """Of an attack, which otherwise goes for the player."""
    blocker: Actor | None = None
    payer: Actor | None = None
    """The card that is assigned, butchered or discarded."""
    second_aim: Actor | None = None
    """For an ability that the deed sets off."""
    player: Player | None = None
    """Where there is no actor."""
    is_out_of_turn: bool = False

    @property
    def cast(self) -> list[Actor]:
        everyone = (self.actor, self.aim, self.second_aim, self.target, self.blocker, self.payer)
        return [each for each in everyone if each]


@dataclass
class Setting:
    actors: list[Actor] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    entries: dict[str, str] = field(default_factory=dict)
    """Lines of the board, in place of the usual ones."""
    answers: dict[str, str] = field(default_factory=dict)
    """To the engine's questions, by the end of their keys."""
    is_bare: bool = False
    """No blank Pal is to be added to pay a cost."""

    def add(self, actor: Actor) -> Actor:
        self.actors.append(actor)
        return actor

    @property
    def attack(self) -> Deed | None:
        """The latest."""
        return next((deed for deed in reversed(self.deeds) if deed.move == "attack"), None)

    def by(self, actor: Actor) -> list[Deed]:
        return [deed for deed in self.deeds if deed.actor is actor]

    def involves(self, actor: Actor) -> bool:
        return any(actor in deed.cast for deed in self.deeds)

    def fight_of(self, actor: Actor) -> Deed | None:
        attacks = (deed for deed in self.deeds if deed.move == "attack")
        return next((deed for deed in attacks if actor in (deed.actor, deed.target, deed.blocker)), None)

    def then(self, *deeds: Deed) -> "Setting":
        return replace(self, deeds=[*self.deeds, *deeds])

    def first(self, *deeds: Deed) -> "Setting":
        return replace(self, deeds=[*deeds, *self.deeds])

    def replacing(self, old: Deed, new: Deed) -> "Setting":
        return replace(self, deeds=[new if deed is old else deed for deed in self.deeds])

    def without(self, actor: Actor) -> "Setting":
        others = [each for each in self.actors if each is not actor]
        return replace(self, actors=others, deeds=[deed for deed in self.deeds if deed.actor is not actor])


def work(actor: Actor, way: Way, aim: Actor | None = None, bearer: Actor | None = None) -> list[Deed]:
    """What sets one ability going. With a bearer, gear is used on that Pal, which then uses what it gains."""
    if bearer:
        is_trigger = "“when" in way.does
        return [Deed("use", actor, bearer, way), Deed("attack" if is_trigger else "use", bearer, aim)]
    if way.occasion in ("play", "use", "attack", "end"):
        return [Deed(way.occasion, actor, aim, way)]
    return []
