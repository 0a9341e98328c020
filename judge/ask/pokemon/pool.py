"""The cards that a question most likely means on a given day."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from cards.catalogue.games import POKEMON
from cards.catalogue.index import CardIndex
from cards.catalogue.names import fold
from cards.catalogue.pokemon import PokemonCard
from decklists.checker import Severity, Terms, checker_for
from decklists.checker.games import default_format
from judge.ask.question import split_words
from judge.engine.games import rules_for
from judge.engine.pokemon.rules import PokemonRules
from judge.engine.pokemon.state.board import Board, Origin, Side
from judge.engine.pokemon.state.scene import Scene
from judge.engine.pokemon.state.script import Part
from judge.engine.pokemon.vocabulary.terms import Filter
from judge.rulings.search.words import stem

MUCH_PLAYED = Path(__file__).parent / "much-played.txt"
_KNOCK_OUT = re.compile("Knock(?:s|ed)? Out")
_EMPTY_TABLE = Board("A", Side(whole_bench=True), Side(whole_bench=True))


@cache
def _much_played_ids() -> list[str]:
    lines = MUCH_PLAYED.read_text(encoding="utf-8").splitlines()
    return [line.split()[0] for line in lines if not line.startswith("#")]


class Pool:
    def __init__(self, cards: CardIndex[PokemonCard], day: date) -> None:
        rules = rules_for(POKEMON, cards)
        assert isinstance(rules, PokemonRules)
        self.rules, self.cards, self.script = rules, cards, rules.library.script
        self._card_problem = checker_for(Terms(POKEMON, default_format(POKEMON), day), cards).card_problem
        self.much_played = [card for card in map(cards.get, _much_played_ids()) if card]
        self._ranks = {card.function: rank for rank, card in enumerate(self.much_played)}
        self.fits = lru_cache(8192)(self._fits)
        self.card_for = lru_cache(512)(self._card_for)
        self.named = lru_cache(2048)(self._named)
        self.heir_of = lru_cache(512)(self._heir_of)
        self.is_legal = lru_cache(8192)(self._is_legal)
        self.board_of = lru_cache(256)(lambda entries: rules.build_board(rules.read_sheet(entries)))
        self.idle_pairs: set[tuple[str, str]] = set()
        """The functions of much-played cards of which the first was found to do nothing to the second."""

    def _is_legal(self, card: PokemonCard) -> bool:
        problem = self._card_problem(card, False)
        return problem is None or problem.severity != Severity.ERROR

    def likeliest_first(self, cards: Iterable[PokemonCard]) -> list[PokemonCard]:
        """One printing of each: legal before rotated, then the more played, then the newer."""
        different = self.cards.distinct(reversed(list(cards)))
        return sorted(different, key=lambda card: (not self.is_legal(card), self.rank(card)))

    def is_played(self, card: PokemonCard) -> bool:
        return card.function in self._ranks

    def rank(self, card: PokemonCard) -> int:
        return self._ranks.get(card.function, len(self._ranks))

    def _named(self, name: str) -> PokemonCard | None:
        printings = self.cards.by_name.get(fold(name), ()) if name else ()
        return next(iter(self.likeliest_first(printings)), None)

    @staticmethod
    def words_of(part: Part) -> set[str]:
        """The stems in the engine's reading of a text."""
        return {stem(word.text) for word in split_words(_KNOCK_OUT.sub("ko", part.description or ""))}

    def energy(self, energy_type: str) -> PokemonCard:
        return self.rules.find_card(
            f"{'Fairy' if energy_type in ('Colorless', 'Dragon') else energy_type} Energy"
        )

    def stages_under(self, card: PokemonCard) -> list[PokemonCard]:
        """The latest first."""
        earlier = self.named(card.stats.evolves_from) if card.is_pokemon else None
        return [earlier, *self.stages_under(earlier)] if earlier and earlier.name != card.name else []

    def _heir_of(self, card: PokemonCard) -> PokemonCard | None:
        return next((each for each in self.marked if each.stats.evolves_from == card.name), None)

    @cached_property
    def marked(self) -> Sequence[PokemonCard]:
        """Every card from the years that the engine reads, the likeliest first."""
        marked = (card for card in self.cards if card.marks or card.is_basic_energy)
        newest_first = self.cards.distinct(sorted(marked, key=lambda card: card.marks[-1:], reverse=True))
        return sorted(newest_first, key=self.rank)

    def _fits(self, wanted: Filter, card: PokemonCard) -> bool:
        """As far as a card out of play can."""
        return wanted.fits(Scene(self.rules.looking_at(_EMPTY_TABLE), Origin("", "rule", "A", card)), card)

    def _card_for(self, wanted: Filter) -> PokemonCard | None:
        fitting = (card for card in self.marked if self._fits(wanted, card))
        return next(fitting, None)


@lru_cache(maxsize=4)
def pool_of(cards: CardIndex[Any], day: date) -> Pool:
    return Pool(cards, day)
