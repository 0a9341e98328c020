"""A log and the players' lists, as they were pasted."""

from collections.abc import Sequence
from datetime import date

from cards.catalogue.games import POKEMON
from cards.catalogue.index import CardIndex
from cards.catalogue.pokemon import PokemonCard
from decklists.checker.check import check_list
from decklists.checker.game import Terms
from decklists.checker.report import Verdict
from foundation.languages.marking import say, sentences
from judge.engine.kernel.dispute import Dispute
from judge.engine.kernel.errors import UnreadableError
from judge.engine.pokemon.live.reader import read_log
from judge.engine.pokemon.rules import PokemonRules


def open_log(rules: PokemonRules, text: str, lists: Sequence[str]) -> Dispute:
    return read_log(rules, text, [_listed_cards(each, rules.cards) for each in lists])


def _listed_cards(decklist: str, cards: CardIndex[PokemonCard]) -> list[PokemonCard]:
    report = check_list(decklist, Terms(POKEMON, "unlimited", date.max), cards)
    if report.verdict is Verdict.UNREADABLE:
        raise UnreadableError(sentences(say("A decklist cannot be read."), report.findings[0].message))
    return [card for row in report.rows if (card := cards.get(row.card_id or ""))]
