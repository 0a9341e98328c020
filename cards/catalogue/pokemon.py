"""The facts of a Pokémon card."""

import json
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from cards.catalogue.terms import card_term
from foundation.languages.marking import commas, say

ENERGY_SYMBOLS = {
    "G": "Grass",
    "R": "Fire",
    "W": "Water",
    "L": "Lightning",
    "P": "Psychic",
    "F": "Fighting",
    "D": "Darkness",
    "M": "Metal",
    "Y": "Fairy",
    "N": "Dragon",
    "C": "Colorless",
}
BASIC_ENERGY_NAMES = frozenset(f"{ENERGY_SYMBOLS[symbol]} Energy" for symbol in "GRWLPFDMY")
RULE_BOX_TAGS = frozenset(
    {"ex", "EX", "GX", "V", "VMAX", "VSTAR", "V-UNION", "BREAK", "Radiant", "Prism Star"}
)
_SYMBOL_OF_TYPE = {name: symbol for symbol, name in ENERGY_SYMBOLS.items()}


class Attack(NamedTuple):
    name: str
    cost: tuple[str, ...]
    """A type name for each symbol."""
    damage: str
    """Empty, or a number that may end in `+`, `×` or `-`."""
    text_hash: str
    """Empty where the attack has no text."""


class Ability(NamedTuple):
    name: str
    text_hash: str


class TypeModifier(NamedTuple):
    """A Weakness or a Resistance."""

    type: str
    value: str
    """Such as `×2`, `+20` or `-30`; empty where no source gives it."""


class Stats(NamedTuple):
    """What a card needs only in play."""

    hp: int | None = None
    retreat: int | None = None
    evolves_from: str = ""
    attacks: tuple[Attack, ...] = ()
    abilities: tuple[Ability, ...] = ()
    weaknesses: tuple[TypeModifier, ...] = ()
    resistances: tuple[TypeModifier, ...] = ()

    def pack(self) -> str:
        if self == Stats():
            return ""
        attacks = [
            (name, "".join(_SYMBOL_OF_TYPE[kind] for kind in cost), damage, text_hash)
            for name, cost, damage, text_hash in self.attacks
        ]
        return json.dumps([*self[:3], attacks, *self[4:]], ensure_ascii=False, separators=(",", ":"))


@lru_cache(maxsize=4096)
def _unpack(packed: str) -> Stats:
    if not packed:
        return Stats()
    hp, retreat, evolves_from, attacks, abilities, weaknesses, resistances = json.loads(packed)
    return Stats(
        hp,
        retreat,
        evolves_from,
        tuple(
            Attack(name, tuple(ENERGY_SYMBOLS[symbol] for symbol in cost), damage, text_hash)
            for name, cost, damage, text_hash in attacks
        ),
        tuple(Ability(*ability) for ability in abilities),
        tuple(TypeModifier(*weakness) for weakness in weaknesses),
        tuple(TypeModifier(*resistance) for resistance in resistances),
    )


@dataclass(frozen=True, slots=True)
class PokemonSet:
    id: str
    code: str
    name: str
    released: date
    aliases: tuple[str, ...] = ()
    """Other codes that clients and sites use."""
    source: str = ""

    @property
    def is_promo(self) -> bool:
        return "Promo" in self.name

    @property
    def is_classic_collection(self) -> bool:
        """Facsimiles of old cards, which bear their originals' numbers."""
        return "Classic Collection" in self.name


class ForeignNames(NamedTuple):
    id: str
    """The English name."""
    names: tuple[str, ...]
    source: str


class PokemonCard(NamedTuple):
    """A tuple with packed stats, because every cold start builds over 20,000 of them."""

    id: str
    """TCGdex's id, such as `sv06-130`."""
    set: str
    """The code that lists use, such as `TWM`."""
    number: str
    name: str
    function: str
    category: str
    """Pokémon, Trainer or Energy."""
    kind: str
    """The stage (Basic, Stage 1, VMAX...), the Trainer type (Item, Supporter, Stadium, Tool), or Basic
    or Special for Energy."""
    types: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    """Such as ex, MEGA, V, TAG TEAM, Tera, Radiant, Prism Star and ACE SPEC."""
    marks: str = ""
    """The regulation mark. Two letters mean that the sources disagree."""
    text_hash: str = ""
    """Of all the card's rules text; empty where it has none."""
    packed_stats: str = ""
    source: str = ""

    @property
    def stats(self) -> Stats:
        return _unpack(self.packed_stats)

    @property
    def set_id(self) -> str:
        return self.id.rpartition("-")[0]

    @property
    def code(self) -> str:
        return f"{self.set} {self.number}"

    @property
    def is_pokemon(self) -> bool:
        return self.category == "Pokémon"

    @property
    def is_basic_pokemon(self) -> bool:
        return self.is_pokemon and self.kind in ("Basic", "Baby")

    @property
    def is_basic_energy(self) -> bool:
        return self.category == "Energy" and self.kind == "Basic"

    @property
    def has_rule_box(self) -> bool:
        return not RULE_BOX_TAGS.isdisjoint(self.tags)

    @property
    def tone(self) -> str:
        return (self.types[0] if self.types else self.category).lower()

    @property
    def summary(self) -> str:
        if not self.is_pokemon:
            return card_term(self.kind if self.category == "Trainer" else f"{self.kind} Energy")
        moves = [move.name for move in self.stats.abilities] + [move.name for move in self.stats.attacks]
        return commas([card_term(self.kind), say("{hp} HP", hp=self.stats.hp or "?"), *moves])

    @property
    def facts(self) -> list[tuple[str, str]]:
        stats = self.stats
        labelled = [
            ("Kind", f"{self.kind} {self.category}".strip()),
            ("Evolves from", stats.evolves_from),
            ("Labels", ", ".join(self.tags)),
            ("Type", ", ".join(self.types)),
            ("HP", stats.hp),
            *(("Ability", ability.name) for ability in stats.abilities),
            *(
                ("Attack", f"{attack.name} ({', '.join(attack.cost) or 'no cost'}) {attack.damage}".strip())
                for attack in stats.attacks
            ),
            ("Weakness", ", ".join(" ".join(weakness) for weakness in stats.weaknesses)),
            ("Resistance", ", ".join(" ".join(resistance) for resistance in stats.resistances)),
            ("Retreat cost", stats.retreat),
            ("Regulation mark", " or ".join(self.marks)),
        ]
        return [(label, str(value)) for label, value in labelled if value not in (None, "")]
