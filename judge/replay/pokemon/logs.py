"""A Pokémon TCG Live log beside the dispute that was read from it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from cards.catalogue.games import POKEMON
from cards.live import current_cards
from decklists.models import ListStatus
from events.models import Match
from judge.engine import games
from judge.engine.kernel.dispute import Dispute
from judge.engine.kernel.notation import tidy, write_dispute
from judge.engine.kernel.phrases import CONCEDE
from judge.engine.kernel.trace import Fault, Played, Trace
from judge.engine.pokemon.live.pasted import LINE_BREAK, games_in
from judge.replay.models import StoredDispute

MAX_LIST = 10_000
_MOST_LINES_QUOTED = 30
_NAMES_A_LINE = re.compile(r"\bline ([0-9]{1,6})\b")


def read_with(text: str, lists: Sequence[str]) -> Dispute:
    return games.read(text, lists, current_cards(POKEMON) if games.is_log(text) else None)


def as_dispute_file(log: str, pasted_lists: Sequence[str], match: Match | None, number: int) -> str:
    """Of one game. Pasted lists are kept as remarks. Without any, those handed in at the table are used."""
    remarks = (f"# {tidy(line)[:300]}\n" for each in pasted_lists for line in ("", *each.splitlines()))
    texts = games_in(log)
    dispute = read_with(texts[min(number, len(texts)) - 1], pasted_lists or _lists_at(match))
    if len(texts) > 1:
        title = _("Game %(number)d: %(title)s") % {"number": number, "title": dispute.title}
        dispute = replace(dispute, title=title)
    return write_dispute(dispute) + "".join(remarks)


def _lists_at(match: Match | None) -> list[str]:
    checks = [player.list_check for player in (match.first, match.second) if player] if match else []
    return [each.version.text for each in checks if each and each.verdict != ListStatus.UNREADABLE]


def is_from_log(dispute: Dispute) -> bool:
    return any(action.log_line for action in dispute.branches[0].actions)


def log_of(stored: StoredDispute) -> str:
    """The newest one among its versions. A dispute file that was imported may have come without it."""
    texts = stored.versions.exclude(text__istartswith="floorjudge dispute").values_list("text", flat=True)
    return next(filter(games.is_log, texts), "")


class Finding(NamedTuple):
    message: str
    log_line: int | None
    quoted: str
    step: int
    fault: Fault | None = None


class Turn(NamedTuple):
    number: int
    player: str
    played: list[Played]

    @property
    def faults(self) -> int:
        return sum(step.kind == "fault" for each in self.played for step in each.resolution.steps)


@dataclass(frozen=True)
class LogReplay:
    trace: Trace
    log: str

    @cached_property
    def faults(self) -> list[Finding]:
        return [self._finding(each.message, each.line, each) for each in self.trace.faults]

    @cached_property
    def unchecked(self) -> list[Finding]:
        return [self._finding(each.reason, each.line) for each in self.trace.unchecked]

    @property
    def stop_line(self) -> int | None:
        return self.trace.played[-1].action.log_line if self.trace.stop else None

    @cached_property
    def turns(self) -> list[Turn]:
        """What is taken from the log after an attack belongs to that turn, though the next has begun."""
        groups: list[tuple[str, list[Played]]] = []
        for each in self.trace.played:
            player = self.trace.steps[each.first_step - 1].board.turn
            is_play = each.action.text.startswith(f"{player} ") and not CONCEDE.read(each.action.text)
            if not groups or (is_play and player != groups[-1][0]):
                groups.append((player, []))
            groups[-1][1].append(each)
        return [Turn(number, *group) for number, group in enumerate(groups, 1)]

    def around(self, step: int) -> dict[str, object]:
        """Where a step is in the game, and the steps that the buttons beside it lead to."""
        actions = [each.first_step for each in self.trace.played]
        turns = [each.played[0].first_step for each in self.turns]
        played, turn = bisect_right(actions, step), bisect_right(turns, step)
        return {
            "turn": self.turns[turn - 1] if turn else None,
            "lines": self._lines_of(played - 1) if played else [],
            "action_steps": _either_side(actions, step),
            "turn_steps": _either_side(turns, step),
        }

    @cached_property
    def _lines(self) -> list[str]:
        return LINE_BREAK.split(self.log)

    def _lines_of(self, position: int) -> list[tuple[int, str]]:
        first = self.trace.played[position].action.log_line
        if not first:
            return []
        later = (each.action.log_line or 0 for each in self.trace.played[position + 1 :])
        end = min(
            next((line for line in later if line > first), len(self._lines) + 1), first + _MOST_LINES_QUOTED
        )
        return [
            (number, line)
            for number, line in enumerate(self._lines[first - 1 : end - 1], first)
            if line.strip()
        ]

    def _finding(self, message: str, file_line: int | None, fault: Fault | None = None) -> Finding:
        """The file's line is an action's or an answer's, and an answer may name a log line of its own."""
        started = [each for each in self.trace.played if (each.action.line or 0) <= (file_line or 0)]
        if not started:
            return Finding(message, None, "", 0, fault)
        action = started[-1].action
        named = (_NAMES_A_LINE.search(each.value) for each in action.answers if each.line == file_line)
        line = next((int(each[1]) for each in named if each), action.log_line)
        quoted = self._lines[line - 1].strip() if line and line <= len(self._lines) else ""
        step = fault.step if fault else started[-1].first_step
        return Finding(message.removeprefix(f"Log line {line}: "), line, quoted, step, fault)


def _either_side(starts: Sequence[int], step: int) -> tuple[int, int | None]:
    before, after = bisect_left(starts, step), bisect_right(starts, step)
    return starts[before - 1] if before else 0, starts[after] if after < len(starts) else None
