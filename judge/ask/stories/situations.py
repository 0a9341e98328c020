"""The things that go wrong at a table, read from `data/`."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from judge.ask.stories.patterns import Fact, Patterns, compiled

_DATA = Path(__file__).parent / "data"


@dataclass(frozen=True)
class Condition:
    """Written `fact`, `!fact` or `/pattern/`. A `?` after it also accepts a story that is silent."""

    fact: Fact
    accepted: tuple[bool | None, ...]


@dataclass(frozen=True)
class When:
    """Any of several sets of conditions, each written with ` + ` between them."""

    choices: tuple[tuple[Condition, ...], ...]

    def holds_in(self, story: str) -> bool:
        return any(
            all(each.fact.in_story(story) in each.accepted for each in all_of) for all_of in self.choices
        )


@dataclass(frozen=True)
class Case:
    when: When
    row: str = ""
    """Of the penalty table. Empty where nothing was done wrong."""
    label: str = ""
    """In place of the row's own."""
    fix: Sequence[str] = ()
    note: str = ""
    is_fix_ours: bool = False
    ends_game: bool = False
    """The situation's own fix then does not apply."""

    @property
    def key(self) -> str:
        return self.row or "none"


@dataclass(frozen=True)
class Situation:
    name: str
    cues: Patterns
    hints: Patterns
    """Looser than cues, and tried only where no situation's cues fit."""
    unless: Patterns
    cases: tuple[Case, ...]
    """The first whose conditions hold is taken. Written out, or named by `scale`, or one `row`."""
    unsure: When
    """The usual case is then not assumed."""
    button: str = ""
    """Set for the commonest errors, which the call screen offers under this name."""
    usual: str = ""
    """The row to assume where the story settles none."""
    fix: Sequence[str] = ()
    note: str = ""
    source: str = ""
    """The rule that was broken, where the penalty's section does not give it."""
    needs_a_fault: bool = False
    """The cues also fit legal play, so the story must own up to a mistake or ask for a penalty."""
    is_last_resort: bool = False
    ignores_aftermath: bool = False
    """The guide's own cases already allow for what has happened since."""
    can_be_cheating: bool = False
    is_unlisted: bool = False
    """The guide has no example of it, so the row and the fix are our reading."""
    is_fix_ours: bool = False

    def fix_for(self, case: Case) -> tuple[str, ...]:
        return *(() if case.ends_game else self.fix), *case.fix


@dataclass(frozen=True)
class Level:
    id: str
    label: str
    cues: Patterns


@dataclass(frozen=True)
class Casebook:
    situations: tuple[Situation, ...]
    facts: Mapping[str, Fact]
    signs: Mapping[str, Patterns]
    rewrites: tuple[tuple[re.Pattern[str], str], ...]
    levels: tuple[Level, ...]
    """The usual one first. Empty where the level changes no penalty."""
    cheating: str
    """The row for a mistake that was made on purpose."""
    doubt: When
    """The story then leaves it open whether anyone is to be penalised at all."""
    aftermath: Mapping[str, When]
    """By penalty, what may make it the wrong one for a mistake in play."""
    play_section: str
    """Of the guide, on mistakes in play."""

    @property
    def any_mistake(self) -> Situation:
        return next(each for each in self.situations if each.is_last_resort)


@cache
def casebook(game: str) -> Casebook:
    common, own = (tomllib.loads((_DATA / f"{name}.toml").read_text("utf-8")) for name in ("wording", game))
    reader = _Reader(common["terms"] | own["terms"], common["facts"] | own["facts"], own["scales"])
    return Casebook(
        tuple(reader.situation(**table) for table in own["situations"]),
        reader.facts,
        {name: reader.patterns(each) for name, each in common["signs"].items()},
        tuple((compiled(old, reader.terms), new) for old, new in common["rewrites"] + own["rewrites"]),
        tuple(
            Level(each["id"], each["label"], reader.patterns(each["cues"])) for each in own.get("levels", ())
        ),
        own["cheating"],
        reader.when(common["doubt"]),
        {rank: reader.when(each) for rank, each in own["aftermath"].items()},
        own["play_section"],
    )


def commonest(game: str) -> list[Situation]:
    """None for a game whose errors nobody has written up."""
    situations = casebook(game).situations if (_DATA / f"{game}.toml").exists() else ()
    return [situation for situation in situations if situation.button]


class _Reader:
    def __init__(self, terms: dict[str, str], facts: dict[str, Any], scales: dict[str, Any]) -> None:
        self.terms, self._scales = terms, scales
        self.facts = {name: self._fact(**table) for name, table in facts.items()}

    def patterns(self, written: Iterable[str]) -> Patterns:
        return Patterns(tuple(written), self.terms)

    def situation(self, **table: Any) -> Situation:
        if "row" in table:
            table["cases"] = [{"row": table.pop("row")}]
        elif "scale" in table:
            table["cases"] = self._scales[table.pop("scale")]
        table["cases"] = tuple(
            Case(**each | {"when": self.when(each.get("when", ()))}) for each in table["cases"]
        )
        table["unsure"] = self.when(table.get("unsure", ()))
        table.update({key: self.patterns(table.get(key, ())) for key in ("cues", "hints", "unless")})
        return Situation(**table)

    def _fact(self, yes: Sequence[str], no: Sequence[str] = ()) -> Fact:
        return Fact(self.patterns(yes), self.patterns(no))

    def when(self, written: Iterable[str]) -> When:
        return When(tuple(tuple(map(self._condition, each.split(" + "))) for each in written))

    def _condition(self, written: str) -> Condition:
        if written.startswith("/"):
            return Condition(self._fact([written.strip("/")]), (True,))
        wanted = not written.startswith("!")
        return Condition(
            self.facts[written.strip("!?")], (wanted, None) if written.endswith("?") else (wanted,)
        )
