"""Pokémon cards' names in the client's other languages."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache

from cards.catalogue.names import fold
from cards.catalogue.pokemon import ForeignNames
from cards.catalogue.pokemon_index import PokemonIndex, Translations
from cards.importing.pokemon_sources import TCGDEX
from cards.importing.records import one_line

LANGUAGES = ("fr", "de", "es", "es-mx", "it", "pt")


def by_english_name(cards: PokemonIndex, translations: Iterable[tuple[str, str]]) -> dict[str, set[str]]:
    """Takes printings' ids and their foreign names. Those of an unknown printing are left out."""
    names = defaultdict(set)
    for card_id, name in translations:
        if (card := cards.get(card_id)) and fold(name) not in ("", fold(card.name)):
            names[card.name].add(one_line(name))
    return dict(names)


def new_names(
    cards: PokemonIndex, stored: Sequence[ForeignNames], translations: Iterable[tuple[str, str]]
) -> list[ForeignNames]:
    known = with_names(cards.translations, stored)
    lacking = (
        (english, tuple(sorted(name for name in names if english not in known().get(fold(name), ()))))
        for english, names in by_english_name(cards, translations).items()
    )
    return [ForeignNames(english, names, TCGDEX) for english, names in lacking if names]


def with_names(known: Callable[[], Translations], more: Sequence[ForeignNames]) -> Callable[[], Translations]:
    """Reads nothing until a name is looked up, which an English list never does."""

    @cache
    def joined() -> Translations:
        english_names = dict(known())
        for english, names, _ in more:
            for folded in map(fold, names):
                english_names[folded] = [*english_names.get(folded, ()), english]
        return english_names

    return joined if more else known
