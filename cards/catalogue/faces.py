"""What is drawn on a card's tile. It is made from facts alone, never from the publisher's art."""

from functools import singledispatch
from typing import NamedTuple

from cards.catalogue.card import Card
from cards.catalogue.palworld import COLORLESS, NAME_SEPARATOR, PalworldCard
from cards.catalogue.pocket import PocketCard
from cards.catalogue.pokemon import PokemonCard


class Line(NamedTuple):
    """One line of a full-size card, such as an attack."""

    label: str
    value: str = ""
    symbols: tuple[str, ...] = ()
    """Names of Energy types."""


class Face(NamedTuple):
    title: str
    subtitle: str = ""
    kind: str = ""
    symbol: str = ""
    """The name of the type or colour that its symbol stands for."""
    cost: int | None = None
    strength: str = ""
    """HP or power."""
    lucky: bool = False
    label: str = ""
    """A label that limits how many a deck may hold."""
    lines: tuple[Line, ...] = ()
    foot: tuple[Line, ...] = ()


_LIMITING_LABELS = ("ACE SPEC", "Radiant", "Prism Star")


@singledispatch
def face_of(card: Card) -> Face:
    return Face(card.name)


@face_of.register
def _pocket(card: PocketCard) -> Face:
    return Face(card.name, kind=card.kind)


@face_of.register
def _palworld(card: PalworldCard) -> Face:
    title, _, subtitle = card.name.partition(NAME_SEPARATOR)
    figures = [
        Line(label, value) for label, value in card.facts if label in ("Power", "Durability", "Strike")
    ]
    return Face(
        title,
        subtitle,
        card.kind,
        card.color or COLORLESS,
        card.cost,
        str(card.power or ""),
        card.lucky,
        lines=tuple(figures),
    )


@face_of.register
def _pokemon(card: PokemonCard) -> Face:
    stats = card.stats
    foot = [Line("Weakness", each.value, (each.type,)) for each in stats.weaknesses]
    foot += [Line("Resistance", each.value, (each.type,)) for each in stats.resistances]
    foot += [Line("Retreat", symbols=("Colorless",) * stats.retreat)] if stats.retreat else []
    return Face(
        card.name,
        kind=f"{card.kind} Energy" if card.category == "Energy" else card.kind,
        symbol=card.types[0] if card.types else "",
        strength=str(stats.hp or ""),
        label=next((each for each in _LIMITING_LABELS if each in card.tags), ""),
        lines=(
            *(Line(each.name, "Ability") for each in stats.abilities),
            *(Line(each.name, each.damage, each.cost) for each in stats.attacks),
        ),
        foot=tuple(foot),
    )
