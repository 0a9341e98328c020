"""The way in: each game's rules, and a dispute file replayed under them."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import lru_cache
from typing import Any

from cards.catalogue.games import PALWORLD, POKEMON
from cards.catalogue.index import CardIndex
from cards.catalogue.pokemon import PokemonCard
from cards.catalogue.shipped import shipped_cards
from decklists.checker.check import check_list
from decklists.checker.game import Terms
from decklists.checker.report import Verdict
from judge.engine.kernel.dispute import Dispute
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.notation import read_dispute
from judge.engine.kernel.rules import AnyRules
from judge.engine.palworld.rules import PalworldRules
from judge.engine.pokemon.live.parsing import is_log
from judge.engine.pokemon.live.reader import read_log
from judge.engine.pokemon.rules import PokemonRules

_RULES: dict[str, Callable[[CardIndex[Any]], AnyRules]] = {PALWORLD: PalworldRules, POKEMON: PokemonRules}
MAX_LISTS = 2
__all__ = ["is_log", "read", "rules_for"]


@lru_cache(maxsize=8)
def rules_for(game: str, cards: CardIndex[Any]) -> AnyRules:
    """The same object for the same cards, so that resolved actions are remembered between replays."""
    return _RULES[game](cards)


def read(text: str, lists: Sequence[str] = (), cards: CardIndex[Any] | None = None) -> Dispute:
    """A dispute file, or a Pokémon TCG Live log.

    For a log, `lists` are the texts of the players' decklists in any order, and `cards` is the Pokémon
    catalogue that it will be replayed with. The default is the one that ships.
    """
    if not is_log(text):
        return read_dispute(text, _RULES)
    if len(lists) > MAX_LISTS:
        raise UnreadableError(f"A log takes at most {MAX_LISTS} decklists.")
    rules = rules_for(POKEMON, shipped_cards(POKEMON) if cards is None else cards)
    assert isinstance(rules, PokemonRules)
    return read_log(rules, text, [_listed_cards(each, rules.cards) for each in lists])


def _listed_cards(decklist: str, cards: CardIndex[PokemonCard]) -> list[PokemonCard]:
    report = check_list(decklist, Terms(POKEMON, "unlimited", date.max), cards)
    if report.verdict is Verdict.UNREADABLE:
        raise UnreadableError(f"A decklist cannot be read. {report.findings[0].message}")
    return [card for row in report.rows if (card := cards.get(row.card_id or ""))]
