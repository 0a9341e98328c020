"""A stand-in that a card's filter would accept."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cards.catalogue.pokemon import PokemonCard
from judge.ask.pokemon.pool import Pool
from judge.engine.pokemon.blanks import STAGES, Blank
from judge.engine.pokemon.vocabulary import filters as f
from judge.engine.pokemon.vocabulary.terms import Filter

_KINDS = {"Evolution": "Stage 1", "evolved": "Stage 1", "Trainer": "Item"} | {
    kind: kind for kind in (*STAGES, "Item", "Supporter", "Stadium", "Tool", "Special Energy")
}


def atoms(wanted: Filter) -> Iterator[Filter]:
    """Of several alternatives, the first."""
    if isinstance(wanted, f.AllOf | f.AnyOf):
        for part in wanted.parts[: 1 if isinstance(wanted, f.AnyOf) else None]:
            yield from atoms(part)
    else:
        yield wanted


def _changes(blank: Blank, atom: Filter) -> dict[str, Any]:
    match atom:
        case f.Kind("Rule Box"):
            return {"tags": blank.tags | {"ex"}}
        case f.Kind(name) if name in _KINDS and not (
            name.startswith(("Evo", "evo")) and blank.kind != "Basic"
        ):
            return {"kind": _KINDS[name]}
        case f.OfType(name):
            return {"type": name}
        case f.Tagged(tag):
            return {"tags": blank.tags | {tag} | ({"ex"} if tag in ("Tera", "MEGA") else set())}
        case f.OwnedBy(owner) | f.NameHas("Team Rocket" as owner):
            return {"owner": owner.removesuffix("'s") + "'s"}
        case f.HasAbility(""):
            return {"ability": True}
        case f.Resists(name):
            return {"resists": name}
        case f.Measures(f.Stat("HP" | "Retreat Cost" as figure), comparison, number):
            return {"hp" if figure == "HP" else "retreat": meeting(comparison, number)}
    return {}


def meeting(comparison: str, number: int) -> int:
    return max(0, number + {"<": -1, ">": 1}.get(comparison, 0))


def shaped(blank: Blank, wanted: Filter, settled: set[str]) -> Blank:
    for atom in atoms(wanted):
        blank = replace(
            blank, **{key: value for key, value in _changes(blank, atom).items() if key not in settled}
        )
    return blank


def card_fitting(cards: Pool, wanted: Filter) -> PokemonCard | None:
    """A blank or a Basic Energy where one will do, so that no other text comes into the answer."""
    plain = (shaped(Blank(), wanted, set()).card, cards.energy("Metal"))
    return next((card for card in plain if cards.fits(wanted, card)), None) or cards.card_for(wanted)


def names_a_card(atom: Filter) -> bool:
    is_particular = isinstance(atom, f.Named | f.HasAttack | f.NameHas) and atom != f.NameHas("Team Rocket")
    return is_particular or (isinstance(atom, f.HasAbility) and bool(atom.name))
