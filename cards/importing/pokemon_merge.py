"""Merges what the sources say about Pokémon cards.

What is already known stands, errata aside. A later source fills gaps and adds printings, and where it gives
another regulation mark both are kept, so that a verdict which turns on the mark can say so. Corrections come
last.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from cards.catalogue.corrections import corrections
from cards.catalogue.names import fold, fold_number
from cards.catalogue.pokemon import PokemonCard, PokemonSet, Stats
from cards.catalogue.pokemon_index import PokemonIndex
from cards.importing.pokemon_sources import LIMITLESS, POKEMONTCG, TCGDEX
from cards.importing.records import text_hash

# From Black & White on, no Trainer or Special Energy name in the data stands for two different cards.
MODERN_ERA = date(2011, 4, 1)
_RANK = [TCGDEX, POKEMONTCG, LIMITLESS]


class PokemonMerge:
    def __init__(self, known: PokemonIndex) -> None:
        self._known = known
        self._sets = dict(known.sets)
        self._set_ids = {set_key(set_id): set_id for set_id in self._sets}
        self._cards = {card.id: card for card in known}
        self._ids_by_number: dict[str, dict[str, str]] = {}
        self._touched: set[str] = set()

    def add_set(self, found: PokemonSet) -> bool:
        """Says whether the set is new."""
        if set_key(found.id) in self._set_ids:
            return False
        for known in self._sets.values():
            if fold(known.name) == fold(found.name):
                self._set_ids[set_key(found.id)] = known.id
                return False
        code = corrections().set_codes.get(found.id, found.code)
        aliases = {found.code, *found.aliases, *corrections().set_aliases.get(found.id, ())} - {code}
        self._sets[found.id] = replace(found, code=code, aliases=tuple(sorted(aliases)))
        self._set_ids[set_key(found.id)] = found.id
        return True

    def identify(self, found: PokemonCard) -> PokemonCard | None:
        """The record under the catalogue's own id, or None where its set is not known."""
        if not found.id:
            return self._identify_by_code(found)
        set_id = self._set_ids.get(set_key(found.set_id))
        if set_id is None:
            return None
        number = found.id.rpartition("-")[2]
        card_id = f"{set_id}-{number}"
        if card_id not in self._cards:
            card_id = self._numbers(set_id).get(fold_number(found.number), card_id)
        return found._replace(id=card_id)

    def is_same_card(self, found: PokemonCard) -> bool:
        """Sources number some subsets differently, so an id alone may point at another card."""
        known = self._cards[found.id]
        return found.source == LIMITLESS or fold(known.name) == fold(found.name)

    def with_code(self, found: PokemonCard) -> PokemonCard | None:
        """The printing that is already known by this set code and number."""
        code = self._sets[found.set_id].code
        numbers = (self._numbers(each.id) for each in self._sets.values() if each.code == code)
        ids = (each.get(fold_number(found.number)) for each in numbers)
        return next((self._cards[card_id] for card_id in ids if card_id), None)

    def lend_mark(self, typed: PokemonCard) -> None:
        """A source takes the place of a typed card, but may lack the mark that a judge read off it."""
        known = self.with_code(typed)
        if known and not known.marks and fold(known.name) == fold(typed.name):
            self._cards[known.id] = known._replace(marks=typed.marks)

    def add_card(self, found: PokemonCard) -> bool:
        """Takes an identified record, and says whether it changed anything."""
        before = self._cards.get(found.id)
        if before and not self.is_same_card(found):
            return False
        if before:
            merged = _fill(_reworded(before, found), found)
        else:
            merged = found._replace(set=self._sets[found.set_id].code)
        merged = _corrected(merged)
        if merged == before:
            return False
        self._cards[found.id] = merged
        self._numbers(found.set_id).setdefault(fold_number(merged.number), found.id)
        self._touched.add(found.id)
        return True

    def result(self, generation: int = 0) -> PokemonIndex:
        for card_id in self._touched:
            card = self._cards[card_id]
            if not card.function:
                self._cards[card_id] = card._replace(function=self._function(card))
        in_use = {card.set_id for card in self._cards.values()}
        sets = sorted((each for each in self._sets.values() if each.id in in_use), key=lambda s: s.released)
        position = {each.id: index for index, each in enumerate(sets)}
        cards = sorted(self._cards.values(), key=lambda card: position[card.set_id])
        return PokemonIndex(cards, sets, self._known.translations, generation)

    def _identify_by_code(self, found: PokemonCard) -> PokemonCard | None:
        """An alternate-art printing, such as 88a, is its base number with a letter."""
        base_number = fold_number(found.number.rstrip("ab"))
        for card_set in self._sets.values():
            numbers = self._numbers(card_set.id) if card_set.code == found.set else {}
            if known_id := numbers.get(fold_number(found.number)):
                return found._replace(id=known_id)
            base = self._cards.get(numbers.get(base_number, ""))
            if base and fold(base.name) == fold(found.name):
                return base._replace(id=base.id + found.number[-1], number=found.number, source=LIMITLESS)
        return None

    def _numbers(self, set_id: str) -> dict[str, str]:
        if set_id not in self._ids_by_number:
            in_set = (card for card in self._cards.values() if card.id.startswith(f"{set_id}-"))
            self._ids_by_number[set_id] = {
                fold_number(card.number): card.id for card in in_set if card.set_id == set_id
            }
        return self._ids_by_number[set_id]

    def _function(self, card: PokemonCard) -> str:
        if original := self._cards.get(corrections().same_cards.get(card.id, "")):
            return original.function or self._function(original)
        stem = fold(card.name)
        # The quarters of a V-UNION, and the lettered Unown, share a name and stats and still differ.
        if card.id in corrections().own_cards or card.kind == "V-UNION" or card.name == "Unown":
            return f"{stem}.{card.id}"
        if card.is_pokemon:
            return f"{stem}.{text_hash(_signature(card))[:6]}"
        card_set = self._sets[card.set_id]
        is_modern = card_set.released >= MODERN_ERA and not card_set.is_classic_collection
        if is_modern or card.is_basic_energy or card.name in corrections().same_as_modern:
            return stem
        return f"{stem}.{card.text_hash[:6] or 'old'}"


