"""Each card's script, put together from the readings of its parts."""

from functools import cache, cached_property
from pathlib import Path

from cards.catalogue.pokemon import Attack, PokemonCard
from cards.catalogue.pokemon_index import PokemonIndex
from cards.catalogue.shipped import shipped_pokemon
from cards.importing.records import UNKNOWN_TEXT
from judge.engine.kernel.rules import Coverage
from judge.engine.pokemon import describing  # noqa: F401 - gives the terms in a script their words
from judge.engine.pokemon.blanks import blank_script
from judge.engine.pokemon.declared import DECLARED, OFF_THE_TABLE
from judge.engine.pokemon.state.board import OriginKind
from judge.engine.pokemon.state.script import Move, Part, Script, kind_of
from judge.engine.pokemon.state.stand_ins import is_blank
from judge.engine.pokemon.state.text import Reading
from judge.engine.pokemon.vocabulary import attacks, history, reactions  # noqa: F401 - readings name them
from judge.engine.pokemon.vocabulary.forms import effect_of
from judge.engine.pokemon.vocabulary.groups import THIS
from judge.engine.pokemon.vocabulary.harm import KnockOut
from judge.engine.pokemon.vocabulary.storage import read_reading
from judge.engine.pokemon.wording.lexicon import Lexicon
from judge.engine.pokemon.wording.parts import worded_parts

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
    def __init__(self, cards: PokemonIndex) -> None:
        self._cards = cards
        self._scripts: dict[str, Script] = {}

    def script(self, card: PokemonCard) -> Script:
        if card.id not in self._scripts:
            if is_blank(card):
                return blank_script(card)
            wordings = self._wordings(card)
            scripts = (self._script(card, printing) for printing in wordings)
            whole = (each for each in scripts if all(part.reading is not None for part in each.parts()))
            self._scripts[card.id] = next(whole, None) or self._script(card, wordings[0])
        return self._scripts[card.id]

    def coverage(self, card: PokemonCard) -> Coverage:
        script = self.script(card)
        unread = [part for part in script.parts() if part.reading is None]
        if not unread:
            return Coverage("unchecked" if script.unchecked else "full")
        missing = "; ".join(
            f"{'its own text' if part is script.own else part.name}: {part.why_not}" for part in unread
        )
        has_some = any(part.reading is not None for part in script.parts() if part is not script.own)
        is_reworded = self._wordings(card)[0].id in self._cards.wordings and bool(
            shipped_pokemon().printings(card)
        )
        return Coverage("partial" if has_some and not is_reworded else "manual", missing)

    def knocks_out_its_user(self, card: PokemonCard, ability: str) -> bool:
        effects = (effect_of(part) for part in self.script(card).abilities if part.name == ability)
        return any(effect and KnockOut(THIS) in effect.walk() for effect in effects)

    def _wordings(self, card: PokemonCard) -> list[PokemonCard]:
        """Every printing plays by the latest wording. Shipped printings make up for each other's slips."""
        modern = [each for each in reversed(self._cards.printings(card)) if self._cards.is_modern(each)]
        loaded = [each for each in modern if each.id in self._cards.wordings]
        return loaded[:1] or [each for each in modern if each.text_hash] or modern or [card]

    def _script(self, card: PokemonCard, worded: PokemonCard) -> Script:
        abilities = [self._part(worded, "Ability", *each) for each in worded.stats.abilities]
        moves = [Move(each, self._attack(worded, each), card) for each in worded.stats.attacks]
        return Script(card, self._own(worded), abilities, moves)

    def _attack(self, card: PokemonCard, attack: Attack) -> Part:
        if attack.damage.isdigit() and not attack.text_hash:
            return Part("attack", attack.name, ())
        return self._part(card, "attack", attack.name, attack.text_hash)

    def _own(self, card: PokemonCard) -> Part:
        kind, stats = kind_of(card), card.stats
        if card.is_basic_energy:
            return Part(kind, card.name, ())
        if card.is_pokemon and (stats.attacks or stats.abilities):
            key = reading_key(kind, card.text_hash)
            has_more = key in _shipped() or key in DECLARED or key in self._loaded_parts(card)
            moves_have_text = bool(stats.abilities) or any(each.text_hash for each in stats.attacks)
            if not has_more and (moves_have_text or not card.text_hash):
                return Part(kind, card.name, ())
        return self._part(card, kind, card.name, card.text_hash)

    def _part(self, card: PokemonCard, kind: OriginKind, name: str, text_hash: str) -> Part:
        key = reading_key(kind, text_hash)
        if text_hash in ("", UNKNOWN_TEXT):
            return Part(kind, name, None, "its text is missing from the card data")
        if text_hash in OFF_THE_TABLE:
            return Part(kind, name, None, f"it turns on {OFF_THE_TABLE[text_hash]}, which is off the table")
        reading = DECLARED[key].reading if key in DECLARED else _shipped_reading(key)
        if reading is not None:
            return Part(kind, name, reading)
        if not self._cards.is_modern(card):
            return Part(kind, name, None, "it is from before 2020, when the rules differed")
        if text := self._loaded_parts(card).get(key):
            from judge.engine.pokemon.wording.compiler import compile_text  # most starts never need it

            compiled = compile_text(text, kind, self._lexicon)
            return Part(kind, name, compiled.reading, compiled.problem, compiled.reading is not None)
        return Part(kind, name, None, "its wording is not understood")

    def _loaded_parts(self, card: PokemonCard) -> dict[str, str]:
        text = self._cards.wordings.get(card.id, "")
        return {
            reading_key(each.kind, each.text_hash): each.text
            for each in (worded_parts(card, text) if text else ())
        }

    @cached_property
    def _lexicon(self) -> Lexicon:
        return Lexicon(self._cards)
