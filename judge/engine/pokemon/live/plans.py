"""How a beat is to be attempted, and how well the attempt fitted."""

from typing import NamedTuple


class Plan(NamedTuple):
    repair: tuple[str, ...] = ()
    """Changes to make first, because an earlier line turns out to have meant something else."""
    repair_line: int = 0
    """That earlier line, or 0 where a printing is only being identified."""
    is_fitted: bool = False
    """Whether the repair was chosen to fit the figure, which then proves nothing."""
    doubts: tuple[tuple[str, str], ...] = ()
    """Kinds of figure that cannot be faulted here, each with the reason."""
    refusal: str = ""
    """Why the engine cannot play the beat at all."""

    def then(self, other: "Plan") -> "Plan":
        return Plan(self.repair + other.repair, other.repair_line or self.repair_line, other.is_fitted)


class Misfit(NamedTuple):
    """How badly a reading fits its beat, worst kind first."""

    unexplained: int = 0
    damage: int = 0
    knock_outs: int = 0
    stray_cards: int = 0
    """Cards listed after a Knock Out that the engine did not have there, and the reverse."""
    prizes: int = 0
    unshown: int = 0
    """What the engine did and the log does not show. Live does leave some things out."""

    @property
    def conflicts(self) -> tuple[int, ...]:
        return self[:-1]

    @property
    def is_conflict(self) -> bool:
        return any(self.conflicts)
