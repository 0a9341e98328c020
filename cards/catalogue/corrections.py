"""Our corrections to the public card data, read from `data/corrections.toml`."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

_FILE = Path(__file__).parents[1] / "data" / "corrections.toml"


@dataclass(frozen=True)
class Corrections:
    facts: dict[str, dict[str, Any]]
    """Fields to overwrite, by Pokémon printing id or by the number of an ordinary Palworld printing."""
    set_codes: dict[str, str]
    set_aliases: dict[str, list[str]]
    same_as_modern: frozenset[str]
    """Names of Trainers and Energy whose printings from before 2011 play as today's do."""
    errata: frozenset[str]
    """Those of them that do so only by an erratum."""
    disputed_errata: frozenset[str]
    """Printings, by id, that some report leaves out of their name's erratum."""
    unlike_modern: frozenset[str]
    """Names, or single printings by id, that are known to play otherwise."""
    same_cards: dict[str, str]
    """A printing's id, and the id of the printing whose function it shares."""
    own_cards: frozenset[str]
    """Printings that share their facts with another card, and are still not the same."""


@cache
def corrections() -> Corrections:
    with _FILE.open("rb") as file:
        data = tomllib.load(file)
    facts = {card_id: {"number": number} for card_id, number in data["set-codes"]["numbers"].items()}
    for entry in data["fact"]:
        for card_id in entry["cards"]:
            facts.setdefault(card_id, {}).update(entry["set"])

    def old_wording(key: str) -> frozenset[str]:
        return frozenset(name for entry in data["old-wording"] for name in entry.get(key, ()))

    return Corrections(
        facts=facts,
        set_codes=data["set-codes"]["codes"],
        set_aliases=data["set-codes"]["aliases"],
        same_as_modern=old_wording("same") | old_wording("errata"),
        errata=old_wording("errata"),
        disputed_errata=old_wording("disputed"),
        unlike_modern=old_wording("unlike"),
        same_cards={card: to for entry in data["reprint"] for card, to in entry.get("same", {}).items()},
        own_cards=frozenset(card for entry in data["reprint"] for card in entry.get("apart", ())),
    )
