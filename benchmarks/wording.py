"""How much unseen wording the Pokémon compiler accepts, and seeded samples to read against the printed text.

    python -m benchmarks.wording ../shared/data
    python -m benchmarks.wording ../shared/data --sample 200 --seed 1 [--unseen]

A sample prints the publisher's text, so its output is not to be committed.
"""

import argparse
import random
import re
from collections.abc import Mapping
from pathlib import Path

from cards.catalogue.pokemon import ENERGY_SYMBOLS, PokemonCard
from cards.catalogue.shipped import shipped_pokemon
from judge.engine.pokemon.declared import DECLARED
from judge.engine.pokemon.library import Library, reading_key
from judge.engine.pokemon.state.script import Part
from judge.engine.pokemon.wording.build import printed_texts
from judge.engine.pokemon.wording.compiler import compile_text
from judge.engine.pokemon.wording.lexicon import Lexicon
from judge.engine.pokemon.wording.parts import Worded, worded_parts
from judge.engine.pokemon.wording.tokens import tokens

STANDARD_MARKS, HELD_OUT_MARK = "HIJ", "G"
_VARIABLE = re.compile(rf"\d+|{'|'.join(ENERGY_SYMBOLS.values()).casefold()}")


def shape(text: str) -> str:
    """The wording, with numbers and types left open."""
    return _VARIABLE.sub("#", " ".join(tokens(text)).casefold())


def share(part: int, whole: int) -> str:
    return f"{part} ({part / whole:.0%})"


def parts_with_marks(texts: Mapping[str, str], marks: str) -> dict[str, tuple[PokemonCard, Worded]]:
    marked = (card for card in shipped_pokemon() if set(card.marks) & set(marks) and card.id in texts)
    parts = ((card, part) for card in marked for part in worded_parts(card, texts[card.id]) if part.text)
    return {" ".join(tokens(part.text)).casefold(): (card, part) for card, part in parts}


def show_card(card: PokemonCard, text: str, library: Library) -> None:
    damage = {attack.name: attack.damage for attack in card.stats.attacks}
    print(f"## {card.name} ({card.code}), {card.kind}")
    readings = {part.name: part.description for part in library.script(card).parts() if part.reading}
    for part in worded_parts(card, text):
        print(f"{part.kind} {part.name} {damage.get(part.name, '')}: {' '.join(part.text.split())}")
        print(f"  => {readings.get(part.name, '(nothing)')}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sample", type=int, default=0, help="print this many compiled Standard cards")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--unseen", action="store_true", help="sample the accepted held-out texts instead")
    args = parser.parse_args()

    cards, texts = shipped_pokemon(), printed_texts([args.data / "pokemon" / "cards"])
    library, lexicon, chance = Library(cards), Lexicon(cards), random.Random(args.seed)
    standard = parts_with_marks(texts, STANDARD_MARKS)
    if args.sample and not args.unseen:
        compiled = {
            card.function: card
            for card in cards
            if set(card.marks) & set(STANDARD_MARKS)
            and card.id in texts
            and any(
                reading_key(part.kind, part.text_hash) not in DECLARED
                for part in worded_parts(card, texts[card.id])
            )
        }
        for card in chance.sample(list(compiled.values()), min(args.sample, len(compiled))):
            show_card(card, texts[card.id], library)
        return

    held_out = parts_with_marks(texts, HELD_OUT_MARK).values()
    known = {shape(part.text) for _, part in standard.values()}
    unseen = [(card, part) for card, part in held_out if shape(part.text) not in known]
    accepted = [
        (card, part)
        for card, part in unseen
        if compile_text(part.text, part.kind, lexicon).reading is not None
    ]
    for card, part in chance.sample(accepted, min(args.sample, len(accepted))):
        reading = compile_text(part.text, part.kind, lexicon).reading
        print(f"## {card.name} ({card.code}), {part.kind} {part.name}: {' '.join(part.text.split())}")
        print(f"  => {Part(part.kind, part.name, reading).description}")
    repeats = len(held_out) - len(unseen)
    print(f"Standard: {len(standard):,} distinct texts")
    print(
        f"Mark G: {len(held_out)} distinct texts; {share(repeats, len(held_out))} repeat a Standard wording"
    )
    print(f"Of the {len(unseen)} others, the compiler accepts {share(len(accepted), len(unseen))}")


if __name__ == "__main__":
    main()
