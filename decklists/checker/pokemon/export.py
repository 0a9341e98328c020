"""A list as Pokémon TCG Live writes and reads it."""

import re
from collections.abc import Iterator, Sequence

from cards.catalogue.pokemon import ENERGY_SYMBOLS, PokemonCard
from cards.catalogue.pokemon_index import PokemonIndex

_SUBSET_NUMBER = re.compile(r"(TG|GG|CC)(\d+)")
_SYMBOL_OF_TYPE = {name: symbol for symbol, name in ENERGY_SYMBOLS.items()}


def live_lines(piles: Sequence[tuple[int, PokemonCard]], cards: PokemonIndex) -> Iterator[str]:
    for category in ("Pokémon", "Trainer", "Energy"):
        lines = [
            f"{count} {_live_name(card)} {_live_code(card, cards)}"
            for count, card in piles
            if card.category == category
        ]
        yield from (f"{category}: {len(lines)}", *lines, "")


def _live_name(card: PokemonCard) -> str:
    if card.is_basic_energy:
        return f"Basic {{{_SYMBOL_OF_TYPE[card.types[0]]}}} Energy"
    return card.name.replace("◇", "{*}")


def _live_code(card: PokemonCard, cards: PokemonIndex) -> str:
    if subset := _SUBSET_NUMBER.fullmatch(card.number):
        return f"{card.set}-{subset[1]} {subset[2]}"
    promo_codes = (
        alias for alias in cards.sets[card.set_id].aliases if alias.startswith("PR-") and card.set != "MEP"
    )
    return f"{next(promo_codes, card.set)} {card.number}"
