"""A card that the catalogue lacks, known only by name and kind. None of its text is modelled."""

import re

from cards.catalogue.names import fold
from cards.catalogue.pokemon import PokemonCard, Stats

_DESCRIPTION = re.compile(r"unlisted (Pokémon|Energy|Tool|Stadium|Item) (.{1,80})")
_ENDLESS_HP = Stats(hp=9990).pack()


def is_stand_in(card: PokemonCard) -> bool:
    return not card.number


def is_blank(card: PokemonCard) -> bool:
    """Whether it is a stand-in that was described in full, and has no text."""
    return card.id.startswith("blank ")


def stand_in(text: str) -> PokemonCard | None:
    if not (described := _DESCRIPTION.fullmatch(text)):
        return None
    what, name = described.groups()
    category, kind = {"Pokémon": (what, "Basic"), "Energy": (what, "Special")}.get(what, ("Trainer", what))
    stats = _ENDLESS_HP if what == "Pokémon" else ""
    return PokemonCard(
        text, "", "", name, fold(text), category, kind, text_hash="unknown", packed_stats=stats
    )
