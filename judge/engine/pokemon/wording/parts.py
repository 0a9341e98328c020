"""A card's printed text, cut into its attacks, its Abilities and the rest."""

from collections.abc import Iterator
from typing import NamedTuple

from cards.catalogue.pokemon import PokemonCard
from cards.importing.records import text_hash
from judge.engine.pokemon.state.board import OriginKind
from judge.engine.pokemon.state.script import kind_of


class Worded(NamedTuple):
    kind: OriginKind
    name: str
    text_hash: str
    text: str


def worded_parts(card: PokemonCard, text: str) -> Iterator[Worded]:
    """A part whose text is not the one that the catalogue knows by its hash is left out."""
    if text_hash(text) != card.text_hash:
        return
    paragraphs = text.split("\n\n")
    moves: list[tuple[OriginKind, str, str]] = [
        ("Ability", each.name, each.text_hash) for each in card.stats.abilities
    ]
    moves += [("attack", each.name, each.text_hash) for each in card.stats.attacks]
    for kind, name, wanted in moves:
        for end in range(1, len(paragraphs) + 1) if wanted else ():
            whole = "\n\n".join(paragraphs[:end])
            bodies = (
                whole[place + 2 :] for place in range(min(len(whole), 80)) if whole.startswith(": ", place)
            )
            if body := next((each for each in bodies if text_hash(each) == wanted), ""):
                yield Worded(kind, name, wanted, body)
                paragraphs = paragraphs[end:]
                break
    if paragraphs or not card.is_pokemon:
        yield Worded(kind_of(card), card.name, card.text_hash, "\n\n".join(paragraphs))
