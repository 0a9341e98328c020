"""The penalty tables, read from one data file for each game."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path
from typing import Any

_DATA = Path(__file__).parent / "data"


class Rank(StrEnum):
    CAUTION = "caution"
    WARNING = "warning"
    DOUBLE_PRIZE = "double-prize"
    QUADRUPLE_PRIZE = "quadruple-prize"
    GAME_LOSS = "game-loss"
    MATCH_LOSS = "match-loss"
    DISQUALIFICATION = "disqualification"
    BARRED = "barred"


PRIZE_RANKS = (Rank.DOUBLE_PRIZE, Rank.QUADRUPLE_PRIZE)
LOSS_RANKS = (Rank.GAME_LOSS, Rank.MATCH_LOSS)


@dataclass(frozen=True)
class Row:
    """A line of the table: one answer to an infraction's question."""

    id: str
    penalty: Sequence[str] | Mapping[str, Sequence[str]]
    """One rank, or the two ends of a range, or nothing for no penalty; or any of those by event level."""
    source: str
    entry: str
    """The digest entry that gives the rule and the fix."""
    answer: str = ""
    severity: str = ""
    drops: bool = False
    is_tardiness: bool = False
    is_fixed: bool = False
    """The guide allows no deviation."""

    def ends(self, level: str) -> Sequence[str]:
        if not isinstance(self.penalty, Mapping):
            return self.penalty
        return self.penalty[max(lowest for lowest in self.penalty if lowest <= level)]


@dataclass(frozen=True)
class Infraction:
    id: str
    category: str
    title: str
    rows: tuple[Row, ...]
    question: str = ""


@dataclass(frozen=True)
class Upgrade:
    """What a second penalty of one rank may become."""

    repeated: str
    to: str
    is_expected: bool
    """Not upgrading is then the deviation."""
    text: str
    source: str


@dataclass(frozen=True)
class Policy:
    ranks: Mapping[str, str]
    """The game's name for each of its ranks, lightest first."""
    infractions: tuple[Infraction, ...]
    upgrades: tuple[Upgrade, ...]
    needs_head_judge: Sequence[str]
    illegal_play: str
    """The infraction that an illegal step in a replay most likely is."""
    ranks_source: str
    head_judge_source: str
    timing_source: str
    report_source: str
    extension_source: str
    phones_source: str
    has_guide: bool = True
    """Without one, every rank may be given and none is suggested."""
    reported_to_head_judge: Sequence[str] = ()
    panel_levels: Sequence[str] = ()
    """Where three judges must agree on a disqualification."""
    disqualification_takes_last_cut_match: bool = False
    repeat_source: str = ""
    """Set where repeating an infraction is the judge's to weigh."""
    delivery_source: str = ""
    """Set where the guide says what a penalised player must be told."""
    summary_source: str = ""
    """Set where the publisher wants a spreadsheet of penalties."""

    @cached_property
    def rows(self) -> dict[str, tuple[Infraction, Row]]:
        return {row.id: (infraction, row) for infraction in self.infractions for row in infraction.rows}

    def locate(self, name: str) -> tuple[Infraction | None, Row | None]:
        """By a row's id, an infraction's id or a source id. There is a row only where one alone is meant."""
        if name in self.rows:
            return self.rows[name]
        for infraction in self.infractions:
            cited = [row for row in infraction.rows if f"{row.source}.".startswith(f"{name}.")]
            if cited or infraction.id == name:
                return infraction, cited[0] if len(cited) == 1 else None
        return None, None


@cache
def policy(game: str) -> Policy:
    data = tomllib.loads((_DATA / f"{game}.toml").read_text(encoding="utf-8"))
    data["infractions"] = tuple(_infraction(**table) for table in data["infractions"])
    data["upgrades"] = tuple(Upgrade(**table) for table in data.get("upgrades", ()))
    return Policy(**data)


def _infraction(id: str, rows: list[dict[str, Any]], **rest: str) -> Infraction:
    named = (Row(**{**row, "id": f"{id}.{row['id']}" if "id" in row else id}) for row in rows)
    return Infraction(id=id, rows=tuple(named), **rest)
