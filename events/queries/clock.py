"""The clock of a round or a table. It is worked out from stored moments, so a restart cannot lose it."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from math import ceil

from django.utils import timezone

from events.models import Match, Round


class Phase(StrEnum):
    UNTIMED = "untimed"
    READY = "ready"
    RUNNING = "running"
    OVERTIME = "overtime"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Clock:
    length: timedelta
    """Zero where the round has no clock."""
    overtime: timedelta
    elapsed: timedelta | None
    """None until the round starts."""
    is_stopped: bool = False
    """Paused, or the round is finished."""

    @property
    def left(self) -> timedelta:
        """Negative once time has been called."""
        return self.length - (self.elapsed or timedelta())

    @property
    def seconds_left(self) -> float:
        return self.left.total_seconds()

    @property
    def phase(self) -> Phase:
        if not self.length:
            return Phase.UNTIMED
        if self.elapsed is None:
            return Phase.READY
        if self.left > timedelta():
            return Phase.RUNNING
        return Phase.OVERTIME if -self.left < self.overtime else Phase.OVER

    @property
    def is_ticking(self) -> bool:
        return bool(self.length) and self.elapsed is not None and not self.is_stopped

    @property
    def face(self) -> str:
        """Minutes and seconds left. Past time it counts up, after a plus sign."""
        seconds = ceil(self.seconds_left)
        return f"{'+' if seconds < 0 else ''}{abs(seconds) // 60}:{abs(seconds) % 60:02}"

    def extended(self, minutes: int) -> "Clock":
        return replace(self, length=self.length + timedelta(minutes=minutes)) if self.length else self


def round_clock(round_: Round, now: datetime | None = None) -> Clock:
    stopped_at = round_.paused_at or round_.finished_at
    elapsed = None
    if round_.started_at:
        elapsed = (stopped_at or now or timezone.now()) - round_.started_at - round_.paused_for
    overtime = timedelta(minutes=round_.event.overtime)
    return Clock(timedelta(minutes=round_.minutes), overtime, elapsed, is_stopped=bool(stopped_at))


def table_clock(match: Match, now: datetime | None = None) -> Clock:
    """The round's clock with the table's extensions. It needs no query beyond `match.round.event`."""
    return round_clock(match.round, now).extended(match.extra_minutes)
