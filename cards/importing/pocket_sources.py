"""Reads Pokémon TCG Pocket's cards and sets: flibustier's database, and TCGdex's cards as one line each."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from cards.catalogue.names import fold
from cards.catalogue.pocket import STAGES, TRAINER_KINDS, PocketCard, PocketSet, set_code
from cards.importing.records import Records, one_line

Json = Mapping[str, Any]

FLIBUSTIER, TCGDEX = "flibustier", "tcgdex"
_KINDS = {fold(kind): kind for kind in (*STAGES, *TRAINER_KINDS)}


def listed_card(data: Json) -> Records:
    return Records(pocket=[_card(data, FLIBUSTIER)])


def staged_card(data: Json) -> Records:
    card = _card(data, TCGDEX)
    names = {
        _name(name) for name in data.get("names", {}).values() if fold(name) not in ("", fold(card.name))
    }
    kind = _KINDS.get(fold(data.get("kind") or ""), "")
    return Records(pocket=[card._replace(kind=kind, other_names=tuple(sorted(names)))])


def listed_set(data: Json) -> Records:
    if not data["releaseDate"]:
        return Records()
    released = date.fromisoformat(data["releaseDate"])
    return Records(pocket_sets=[PocketSet(set_code(data["code"]), released, FLIBUSTIER)])


def _card(data: Json, source: str) -> PocketCard:
    if not (fold(name := _name(data["name"])) and 0 < (number := int(data["number"])) < 1000):
        raise ValueError("a card has no name or number")
    return PocketCard(set_code(data["set"]), str(number), name, source=source)


def _name(written: str) -> str:
    return one_line(written).replace("’", "'")
