"""Look up a game's Swiss rules."""

from cards.catalogue.games import PALWORLD, POCKET, POKEMON
from events.swiss.games import palworld, pocket, pokemon
from events.swiss.ruleset import SwissRules

__all__ = ["SwissRules", "swiss_rules"]

_RULES = {PALWORLD: palworld.RULES, POKEMON: pokemon.RULES, POCKET: pocket.RULES}


def swiss_rules(game: str) -> SwissRules:
    if game not in _RULES:
        raise ValueError(f"There are no Swiss rules for '{game}'. Choose from: {', '.join(_RULES)}.")
    return _RULES[game]
