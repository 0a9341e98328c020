"""Look up a game's Swiss rules."""

from events.swiss.games import palworld, pokemon
from events.swiss.ruleset import SwissRules

__all__ = ["SwissRules", "swiss_rules"]

_RULES = {"palworld": palworld.RULES, "pokemon": pokemon.RULES}


def swiss_rules(game: str) -> SwissRules:
    if game not in _RULES:
        raise ValueError(f"There are no Swiss rules for '{game}'. Choose from: {', '.join(_RULES)}.")
    return _RULES[game]
