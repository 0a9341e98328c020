"""What one press can do for several pods at once."""

from dataclasses import dataclass
from functools import cached_property

from events.models import Round
from events.queries.next_step import Progress, Step


@dataclass
class Presses:
    pods: list[Progress]

    @cached_property
    def to_pair(self) -> list[Progress]:
        """A pod at a dead end needs a decision of its own."""
        return [each for each in self.pods if each.step in (Step.PAIR, Step.CUT) and not each.dead_end]

    @cached_property
    def to_start(self) -> list[Round]:
        """Nothing while a draft has to be paired again, or its pod would be left behind."""
        waiting = (Round.State.DRAFT, Round.State.PUBLISHED)
        if any(each.has_stale_draft for each in self.pods):
            return []
        return [each.latest for each in self.pods if each.latest and each.latest.state in waiting]

    @property
    def pairs_several(self) -> bool:
        return len(self.to_pair) > 1

    @property
    def starts_several(self) -> bool:
        return len(self.to_start) > 1

    @property
    def publishes(self) -> bool:
        return any(each.is_draft for each in self.to_start)

    @property
    def cuts_begun(self) -> set[bool]:
        """Whether each has begun its cut, if all of them are to pair a round of one."""
        if any(each.step is not Step.CUT for each in self.to_pair):
            return set()
        return {bool(each.latest and each.latest.is_cut) for each in self.to_pair}

    @property
    def shared_number(self) -> int | None:
        """The Swiss round that all of them are to pair, if it is the same one."""
        numbers = {each.next_number if each.step is Step.PAIR else None for each in self.to_pair}
        return numbers.pop() if len(numbers) == 1 else None
