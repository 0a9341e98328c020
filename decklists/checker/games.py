"""Each game's deck rules."""

from typing import Any

from cards.catalogue.games import PALWORLD, POCKET, POKEMON
from decklists.checker.game import GameRules
from decklists.checker.palworld import PalworldRules
from decklists.checker.pocket import PocketRules
from decklists.checker.pokemon.rules import PokemonRules

DECK_RULES: dict[str, type[GameRules[Any]]] = {
    PALWORLD: PalworldRules,
    POKEMON: PokemonRules,
    POCKET: PocketRules,
}


def default_format(game: str) -> str:
    return next(iter(DECK_RULES[game].formats))
