"""Give a round's pairings their table numbers, with the venue's ranges and players' fixed tables."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from events.swiss.notes import FIXED_TABLE
from events.swiss.records import Pairing
from events.swiss.wording import counted

LAST_TABLE = 99_999
MAX_RANGES = 100
EVERY_TABLE = (range(1, LAST_TABLE + 1),)

_RANGE = re.compile(r"(?P<first>[0-9]{1,9})(?:-(?P<last>[0-9]{1,9})|(?P<open>[+-]))?")


class TableError(ValueError):
    """The message is written for the organiser."""


def parse_table_ranges(text: str) -> tuple[range, ...]:
    """Read `1-20, 25, 31+`. Blank means every table."""
    text = unicodedata.normalize("NFKC", text)
    text = re.sub(r"[-–—−]|\bto\b", "-", " ".join(text.lower().split()))
    parts = re.sub(r" ?- ?", "-", text).replace(" +", "+").replace(",", " ").replace(";", " ").split()
    if len(parts) > MAX_RANGES:
        raise TableError(f"Give at most {MAX_RANGES} ranges of tables.")
    ranges: list[range] = []
    for part in parts:
        found = _RANGE.fullmatch(part)
        if found is None:
            raise TableError(f"'{part[:20]}' is not a range of tables. Write them like this: 1-20, 25, 31+")
        first = int(found["first"])
        last = LAST_TABLE if found["open"] else int(found["last"] or first)
        if not 1 <= first <= last <= LAST_TABLE:
            raise TableError(f"The range '{part}' must run upwards, between 1 and {LAST_TABLE:,}.")
        if any(first < earlier.stop and earlier.start <= last for earlier in ranges):
            raise TableError(f"The range '{part}' overlaps an earlier one.")
        ranges.append(range(first, last + 1))
    return tuple(ranges) or EVERY_TABLE


def number_tables(
    pairings: Sequence[Pairing],
    *,
    ranges: Sequence[range] = EVERY_TABLE,
    fixed: Mapping[str, int] | None = None,
    taken: Collection[int] = (),
) -> list[Pairing]:
    """The same pairings in the same order, renumbered. Who plays whom never changes.

    `fixed` maps players to their own tables, which may lie outside the ranges. `taken` holds the tables that
    another pod is using, or that are fixed for its players.
    """
    fixed = fixed or {}
    used = set(taken)
    wishes = [[fixed[id_] for id_ in (each.first, each.second) if id_ and id_ in fixed] for each in pairings]
    seated: dict[int, int] = {}
    # A pairing with one fixed table chooses before one that has a second to fall back on.
    for position in sorted(range(len(pairings)), key=lambda position: len(set(wishes[position]))):
        table = next((wish for wish in wishes[position] if wish not in used), None)
        if table is not None and pairings[position].second is not None:
            seated[position] = table
            used.add(table)

    free = (table for table in chain.from_iterable(ranges) if table not in used)
    numbered = []
    for position, pairing in enumerate(pairings):
        if pairing.second is None:
            numbered.append(pairing)
            continue
        table = seated.get(position) or next(free, None)
        if table is None:
            short = sum(
                later.second is not None and i not in seated
                for i, later in enumerate(pairings[position:], position)
            )
            raise TableError(f"This round needs {counted(short, 'more table')}. Widen the table ranges.")
        used.add(table)
        unmet = [FIXED_TABLE.format(number=w) for w in wishes[position] if w != table]
        numbered.append(replace(pairing, table=table, note=" ".join([pairing.note, *unmet]).strip()))
    return numbered
