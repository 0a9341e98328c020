"""Compiles the shipped readings again: `python -m judge.engine.pokemon.wording.build FOLDER...`."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from cards.catalogue.games import POKEMON
from cards.catalogue.pokemon import PokemonCard
from cards.catalogue.shipped import shipped_pokemon
from cards.importing.absorb import absorb
from cards.importing.build import read_folders
from cards.importing.records import Records, text_hash
from judge.engine.pokemon.declared import DECLARED
from judge.engine.pokemon.library import READINGS, UNREAD, reading_key
from judge.engine.pokemon.vocabulary.storage import write_reading
from judge.engine.pokemon.wording.compiler import compile_text
from judge.engine.pokemon.wording.lexicon import Lexicon
from judge.engine.pokemon.wording.parts import Worded, worded_parts


def printed_texts(folders: Iterable[Path]) -> dict[str, str]:
    """By printing id, for the texts that the shipped catalogue was built from."""
    cards, found = shipped_pokemon(), absorb(POKEMON, Records(), read_folders(folders)).news.texts
    return {
        each.card_id: each.text
        for each in found
        if (card := cards.get(each.card_id)) and card.text_hash == text_hash(each.text)
    }


def distinct_parts(texts: Mapping[str, str]) -> Iterator[tuple[PokemonCard, Worded]]:
    """Each wording once, with its newest card. Cards from before regulation marks had other rules."""
    seen = set()
    for card in reversed(shipped_pokemon().cards):
        for part in (
            worded_parts(card, texts[card.id])
            if shipped_pokemon().is_modern(card) and card.id in texts
            else ()
        ):
            if (key := reading_key(part.kind, part.text_hash)) not in seen:
                seen.add(key)
                yield card, part


def reading_files(texts: Mapping[str, str]) -> Iterator[tuple[Path, str]]:
    lexicon, lines = Lexicon(shipped_pokemon()), defaultdict(list)
    for card, part in distinct_parts(texts):
        key = reading_key(part.kind, part.text_hash)
        reading = None if key in DECLARED else compile_text(part.text, part.kind, lexicon).reading
        if reading is not None or (part.kind == "rule" and key not in DECLARED):
            lines[card.marks[-1:] or "none"].append(
                (part.name, key, UNREAD if reading is None else write_reading(reading))
            )
    for mark, rows in lines.items():
        yield (
            READINGS / f"mark-{mark.lower()}.tsv",
            "".join(f"{key}\t{name}\t{written}\n" for name, key, written in sorted(rows)),
        )


if __name__ == "__main__":
    for path, content in reading_files(printed_texts(map(Path, sys.argv[1:]))):
        path.parent.mkdir(exist_ok=True)
        path.write_text(content, encoding="utf-8", newline="\n")
