"""The way in: each game's rules, and a dispute file replayed under them."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pkgutil import resolve_name
from typing import Any

from cards.catalogue.games import GAME_NAMES, PALWORLD, POCKET, POKEMON
from cards.catalogue.index import CardIndex
from cards.catalogue.shipped import shipped_cards
from foundation.languages.marking import say
from judge.engine.kernel.dispute import Dispute
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.notation import read_dispute
from judge.engine.kernel.rules import AnyRules
from judge.engine.pokemon.live.pasted import is_log

# By name, so that a command imports only the engine that it uses.
_RULES = {
    PALWORLD: "judge.engine.palworld.rules:PalworldRules",
    POKEMON: "judge.engine.pokemon.rules:PokemonRules",
    POCKET: "",
}
_GAME_LINE = re.compile(r"^[ \t]*game[ \t]*:[ \t]*(\w+)", re.IGNORECASE | re.MULTILINE)
_OPEN_LOG = "judge.engine.pokemon.live.opening:open_log"
MAX_LISTS = 2
__all__ = ["is_log", "read", "rules_for", "why_no_engine"]


def why_no_engine(game: str) -> str:
    """Empty for a game that has one."""
    if _RULES[game]:
        return ""
    return say(
        "Floorjudge has no engine for {game}, so it cannot replay a game or say how cards play.",
        game=GAME_NAMES[game],
    )


@lru_cache(maxsize=8)
def rules_for(game: str, cards: CardIndex[Any]) -> AnyRules:
    """The same object for the same cards, so that resolved actions are remembered between replays."""
    rules: AnyRules = resolve_name(_RULES[game])(cards)
    return rules


def read(text: str, lists: Sequence[str] = (), cards: CardIndex[Any] | None = None) -> Dispute:
    """A dispute file, or a Pokémon TCG Live log.

    For a log, `lists` are the texts of the players' decklists in any order, and `cards` is the Pokémon
    catalogue that it will be replayed with. The default is the one that ships.
    """
    if not is_log(text):
        named = match[1].lower() if (match := _GAME_LINE.search(text)) else ""
        if named in _RULES and (reason := why_no_engine(named)):
            raise UnreadableError(reason)
        return read_dispute(text, [game for game, rules in _RULES.items() if rules])
    if len(lists) > MAX_LISTS:
        raise UnreadableError(say("A log takes at most {most} decklists.", most=MAX_LISTS))
    rules = rules_for(POKEMON, shipped_cards(POKEMON) if cards is None else cards)
    dispute: Dispute = resolve_name(_OPEN_LOG)(rules, text, lists)
    return dispute
