"""A setting that has been played, and what can be seen to have happened in it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from judge.ask.palworld.staging.setting import Actor, Deed, Setting
from judge.ask.palworld.staging.ways import is_part
from judge.engine.kernel.dispute import Action, Dispute
from judge.engine.kernel.rules import AnyRules, Resolution
from judge.engine.kernel.run import Decision, NoAnswers, Run, Stop
from judge.engine.kernel.steps import Step
from judge.engine.palworld import layers
from judge.engine.palworld.abilities import Stat
from judge.engine.palworld.board import Board, Piece
from judge.engine.palworld.game import Game
from judge.engine.palworld.rules import PalworldRules

_DEALT = re.compile(r"(?P<dealer>.+?) deals (?P<amount>\d+) damage to (?P<victim>.+?)(?:, wh.*|\.)")


class Played(NamedTuple):
    action: Action
    resolution: Resolution[Board]
    deed: Deed | None
    """None for what only moves the game on."""


@dataclass(frozen=True, eq=False)
class Moment:
    text: str
    source: str
    before: Board
    after: Board
    cause: str
    """The function id of the card whose play or ability was being resolved."""


class Hit(NamedTuple):
    amount: int
    victim: str
    moment: Moment

    @property
    def is_battle(self) -> bool:
        return self.moment.source.startswith("palworld:cr:9.6")


@dataclass(frozen=True)
class Performance:
    rules: AnyRules
    setting: Setting
    dispute: Dispute
    start: Board
    played: Sequence[Played]
    ids: Mapping[Actor, Sequence[str]]

    @property
    def stop(self) -> Stop | None:
        return self.played[-1].resolution.stop if self.played else None

    @property
    def board(self) -> Board:
        return self.played[-1].resolution.board if self.played else self.start

    @property
    def stopped_early(self) -> bool:
        """Something before the last action could not be done."""
        actions = [deed for deed in self.setting.deeds if deed.move != "respond"]
        return bool(self.stop) and sum(deed is not None for _, _, deed in self.played) < len(actions)

    @property
    def decisions(self) -> list[Decision]:
        return [decision for _, resolution, _ in self.played for decision in resolution.decisions]

    @cached_property
    def moments(self) -> list[Moment]:
        moments, before = [], self.start
        for _, resolution, deed in self.played:
            cause = deed.actor.card.function if deed and deed.actor and deed.move != "attack" else ""
            for step in resolution.steps:
                cause = _cause(before, step) or cause
                moments.append(Moment(step.text, step.source, before, step.board, cause))
                before = step.board
        return moments

    def saying(self, pattern: str, cause: Actor | None = None) -> list[Moment]:
        found = [moment for moment in self.moments if re.search(pattern, moment.text)]
        return [moment for moment in found if cause is None or moment.cause == cause.card.function]

    def figure_in(self, moment: Moment, pattern: str) -> int:
        found = re.search(pattern, moment.text)
        return int(found[1] or 1) if found else 0

    def about(self, actor: Actor, pattern: str = "") -> list[Moment]:
        """The steps that match just after the card's name."""
        return self.saying(rf"\(({'|'.join(self.ids.get(actor, ['-']))})\){pattern}")

    def piece(self, actor: Actor, board: Board | None = None) -> Piece | None:
        return next(filter(None, map((board or self.board).piece, self.ids.get(actor, ()))), None)

    def departure(self, actor: Actor, fate: str = "") -> Moment | None:
        return next(
            iter(self.about(actor, f" ({fate or 'goes to the|is butchered|is exiled|returns to'})")), None
        )

    def death(self, actor: Actor) -> Moment | None:
        return self.departure(actor, "goes to the graveyard|is butchered")

    def arrival(self, actor: Actor) -> Moment | None:
        return next(iter(self.saying(f" is deployed.* as ({'|'.join(self.ids.get(actor, ['-']))})\\b")), None)

    def hits(self, dealer: Actor | None = None, victim: Actor | str | None = None) -> Iterator[Hit]:
        for moment in self.moments:
            dealt = _DEALT.fullmatch(moment.text)
            if dealt and self._is(dealt["dealer"], dealer) and self._is(dealt["victim"], victim):
                yield Hit(int(dealt["amount"]), dealt["victim"], moment)

    def triggers(self, actor: Actor, part: str = "") -> list[Moment]:
        found = []
        for moment in self.moments:
            if len(moment.after.pending) > len(moment.before.pending):
                pending = moment.after.pending[-1]
                if self._is(str(pending.holder), actor) and is_part(pending.ability, part):
                    found.append(moment)
        return found

    def has_applied(self, actor: Actor) -> bool:
        applied = {function for _, resolution, _ in self.played for function, _ in resolution.applied}
        game = self.looking_at(self.board)
        for piece in self.board.pieces:
            layers.value(game, piece, "power")
            layers.value(game, piece, "strike")
        return actor.card.function in applied | {function for function, _ in game.run.applied}

    def figure(self, actor: Actor, stat: Stat) -> tuple[int, list[layers.Modifier]] | None:
        """As it was when the card was last in the base."""
        for board in (*(moment.after for moment in reversed(self.moments)), self.start):
            if piece := self.piece(actor, board):
                game = self.looking_at(board)
                return layers.value(game, piece, stat), list(layers.modifiers(game, piece, stat))
        return None

    def looking_at(self, board: Board) -> Game:
        assert isinstance(self.rules, PalworldRules)
        return Game(Run(board, NoAnswers(), self.rules.loop_source), self.rules)

    def _is(self, written: str, meant: Actor | str | None) -> bool:
        if meant is None or isinstance(meant, str):
            return written.startswith(meant or "")
        return written == meant.card.main_name or any(
            f"({each})" in written for each in self.ids.get(meant, ())
        )


def _cause(before: Board, step: Step[Board]) -> str:
    if len(step.board.resolving) > len(before.resolving):
        return step.board.resolving[-1].card.function
    waiting = list(before.pending)
    if len(step.board.pending) != len(waiting) - 1:
        return ""
    for pending in step.board.pending:
        waiting.remove(pending)
    return waiting[0].holder.card.function
