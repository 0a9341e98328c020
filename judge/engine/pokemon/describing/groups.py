"""Pokémon in play."""

from judge.engine.pokemon.describing.filters import POKEMON, noun, predicate
from judge.engine.pokemon.describing.words import POSSESSIVES, a, describes
from judge.engine.pokemon.vocabulary.filters import Kind, all_of
from judge.engine.pokemon.vocabulary.groups import InPlay, Pick, The
from judge.engine.pokemon.vocabulary.terms import Filter, Group

_POINTED_AT = {
    "this": "this Pokémon",
    "it": "that Pokémon",
    "defending": "the Pokémon attacked",
    "attacking": "the attacker",
    "chosen": "the Pokémon chosen earlier",
}


def _provided(text: str, only: Filter | None) -> str:
    return f"{text} (if it {predicate(only)})" if only else text


def is_single(group: Group) -> bool:
    if isinstance(group, InPlay):
        return group.where == "Active" and group.whose != "both"
    return group.count == 1 if isinstance(group, Pick) else True


def described(group: InPlay, *more: Filter) -> Filter:
    return all_of(group.only, *more, Kind(group.where) if group.where else None)


def each(group: Group) -> str:
    """The group as a singular, so that what is said holds for every member."""
    if isinstance(group, InPlay) and group.whose == "both":
        return f"every {noun(described(group), POKEMON)} on either side"
    return str(group) if is_single(group) else f"each of {group}"


def one(group: Group) -> str:
    """Where a single member has to be chosen."""
    if isinstance(group, InPlay) and group.whose == "both":
        return f"{a(noun(described(group), POKEMON))} on either side"
    return str(group) if is_single(group) or isinstance(group, Pick) else f"one of {group}"


@describes(The)
def _the(term: The) -> str:
    return _provided(_POINTED_AT[term.which], term.only)


@describes(InPlay)
def _in_play(term: InPlay) -> str:
    if is_single(term):
        return _provided(f"{POSSESSIVES[term.whose]} Active Pokémon", term.only)
    return f"{POSSESSIVES[term.whose]} {noun(described(term), POKEMON, plural=True)}"


@describes(Pick)
def _pick(term: Pick) -> str:
    count = f"{'up to ' * term.up_to}{'one' if term.count == 1 else term.count}"
    return f"{count} of {term.group}{' (its owner chooses)' * term.by_owner}"
