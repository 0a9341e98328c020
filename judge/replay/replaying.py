"""Where stored text meets the engine."""

import contextlib
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from cards.live import current_cards
from judge.engine import games
from judge.engine.kernel.dispute import Dispute
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.picture import physical_fixes
from judge.engine.kernel.rules import AnyRules
from judge.engine.kernel.trace import Trace, replay
from judge.replay.names import twins_in


class Replayed:
    """A dispute under today's cards. Each line of play is resolved once, when it is first wanted."""

    def __init__(self, rules: AnyRules, dispute: Dispute) -> None:
        self.rules = rules
        self.dispute = dispute
        self._traces: dict[int, Trace] = {}

    def trace(self, line: int = 0) -> Trace:
        if not 0 <= line < len(self.dispute.branches):
            raise UnreadableError(_("This dispute has no such line of play."))
        if line not in self._traces:
            self._traces[line] = replay(self.rules, self.dispute, line)
        return self._traces[line]

    def traces(self) -> list[Trace]:
        return [self.trace(line) for line in range(len(self.dispute.branches))]

    @cached_property
    def twins(self) -> dict[str, str]:
        return twins_in(self.traces())

    def board_before(self, line: int, position: int) -> Any:
        """For an action that the replay does not reach, the board where it stops."""
        trace = self.trace(line)
        earlier = trace.played[:position]
        return earlier[-1].resolution.board if earlier else trace.steps[0].board

    def fixes(self, line: int, start: int = 0) -> list[str]:
        """What turns the board of what happened, or of the `start` line, into that of this line."""
        return physical_fixes(*(self.rules.draw(self.trace(each).board) for each in (start, line)))

    def shared_steps(self, line: int, other_line: int = 0) -> int:
        pairs = list(zip(self.trace(other_line).steps, self.trace(line).steps, strict=False))
        return next((n for n, (one, other) in enumerate(pairs) if one.text != other.text), len(pairs))


def under_todays_cards(dispute: Dispute) -> Replayed:
    return Replayed(games.rules_for(dispute.game, current_cards(dispute.game)), dispute)


def replayed(text: str) -> Replayed:
    game = read(text).game
    return _replayed(games.rules_for(game, current_cards(game)), text)


read = lru_cache(maxsize=32)(games.read)


@lru_cache(maxsize=32)
def _replayed(rules: AnyRules, text: str) -> Replayed:
    return Replayed(rules, read(text))


@contextlib.contextmanager
def as_refusal(field: str | None = None) -> Iterator[None]:
    """With a field, the text came from a file and its line is named. Forms have no lines to speak of."""
    try:
        yield
    except UnreadableError as error:
        if field is None:
            raise ValidationError(error.cause) from None
        place = _("Line %d: ") % error.line if error.line else ""
        raise ValidationError({field: f"{place}{error.cause}"}) from None
