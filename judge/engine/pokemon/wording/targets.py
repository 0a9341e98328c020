"""Phrases for Pokémon in play. Each gives a `Group`."""

from dataclasses import replace
from typing import Literal

from judge.engine.pokemon.state.scene import Whose
from judge.engine.pokemon.vocabulary.filters import ANY, AllOf, AnyOf, Kind, all_of, any_of
from judge.engine.pokemon.vocabulary.groups import IT, THIS, InPlay, Pick, The, pool
from judge.engine.pokemon.vocabulary.terms import Filter, Group
from judge.engine.pokemon.wording.kinds import POKEMON
from judge.engine.pokemon.wording.parser import clause, constant

_PLACES: tuple[Literal["Active", "Benched"], ...] = ("Active", "Benched")


def _parts(wanted: Filter) -> tuple[Filter, ...]:
    return wanted.parts if isinstance(wanted, AllOf) else (wanted,)


def narrowed(*wanted: Filter | None, but: Filter = POKEMON) -> Filter | None:
    """Without what goes without saying."""
    rest = all_of(*(part for part in _parts(all_of(*wanted)) if part not in (POKEMON, but)))
    return None if rest == ANY else rest


def in_play(whose: Whose, mons: Filter, *more: Filter | None) -> InPlay:
    """In `Benched A and B`, the place belongs to both."""
    options = mons.parts if isinstance(mons, AnyOf) else (mons,)
    where = next((place for place in _PLACES if Kind(place) in _parts(options[0])), None)
    rest = [narrowed(each, but=Kind(where) if where else POKEMON) for each in options]
    only = any_of(*filter(None, rest)) if all(rest) else None
    return InPlay(whose, where or "", narrowed(only, *more))


def only(group: Group, wanted: Filter | None) -> Group:
    if isinstance(group, Pick):
        return replace(group, group=only(group.group, wanted))
    assert isinstance(group, The | InPlay)
    return replace(group, only=narrowed(group.only, wanted))


clause("ONE", "this (Pokémon|<POKEMON_NAME>)", lambda name: THIS)
clause("ONE", "the <MON> this card is attached to", lambda mon: The("this", narrowed(mon)))
constant(
    "ONE", "(it|that Pokémon|those Pokémon|each of (them|those Pokémon)|the new (Active|Benched) Pokémon)", IT
)
constant("ONE", "the Pokémon you evolved in this way", IT)
constant("ONE", "the (chosen Pokémon|Pokémon you moved to your Bench)", The("chosen"))
constant("ONE", "the Defending Pokémon", The("defending"))
constant("ONE", "the Attacking Pokémon", The("attacking"))

clause("MANY", "<WHOSE> <MONS> [in play] [<RELATIVES>] [in play]", in_play)
clause(
    "MANY",
    "<MONS> [<RELATIVES>] [in play] [<RELATIVES>] <BOTH_SIDES> [<RELATIVES>]",
    lambda mons, one, other, _, last: in_play("both", mons, one, other, last),
)
clause("MANY", "each player 's <MONS>", lambda mons: in_play("both", mons))

clause("GROUP", "<ONE>", lambda one: one)
clause("GROUP", "[each of] <N> of <MANY>", lambda count, many: Pick(many, count))
clause("GROUP", "up to <N> of <MANY>", lambda count, many: Pick(many, count, up_to=True))
clause("GROUP", "another of <MANY>", Pick)
clause("GROUP", "[each of|all of|any of|each|all|among] <MANY>", lambda many: many)
clause(
    "GROUP", "both <MON>", lambda mon: group if (group := in_play("both", mon)).where == "Active" else None
)
constant("GROUP", "all Pokémon", InPlay("both"))
# Where a text asks whether there is one, nobody picks, and any other number would be a different question.
clause("ANY_ONE", "<GROUP>", lambda group: pool(group) if group in (pool(group), Pick(pool(group))) else None)
