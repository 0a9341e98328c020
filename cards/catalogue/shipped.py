"""The catalogue that comes with the package, loaded on first use."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from cards.catalogue import tables
from cards.catalogue.card import Card
from cards.catalogue.games import PALWORLD, POCKET, POKEMON
from cards.catalogue.index import CardIndex
from cards.catalogue.names import fold
from cards.catalogue.palworld_index import PalworldIndex
from cards.catalogue.pocket import PocketCard, PocketIndex, PocketSet
from cards.catalogue.pokemon_index import PokemonIndex, Translations

DATA = Path(__file__).parents[1] / "data"
PALWORLD_CARDS = DATA / "palworld.tsv"
POCKET_CARDS = DATA / "pocket" / "cards.tsv"
POCKET_SETS = DATA / "pocket" / "sets.tsv"
POKEMON_SETS = DATA / "pokemon" / "sets.tsv"
POKEMON_CARDS = DATA / "pokemon" / "cards"
POKEMON_TRANSLATIONS = DATA / "pokemon" / "translations.tsv"


def _rows(path: Path) -> Iterator[tables.Row]:
    return (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:])


@cache
def shipped_palworld() -> PalworldIndex:
    return PalworldIndex(map(tables.palworld_card, _rows(PALWORLD_CARDS)))


@cache
def shipped_pokemon() -> PokemonIndex:
    sets = [tables.pokemon_set(row) for row in _rows(POKEMON_SETS)]
    cards = [tables.pokemon_card(row) for each in sets for row in _rows(POKEMON_CARDS / f"{each.id}.tsv")]
    return PokemonIndex(cards, sets, _translations)


@cache
def shipped_pocket() -> PocketIndex:
    return PocketIndex(
        map(PocketCard.from_row, _rows(POCKET_CARDS)), map(PocketSet.from_row, _rows(POCKET_SETS))
    )


@cache
def _translations() -> Translations:
    english_names = defaultdict(list)
    for english, *foreign_names in _rows(POKEMON_TRANSLATIONS):
        for folded in {fold(name) for name in foreign_names}:
            english_names[folded].append(english)
    return dict(english_names)


_LOADERS: dict[str, Callable[[], CardIndex[Card]]] = {
    PALWORLD: shipped_palworld,
    POKEMON: shipped_pokemon,
    POCKET: shipped_pocket,
}


def shipped_cards(game: str) -> CardIndex[Card]:
    return _LOADERS[game]()
