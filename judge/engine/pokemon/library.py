"""Each card's script, put together from the readings of its parts."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from cards.catalogue.index import CardIndex
from cards.catalogue.pokemon import PokemonCard
from judge.engine.pokemon.declared import DECLARED
from judge.engine.pokemon.script import Move, Part, Script, kind_of
from judge.engine.pokemon.vocabulary import attacks, history, reactions  # noqa: F401 - stored readings name them
from judge.engine.pokemon.vocabulary.forms import Reading
from judge.engine.pokemon.vocabulary.groups import THIS
from judge.engine.pokemon.vocabulary.harm import KnockOut
from judge.engine.pokemon.vocabulary.storage import read_reading

READINGS = Path(__file__).parent / "readings"
UNREAD = "-"
"""In place of a reading, for text outside a Pokémon's attacks and Abilities that was not understood."""


def reading_key(kind: str, text_hash: str) -> str:
    return f"{kind}:{text_hash}"


@cache
def _shipped() -> dict[str, str]:
    """Each line is a key, the name that the text first appeared under, and its reading."""
    lines = (
        line.split("\t") for path in READINGS.glob("*.tsv") for line in path.read_text("utf-8").splitlines()
    )
    return {key: written for key, _, written in lines}


@cache
def _shipped_reading(key: str) -> Reading | None:
    written = _shipped().get(key, UNREAD)
    return None if written == UNREAD else read_reading(written)


class Library:
    def __init__(self, cards: CardIndex[PokemonCard]) -> None:
        self._cards = cards
        self._scripts: dict[str, Script] = {}

    def script(self, card: PokemonCard) -> Script:
        if card.id not in self._scripts:
            scripts = (self._script(card, printing) for printing in self._wordings(card))
            whole = (each for each in scripts if all(part.reading is not None for part in each.parts()))
            self._scripts[card.id] = next(whole, None) or self._script(card, card)
        return self._scripts[card.id]

    def knocks_out_its_user(self, card: PokemonCard, ability: str) -> bool:
        effects = (part.effect for part in self.script(card).abilities if part.name == ability)
        return any(effect and KnockOut(THIS) in effect.walk() for effect in effects)

    def _wordings(self, card: PokemonCard) -> Iterator[PokemonCard]:
        """Every printing plays by the latest wording. One source's slip is made up for by another"
        " printing."""
        printings = [each for each in reversed(self._cards.printings(card)) if each.marks]
        yield from (
            each for each in printings if each.text_hash or not any(other.text_hash for other in printings)
        )

    def _script(self, card: PokemonCard, worded: PokemonCard) -> Script:
        stats = worded.stats
        abilities = [
            Part("Ability", each.name, self._reading("Ability", each.text_hash or UNREAD))
            for each in stats.abilities
        ]
        moves = [
            Move(each, Part("attack", each.name, self._reading("attack", each.text_hash)), card)
            for each in stats.attacks
        ]
        return Script(card, Part(kind_of(card), card.name, self._own_reading(worded)), abilities, moves)

    def _own_reading(self, card: PokemonCard) -> Reading | None:
        key = reading_key(kind_of(card), card.text_hash)
        if card.is_basic_energy:
            return ()
        if card.is_pokemon and card.marks and key not in _shipped() and key not in DECLARED:
            return ()
        if card.is_pokemon and not card.marks:
            only_moves = bool(card.stats.abilities) or any(each.text_hash for each in card.stats.attacks)
            return () if card.stats.attacks and (only_moves or not card.text_hash) else None
        return self._reading(kind_of(card), card.text_hash or UNREAD)

    def _reading(self, kind: str, text_hash: str) -> Reading | None:
        if not text_hash:
            return ()
        key = reading_key(kind, text_hash)
        return DECLARED[key].reading if key in DECLARED else _shipped_reading(key)
