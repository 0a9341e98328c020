"""What the guide suggests for an infraction, given the event's level and the player's history."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from judge.floor.policy.penalties import Infraction, Policy, Row


class Earlier(NamedTuple):
    rank: str
    category: str


class Note(NamedTuple):
    text: str
    source: str


@dataclass(frozen=True)
class Advice:
    default: tuple[str, ...]
    """The table's ranks, lightest first. Empty for no penalty."""
    supported: tuple[str, ...]
    """After upgrades. Any other rank is a deviation."""
    notes: tuple[Note, ...]
    is_from_a_guide: bool = True

    @property
    def suggested(self) -> str:
        return self.supported[0] if self.supported and self.is_from_a_guide else ""


def advise(
    policy: Policy, infraction: Infraction, row: Row, level: str, history: Sequence[Earlier]
) -> Advice:
    ladder, ends = list(policy.ranks), row.ends(level)
    default = ladder[ladder.index(ends[0]) : ladder.index(ends[-1]) + 1] if ends else []
    supported, notes = set(default), []
    for upgrade in policy.upgrades:
        if upgrade.repeated in supported and any(earlier.rank == upgrade.repeated for earlier in history):
            supported.add(upgrade.to)
            if upgrade.is_expected:
                supported.remove(upgrade.repeated)
            notes.append(Note(upgrade.text, upgrade.source))
    if row.is_fixed:
        notes.append(Note("The guide allows no other penalty for this.", row.source))
    elif policy.repeat_source and any(earlier.category == infraction.category for earlier in history):
        text = (
            "They already have a penalty in this category. You may go higher, but nothing does so by itself."
        )
        notes.append(Note(text, policy.repeat_source))
    return Advice(
        tuple(default), tuple(rank for rank in ladder if rank in supported), tuple(notes), policy.has_guide
    )
