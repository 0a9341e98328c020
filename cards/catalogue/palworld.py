"""The facts of a Palworld card."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from cards.catalogue.terms import card_term
from foundation.languages.marking import commas, say, term

COLORLESS = "Colorless"
NAME_SEPARATOR = " – "


class PalworldSet(NamedTuple):
    id: str
    """Such as `EBP01`."""
    released: date
    source: str


@dataclass(frozen=True, slots=True)
class PalworldCard:
    number: str
    """As printed in English: `EBP01-001`, `EBP01-001SSP`, `EPR-010`."""
    name: str
    function: str
    """The number of the ordinary printing, which parallels and promos share."""
    kind: str
    """Pal, Structure, Gear, Event or Soul."""
    color: str = ""
    cost: int | None = None
    power: int | None = None
    """Durability, on a structure."""
    strike: int | None = None
    lucky: bool = False
    elements: tuple[str, ...] = ()
    work: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    rarity: str = ""
    name_ja: str = ""
    text_hash: str = ""
    """Empty where the card has no text."""
    copy_limit: int | None = None
    """Set where the card's own text replaces the usual limit."""
    source: str = ""
    disputed_color: str = ""
    """Another colour that some source gives."""
    disputed_lucky: bool = False
    """Some source gives it the lucky icon, which ours does not; or its only source would not show one."""

    @property
    def id(self) -> str:
        return self.number

    @property
    def code(self) -> str:
        return self.number

    @property
    def set(self) -> str:
        return self.number.partition("-")[0]

    @property
    def main_name(self) -> str:
        return self.name.partition(NAME_SEPARATOR)[0]

    @property
    def is_soul(self) -> bool:
        return self.kind == "Soul"

    @property
    def tone(self) -> str:
        return (self.color or COLORLESS).lower()

    @property
    def summary(self) -> str:
        kind = card_term(self.kind)
        parts = [say("{color} {kind}", color=card_term(self.color), kind=kind) if self.color else kind]
        parts += [] if self.cost is None else [say("cost {cost}", cost=self.cost)]
        return commas([*parts, term("card", "lucky")] if self.lucky else parts)

    @property
    def facts(self) -> list[tuple[str, str]]:
        labelled = [
            ("Type", self.kind),
            ("Colour", self.color),
            ("Cost", self.cost),
            ("Durability" if self.kind == "Structure" else "Power", self.power),
            ("Strike", self.strike),
            ("Lucky icon", "Yes" if self.lucky else ""),
            ("Elements", ", ".join(self.elements)),
            ("Work suitability", ", ".join(self.work)),
            ("Traits", ", ".join(self.traits)),
            ("Japanese name", self.name_ja),
        ]
        return [(label, str(value)) for label, value in labelled if value not in (None, "")]
