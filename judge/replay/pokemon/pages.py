from collections.abc import Iterable, Sequence
from functools import lru_cache

from django.utils.translation import gettext_lazy as _

from cards.catalogue.pokemon import PokemonCard
from judge.engine.pokemon.rules import PokemonRules
from judge.replay.game_pages import GamePages, Offence, ShortCut
from judge.replay.pokemon.damage import is_damage_question, leaves_an_effect

_MARKS_IN_STANDARD = 3
_BASIC_ENERGY = ("Grass", "Fire", "Water", "Lightning", "Psychic", "Fighting", "Darkness", "Metal")


@lru_cache(maxsize=4)
def _recent_functions(rules: PokemonRules) -> frozenset[str]:
    """Of Basic Energy, and of the cards that have a printing with one of the newest regulation marks."""
    newest = set(sorted({mark for card in rules.cards for mark in card.marks})[-_MARKS_IN_STANDARD:])
    recent = (card for card in rules.cards if card.is_basic_energy or not newest.isdisjoint(card.marks))
    return frozenset(card.function for card in recent)


def _can_be_in_play(rules: PokemonRules, card: PokemonCard) -> bool:
    return card.is_pokemon or bool(rules.library.script(card).hp)


def _effects_left(rules: PokemonRules, in_play: Iterable[PokemonCard]) -> dict[str, Sequence[str]]:
    names = {
        f"{part.name} of {rules.write_card(card)}"
        for card in in_play
        for part in rules.library.script(card).parts()
        if leaves_an_effect(part)
    }
    return {"under": sorted(names)}


POKEMON_PAGES = GamePages(
    ShortCut("damage", _("Damage"), _("How much damage does this attack do?"), is_damage_question),
    fits={
        "active": _can_be_in_play,
        "bench": _can_be_in_play,
        "underneath": _can_be_in_play,
        "energy": lambda rules, card: card.category == "Energy",
        "tool": lambda rules, card: card.kind == "Tool",
        "stadium": lambda rules, card: card.kind == "Stadium",
        "played": lambda rules, card: card.category == "Trainer" and card.kind != "Tool",
    },
    damage_steps=(10, 50, 100, -10),
    holds_one=("tool", "stadium"),
    is_current=lambda rules, card: card.function in _recent_functions(rules),
    staples=lambda rules: [rules.find_card(f"{name} Energy") for name in _BASIC_ENERGY],
    suggested=_effects_left,
    offences=(
        Offence("pokemon:rules:trainers.supporter", "", "second-supporter"),
        Offence("pokemon:rules:energy", "already", "second-energy"),
        Offence("pokemon:rules:attack.cost", "", "no-energy"),
        Offence("pokemon:rules:abilities.lock", "", "blocked-ability"),
    ),
    has_logs=True,
)
