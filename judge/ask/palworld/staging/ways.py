"""The ways in which a card can be set to work, and what each of them can do."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from cards.catalogue.palworld import PalworldCard
from judge.engine.palworld.abilities import Act, Auto
from judge.engine.palworld.cards import SCRIPTS
from judge.engine.palworld.describing import heading, meaning
from judge.engine.palworld.script import Ability

Occasion = Literal["play", "use", "attack", "end", "assign", "die", "interrupt", "attacked", "other"]
_OCCASIONS: dict[str, Occasion] = {
    "On Deploy": "play",
    "On Attack": "attack",
    "Brave": "attack",
    "End of battle": "attack",
    "On Assign": "assign",
    "Serious": "assign",
    "When defeated": "die",
    "When it leaves": "die",
    "When attacked": "attacked",
    "After Interrupt": "interrupt",
    "End of turn": "end",
    "Vigilance": "end",
}
# What a way can do is read from the engine's own account of it, which has one wording for each instruction.
_FETCH = r"(deploy|take) [^;]*(from your|into your hand)|and deploy|deploy it|play a Beegarde"
_SEND = r"send (?!this card|the top)[^;]*to the graveyard"
_HARM = rf"deal |{_SEND}|-\d+ power"
_CHOICE = r"(give|pick|rest|stand|send|exile|butcher) (up to|each|\w+ (Pal|of your|opp|structure))"
_ABLE_TO = {
    "deal": r"deal ",
    "kill": rf"{_HARM}|exile ",
    "rest": r"(^|[;,] )rest (?!this)",
    "lock": r"not stand",
    "stand": r"(?<!not )(?<!next )stand (?![^;]*souls)|Vigilance",
    "bounce": r"back to its owner",
    "exile": r"exile ",
    "butcher": r"butcher",
    "boost": r"\+\d+|gains ",
    "reduce": r"-\d+|less, but",
    "deploy": _FETCH,
    "revive": r"from your graveyard",
    "fetch": _FETCH,
    "reveal": r"show |turn up",
    "draw": r"draw ",
    "discard": r"discard",
    "block": r"cannot block",
    "assign": r"assign \w+ Pal",
    "night": r"night falls",
    "return": r"back on top",
    "harm": rf"{_HARM}|-\d+ strike|(^|[;,] )rest (?!this)|exile \d|back to its owner|cannot block",
    "choose": rf"{_HARM}|{_CHOICE}|Pal gains|cannot block|{_FETCH}|show ",
}
_PARTS = {"ondeploy": "On Deploy", "onattack": "On Attack", "onassign": "On Assign", "act": "Activated"}


class Way(NamedTuple):
    occasion: Occasion
    ability: Ability
    does: str
    price: str = ""
    number: int = 1
    """Among the card's activated abilities."""
    mode: int = 1

    def can(self, verb: str) -> bool:
        return verb in _ABLE_TO and bool(re.search(_ABLE_TO[verb], self.does))

    @property
    def is_hostile(self) -> bool:
        return self.can("harm") and not self.bearer

    @property
    def pile(self) -> Literal["graveyard", "hand", "deck"]:
        """Where it looks for a card."""
        return "graveyard" if self.can("revive") else "hand" if "from your hand" in self.does else "deck"

    def costs(self, verb: str) -> bool:
        return verb in self.price

    @property
    def bearer(self) -> str:
        """The main name of the Pal that it gives a further ability to."""
        named = re.search(r"named (\w+), [^“;]*“", self.does)
        return named[1] if named else ""

    @property
    def helpers(self) -> int:
        """How many of its master's Pals it assigns or butchers."""
        assigned = re.search(r"assign (\d) Pals", self.price)
        return (
            int(assigned[1]) if assigned else int(bool(re.search("assign |butcher", self.price + self.does)))
        )


def abilities(card: PalworldCard) -> tuple[Ability, ...]:
    script = SCRIPTS.get(card.function)
    return script.abilities if script else ()


def says(card: PalworldCard, pattern: str) -> bool:
    return any(re.search(pattern, f"{heading(each)}: {meaning(each)}") for each in abilities(card))


def is_part(ability: Ability, part: str) -> bool:
    """Whether this is the ability that a question calls by a keyword or a timing."""
    if part in ("", "ability"):
        return True
    if part in ("ondeath", "eot"):
        return _OCCASIONS.get(ability.name) == ("die" if part == "ondeath" else "end")
    if part == "auto":
        return isinstance(ability, Auto)
    return heading(ability) == _PARTS.get(part, part.capitalize())


def has_part(card: PalworldCard, part: str) -> bool:
    return any(is_part(ability, part) for ability in abilities(card))


@lru_cache(maxsize=1024)
def ways_of(card: PalworldCard) -> tuple[Way, ...]:
    ways: list[Way] = []
    for ability in abilities(card):
        if isinstance(ability, Auto):
            ways.append(Way(_OCCASIONS.get(ability.name, "other"), ability, ability.effect.text))
        elif isinstance(ability, Act):
            occasion: Occasion = (
                "use" if ability.zone == "base" else "interrupt" if ability.zone == "hand" else "play"
            )
            number = 1 + len({way.ability for way in ways if way.occasion == "use"})
            price = " ".join(cost.text for way in ability.ways_to_pay for cost in way)
            modes = enumerate(ability.modes, start=1)
            ways += [Way(occasion, ability, mode.text, price, number, place) for place, mode in modes]
    return tuple(ways)
