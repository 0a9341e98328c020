"""The catalogue's name for a card, from whatever a log calls it."""

import re

from cards.catalogue.index import CardIndex
from cards.catalogue.names import fold
from cards.catalogue.pokemon import PokemonCard
from cards.catalogue.pokemon_index import PokemonIndex
from judge.engine.pokemon.live.languages.english import ENGLISH
from judge.engine.pokemon.live.languages.language import Language

_LIVE_ID = re.compile(r"[a-z]??(sv|me|swsh|sm)([0-9]*)(-5)?(e|bsp)?_([0-9]+)(?:_\w+)?")
_HALF_SET = {"zsv": "b", "rsv": "w"}
_SUBTITLE = re.compile(r"\s\([^(]*\)$")
_BASIC_ENERGY = re.compile(r"Energia (\w+) Básica")


def card_with_id(cards: CardIndex[PokemonCard], live_id: str) -> PokemonCard | None:
    if not (parts := _LIVE_ID.fullmatch(live_id)):
        return None
    series, number, half, extra, place = parts.groups()
    number = number.zfill(2) if number and series in ("sv", "me") else number
    set_id = series + number + (".5" if half else "") + _HALF_SET.get(live_id[:3], "")
    set_id += {"bsp": "p"}.get(extra, extra or "")
    return cards.get(f"{set_id}-{place.zfill(3)}") or cards.get(f"{set_id}-{place}")


def key_of(cards: PokemonIndex, language: Language, name: str, live_id: str) -> str:
    """A foreign name that could be either of two cards is taken for neither."""
    if language is ENGLISH:
        return fold(next((card.name for card in cards.named(name)), name))
    if (energy := _BASIC_ENERGY.fullmatch(name)) and energy[1] in language.energy_types:
        return fold(f"{language.energy_types[energy[1]]} Energy")
    plain = _SUBTITLE.sub("", name)
    found = [*cards.translated(plain), *cards.named(plain)]
    if (exact := card_with_id(cards, live_id)) and (exact in found or not found):
        return fold(exact.name)
    keys = {fold(card.name) for card in [each for each in found if each.marks] or found}
    return keys.pop() if len(keys) == 1 else fold(f"unlisted {name}")
