"""Rebuilds the shipped catalogue: `python -m cards.importing.build FOLDER...`."""

import contextlib
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from cards.catalogue import shipped, tables
from cards.catalogue.palworld import PalworldCard
from cards.catalogue.palworld_index import PalworldIndex
from cards.catalogue.pocket import PocketCard, PocketIndex, PocketSet
from cards.catalogue.pokemon import PokemonCard, PokemonSet
from cards.catalogue.pokemon_index import PokemonIndex
from cards.importing import palworld_merge, pocket_merge, pokemon_merge
from cards.importing.pokemon_sources import POKEMONTCG
from cards.importing.recognise import UnrecognisedError, files_in, read_file
from cards.importing.records import Records
from cards.importing.translations import by_english_name


def read_folders(folders: Iterable[Path]) -> Records:
    records = Records()
    for path in files_in(folders):
        with contextlib.suppress(UnrecognisedError):
            records.add(read_file(path.read_bytes()))
    return records


def catalogue_files(records: Records) -> Iterator[tuple[Path, str]]:
    """Each shipped file's path and content."""
    palworld = palworld_merge.PalworldMerge(PalworldIndex([]))
    for printing in palworld_merge.in_rank_order(records.palworld):
        palworld.add_card(printing)
    yield shipped.PALWORLD_CARDS, _table(tables.columns(PalworldCard), map(tables.to_row, palworld.result()))

    pokemon = _merge_pokemon(records)
    yield shipped.POKEMON_SETS, _table(tables.columns(PokemonSet), map(tables.to_row, pokemon.sets.values()))
    rows_by_set = defaultdict(list)
    for card in pokemon:
        rows_by_set[card.set_id].append(tables.to_row(card))
    for set_id, rows in rows_by_set.items():
        yield shipped.POKEMON_CARDS / f"{set_id}.tsv", _table(tables.columns(PokemonCard), rows)

    translations = [
        [name, *sorted(names)] for name, names in by_english_name(pokemon, records.translations).items()
    ]
    yield shipped.POKEMON_TRANSLATIONS, _table(["english", "translations"], sorted(translations))

    pocket = _merge_pocket(records)
    yield shipped.POCKET_SETS, _table(tables.columns(PocketSet), map(tables.to_row, pocket.sets.values()))
    yield shipped.POCKET_CARDS, _table(tables.columns(PocketCard), map(tables.to_row, pocket))


def _merge_pocket(records: Records) -> PocketIndex:
    merge = pocket_merge.PocketMerge(PocketIndex([], []))
    for card_set in records.pocket_sets:
        merge.add_set(card_set)
    for card in pocket_merge.in_rank_order(records.pocket):
        merge.add_card(card)
    return merge.result()


def _merge_pokemon(records: Records) -> PokemonIndex:
    """Ids and reprint groups rest on TCGdex and the print table. pokemontcg.io then only fills gaps."""
    merged = PokemonIndex([], [])
    sets = [card_set for card_set in records.pokemon_sets if card_set.source != POKEMONTCG]
    for is_filling_gaps in (False, True):
        merge = pokemon_merge.PokemonMerge(merged)
        for card_set in sets:
            merge.add_set(card_set)
        cards = [card for card in records.pokemon if (card.source == POKEMONTCG) == is_filling_gaps]
        for card in pokemon_merge.in_rank_order(sorted(cards, key=lambda card: not card.id)):
            if identified := merge.identify(card):
                merge.add_card(identified)
        merged = merge.result()
    return merged


def _table(header: tables.Row, rows: Iterable[tables.Row]) -> str:
    return "".join("\t".join(row) + "\n" for row in [header, *rows])


if __name__ == "__main__":
    for path, content in catalogue_files(read_folders(map(Path, sys.argv[1:]))):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content, encoding="utf-8", newline="\n")
