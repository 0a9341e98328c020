"""The way in: each game's rules, and a dispute file replayed under them."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from cards.catalogue.games import PALWORLD, POKEMON
from cards.catalogue.index import CardIndex
from judge.engine.kernel.dispute import Dispute
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.notation import read_dispute
from judge.engine.kernel.rules import AnyRules
from judge.engine.palworld.rules import PalworldRules
from judge.engine.pokemon.rules import PokemonRules

_RULES: dict[str, Callable[[CardIndex[Any]], AnyRules]] = {PALWORLD: PalworldRules, POKEMON: PokemonRules}
_LIVE_LOG = re.compile(
    r"\W{0,20}(Setup|Vorbereitung|Pr[eé]para(tion|ción|ção|zione))\s*[\r\n]"
    r"|.{0,400}(opening coin flip|for the opening hand)",
    re.DOTALL,
)


@lru_cache(maxsize=8)
def rules_for(game: str, cards: CardIndex[Any]) -> AnyRules:
    """The same object for the same cards, so that resolved actions are remembered between replays."""
    return _RULES[game](cards)


def read(text: str) -> Dispute:
    if _LIVE_LOG.match(text) and "floorjudge dispute" not in text[:400].casefold():
        raise UnreadableError("This is a Pokémon TCG Live log. Logs are not read yet: enter it as a dispute.")
    return read_dispute(text, _RULES)
