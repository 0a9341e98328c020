"""Cards whose wording is like no other, written by hand in the vocabulary."""

from judge.engine.pokemon.declared import abilities, attacks, rotated, trainers
from judge.engine.pokemon.declared.declaring import Declared

DECLARED: dict[str, Declared] = {
    f"{each.kind}:{text_hash}": each
    for each in (*abilities.DECLARED, *attacks.DECLARED, *trainers.DECLARED, *rotated.DECLARED)
    for text_hash in each.text_hashes
}

OFF_THE_TABLE = {"f95558da": "the player's own collection"}
"""By text hash, what no engine can know."""
