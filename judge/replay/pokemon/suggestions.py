"""Names that a phone offers while a judge types into the board form. Any other may still be typed."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from cards.catalogue.pokemon import PokemonCard
from judge.engine.pokemon.rules import PokemonRules
from judge.engine.pokemon.vocabulary.lasting import Lasting

_MARKS_IN_STANDARD = 3
_KINDS = {"tool": ("Tool",), "stadium": ("Stadium",), "played": ("Item", "Supporter"), "energy": ("Special",)}


@lru_cache(maxsize=4)
def recent_functions(rules: PokemonRules) -> frozenset[str]:
    """Of Basic Energy, and of the cards that have a printing with one of the newest regulation marks."""
    newest = set(sorted({mark for card in rules.cards for mark in card.marks})[-_MARKS_IN_STANDARD:])
    recent = (card for card in rules.cards if card.is_basic_energy or not newest.isdisjoint(card.marks))
    return frozenset(card.function for card in recent)


@lru_cache(maxsize=4)
def _by_kind(rules: PokemonRules) -> dict[str, Sequence[str]]:
    recent = recent_functions(rules)
    cards = rules.cards.distinct(
        card for card in rules.cards if card.function in recent and not card.is_pokemon
    )
    return {
        key: sorted({rules.write_card(card) for card in cards if card.kind in kinds})
        for key, kinds in _KINDS.items()
    }


def suggestions(rules: PokemonRules, in_play: Iterable[PokemonCard]) -> dict[str, Sequence[str]]:
    """By the key of the field that they are for."""
    leaving_effects = {
        f"{part.name} of {rules.write_card(card)}"
        for card in in_play
        for part in rules.library.script(card).parts()
        if part.effect and any(isinstance(term, Lasting) for term in part.effect.walk())
    }
    return {**_by_kind(rules), "under": sorted(leaving_effects)}
