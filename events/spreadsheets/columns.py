"""Which of a roster's columns to use, going by their headings and what is under them."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from events.spreadsheets.cells import SheetError, name_key
from events.spreadsheets.headings import Claim, Fact, hint_in, is_about_something_else, meaning_of
from events.spreadsheets.rows import Row, heading

# The fact in each column that is used, by the column's position.
Columns = Mapping[int, Fact]

NAME_PARTS = (Fact.FIRST, Fact.LAST)
_FORM_STAMPS = {"starttime", "completiontime", "timestamp", "submittedat"}
_WHAT = {Fact.ID: "the player's ID", Fact.BORN: "the year of birth"}
_LIKE_AN_ID = re.compile(r"[0-9]{7}|G[0-9]{8}")
_LIKE_A_HANDLE = re.compile(r"[\x21-\x7e]*")


class Proposal(NamedTuple):
    columns: dict[int, Fact]
    doubts: list[str]
    """Each is a sentence. With any, someone has to look before the columns are used."""


class _Column(NamedTuple):
    at: int
    title: str
    values: list[str]
    claim: Claim


def header_score(cells: Sequence[str]) -> int:
    facts = {meaning.fact for cell in cells if (meaning := meaning_of(cell))}
    return len(facts) if Fact.NAME in facts or set(NAME_PARTS) <= facts else 0


def check_columns(columns: Columns) -> None:
    facts = list(columns.values())
    if not {Fact.NAME, *NAME_PARTS}.intersection(facts):
        raise SheetError("No column is chosen for the players' names.")
    for fact in set(facts) - set(NAME_PARTS):
        if facts.count(fact) > 1:
            raise SheetError(f"More than one column is chosen as {fact.replace('_', ' ')}. Choose one.")


def propose_columns(header: Row, rows: Sequence[Row]) -> Proposal:
    doubts: list[str] = []
    candidates: dict[Fact, list[_Column]] = defaultdict(list)
    unknown: list[_Column] = []
    for at, title in enumerate(header.cells):
        meaning = meaning_of(title)
        column = _Column(at, title, [row.cell(at) for row in rows], meaning.claim if meaning else Claim.VAGUE)
        (candidates[meaning.fact] if meaning else unknown).append(column)
    counters = [each for each in candidates[Fact.ID] if _is_counter(each)]
    candidates[Fact.ID] = [each for each in candidates[Fact.ID] if each not in counters]

    chosen = {fact: _best(fact, options, doubts) for fact, options in candidates.items() if options}
    _settle_names(chosen, doubts)
    if counters and Fact.ID not in chosen and _FORM_STAMPS.isdisjoint(map(heading, header.cells)):
        doubts.append(f"The column “{counters[0].title}” may only count the rows.")
    for column in unknown:
        if (fact := _might_hold(column)) and not any(any(each.values) for each in chosen.get(fact, [])):
            doubts.append(f"The column “{column.title}” may hold {_WHAT[fact]}.")
    return Proposal(dict(sorted((each.at, fact) for fact, used in chosen.items() for each in used)), doubts)


def _best(fact: Fact, options: list[_Column], doubts: list[str]) -> list[_Column]:
    options = [each for each in options if any(each.values)] or options[:1]
    best, *rivals = [each for each in options if each.claim == max(option.claim for option in options)]
    rivals = [each for each in rivals if each.values != best.values]
    if fact is Fact.LAST and all("apellido" in heading(each.title) for each in (best, *rivals)):
        return [best, *rivals]  # a Spanish name has two
    if rivals:
        doubts.append(f"The columns “{best.title}” and “{rivals[0].title}” seem to hold the same thing.")
    return [best]


def _settle_names(chosen: dict[Fact, list[_Column]], doubts: list[str]) -> None:
    """Leaves the columns that name the player: a sign-up form often names a parent as well."""
    naming = [fact for fact in (Fact.NAME, *NAME_PARTS) if fact in chosen]
    if len(empty := [fact for fact in naming if not any(chosen[fact][0].values)]) < len(naming):
        for fact in empty:
            del chosen[fact]
    parts = [fact for fact in NAME_PARTS if fact in chosen]
    if Fact.NAME not in chosen or not parts:
        return
    whole, part = chosen[Fact.NAME][0], chosen[parts[0]][0]
    agree = all(_is_within(chosen[fact][0], whole) for fact in parts)
    is_players_alone = whole.claim is Claim.PLAYERS_OWN and part.claim is not Claim.PLAYERS_OWN
    if len(parts) == 1 and not agree and whole.claim is not Claim.PLAIN and not is_players_alone:
        chosen[Fact.FIRST if parts == [Fact.LAST] else Fact.LAST] = chosen.pop(
            Fact.NAME
        )  # as in Name, Surname
    elif len(parts) == 1 or (is_players_alone and not agree):
        for fact in parts:
            del chosen[fact]
        if not agree and any(map(_LIKE_A_HANDLE.fullmatch, whole.values)):
            doubts.append(f"Either “{whole.title}” or “{part.title}” may name the player.")
    elif part.claim is Claim.PLAYERS_OWN:
        del chosen[Fact.NAME]
    elif not agree:
        doubts.append(f"Either “{whole.title}” or “{part.title}” may name the player.")


def _is_within(part: _Column, whole: _Column) -> bool:
    pairs = zip(part.values, whole.values, strict=True)
    return all(name_key(piece) in name_key(name) for piece, name in pairs if name)


def _is_counter(column: _Column) -> bool:
    """Small numbers that only rise. Deleted answers leave gaps."""
    if column.claim is not Claim.VAGUE or not column.values:
        return False
    if not all(re.fullmatch(r"[1-9][0-9]{0,3}|0", value) for value in column.values):
        return False
    numbers = list(map(int, column.values))
    return numbers[0] < 1000 and all(one < other for one, other in pairwise(numbers))


def _might_hold(column: _Column) -> Fact | None:
    values = [value for value in column.values if value]
    if not values or is_about_something_else(column.title):
        return None
    return hint_in(column.title) or (Fact.ID if all(map(_LIKE_AN_ID.fullmatch, values)) else None)
