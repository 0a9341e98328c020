"""How many rounds an event plays and how many players make the cut, by attendance."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Structure:
    # Every Swiss round, or phase one's where there are two phases.
    rounds: int
    cut: int = 0
    # Everyone level on points with the last qualifier also makes the cut.
    asymmetrical: bool = False
    phase_two_rounds: int = 0
    points_to_advance: int | None = None
    round_robin: bool = False
    # What we chose, where the published table gives a range or nothing.
    note: str = ""

    @property
    def total_rounds(self) -> int:
        return self.rounds + self.phase_two_rounds


@dataclass(frozen=True, slots=True)
class StructureTable:
    key: str
    label: str
    source: str
    # The most players that each row covers, ascending. The last row also covers any more.
    rows: tuple[tuple[int, Structure], ...]

    def for_attendance(self, players: int) -> Structure:
        """The row for the players who started: late entrants never add a round."""
        return next((row for most, row in self.rows if players <= most), self.rows[-1][1])


def round_robin_rows(note: str = "") -> tuple[tuple[int, Structure], ...]:
    """Rows for two to four players, where Swiss pairing makes everyone meet once."""
    return (
        (2, Structure(1, round_robin=True, note=note)),
        (4, Structure(3, round_robin=True, note=note)),
    )