def in_rank_order(cards: Iterable[PokemonCard]) -> list[PokemonCard]:
    return sorted(cards, key=lambda card: _RANK.index(card.source) if card.source in _RANK else len(_RANK))


def set_key(set_id: str) -> str:
    """TCGdex's `sv06.5` is pokemontcg.io's `sv6pt5`."""
    return fold_number(set_id.replace("pt", "."))


def _signature(card: PokemonCard) -> str:
    """What a reprint never changes. Wording is left out, since reprints and sources both vary it."""
    stats = card.stats
    attacks = [
        f"{attack.name} {sorted(attack.cost)} {re.sub(r'[^0-9]', '', attack.damage)}"
        for attack in stats.attacks
    ]
    abilities = [ability.name for ability in stats.abilities]
    weak, resistant = ([each.type for each in side] for side in (stats.weaknesses, stats.resistances))
    return (
        f"{stats.hp} {card.types} {abilities} {attacks} weak {weak} resists {resistant} {stats.retreat or 0}"
    )


def _reworded(known: PokemonCard, found: PokemonCard) -> PokemonCard:
    """Other words from the source that gave the text are an erratum. From another, they are its spelling."""
    if found.source != known.source or found.text_hash in ("", known.text_hash) or not known.function:
        return known
    stats = known.stats._replace(attacks=found.stats.attacks, abilities=found.stats.abilities)
    return known._replace(text_hash=found.text_hash, packed_stats=stats.pack())


def _fill(known: PokemonCard, found: PokemonCard) -> PokemonCard:
    # Sources differ over which parts of a Trainer are its stats, so only a Pokémon's are filled in.
    pairs = zip(known.stats, found.stats if known.is_pokemon else known.stats, strict=True)
    stats = Stats._make(theirs if ours in (None, "", ()) else ours for ours, theirs in pairs)
    # The print table is the source of list numbers, and knows the stages that TCGdex has wrong.
    trusted = found.source == LIMITLESS and not known.function
    return known._replace(
        number=found.number if trusted else known.number,
        kind=(found.kind or known.kind) if trusted else (known.kind or found.kind),
        types=known.types or found.types,
        tags=tuple(sorted({*known.tags, *found.tags})),
        marks="".join(sorted({*known.marks, *found.marks})),
        text_hash=known.text_hash or found.text_hash,
        packed_stats=stats.pack(),
    )


def _corrected(card: PokemonCard) -> PokemonCard:
    facts = dict(corrections().facts.get(card.id, {}))
    if "tags" in facts:
        facts["tags"] = tuple(sorted({*card.tags, *facts["tags"]}))
    return card._replace(**facts)
