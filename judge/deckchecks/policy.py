"""What each game says about deck checks, and what a count comes to. Plain Python."""

import math
from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import NamedTuple

from cards.catalogue.games import PALWORLD, POCKET, POKEMON
from decklists.checker import Row

SHARE_TO_CHECK = 10  # per cent


class Policy(NamedTuple):
    share_source: str
    """Empty where the game sets no share, and a tenth is only our suggestion."""
    time_source: str
    list_is_illegal: str
    deck_differs: str
    both: str
    without_a_list: str
    marked_by: Collection[str] = ()
    """The rules on marks, where the guide's section alone does not tell them from a fault of the list."""


class Problem(NamedTuple):
    text: str
    source: str
    infraction: str = ""
    """What to open the penalty assistant at, where the source does not say."""


DECK = "deck"
MARKED = "marked"
"""The ids of infractions in the penalty table of each game that is played with paper cards."""

_POCKET_DECKS = "pocket:events:decks"
_POKEMON_DECK_LEGALITY = "pokemon:penalty:5.6.1"

POLICIES = {
    PALWORLD: Policy(
        share_source="",
        time_source="palworld:floor:2.2",
        list_is_illegal="palworld:penalty:3.1.1.2",
        deck_differs="palworld:penalty:3.1.1.3",
        both="palworld:penalty:3.1.1.4",
        without_a_list="palworld:penalty:3.1.1.1",
    ),
    POKEMON: Policy(
        share_source="pokemon:tcg:3.2",
        time_source="pokemon:penalty:4.4",
        list_is_illegal=_POKEMON_DECK_LEGALITY,
        deck_differs=_POKEMON_DECK_LEGALITY,
        both=_POKEMON_DECK_LEGALITY,
        without_a_list=_POKEMON_DECK_LEGALITY,
        marked_by=("pokemon:tcg:2.1", "pokemon:tcg:2.2"),
    ),
    POCKET: Policy(
        share_source="",
        time_source="pocket:events:time",
        list_is_illegal=_POCKET_DECKS,
        deck_differs=_POCKET_DECKS,
        both=_POCKET_DECKS,
        without_a_list=_POCKET_DECKS,
    ),
}


def target(decks: int) -> int:
    return math.ceil(decks * SHARE_TO_CHECK / 100)


def pick_tables(
    tables: Mapping[int, Collection[int]], checked: Collection[int], decks: int, rounds_left: int, rng: Random
) -> list[int]:
    """This round's share of what is still to do, and at least one table.

    Tables where neither player has been checked come first. One where both have is never picked.
    """
    due = math.ceil(max(target(decks) - len(checked), 1) / max(rounds_left, 1))
    fresh = {
        table: sum(player not in checked for player in players) for table, players in sorted(tables.items())
    }
    order = sorted(rng.sample(list(fresh), len(fresh)), key=lambda table: -fresh[table])
    picked = []
    for table in order:
        if due > 0 and fresh[table]:
            picked.append(table)
            due -= fresh[table]
    return sorted(picked)


def count_problems(
    policy: Policy, rows: Sequence[Row], counted: Sequence[int], unlisted: str
) -> list[Problem]:
    problems = [
        Problem(
            f"{row.name} {row.code}".strip() + f": {row.count} listed, {found} counted.", policy.deck_differs
        )
        for row, found in zip(rows, counted, strict=True)
        if found != row.count
    ]
    return problems + [
        Problem(f"In the deck but not on the list: {line}", policy.deck_differs) for line in _lines(unlisted)
    ]


def problems_without_a_list(policy: Policy, found: str) -> list[Problem]:
    return [Problem(line, policy.without_a_list) for line in _lines(found)]


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def likely_infraction(policy: Policy, problems: Sequence[Problem]) -> str:
    """Its source id, or nothing where no problem was found."""
    sources = [problem.source for problem in problems]
    if policy.list_is_illegal in sources and policy.deck_differs in sources:
        return policy.both
    return sources[0] if sources else ""
