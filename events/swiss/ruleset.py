"""Everything about Swiss that differs between games."""

from dataclasses import dataclass
from fractions import Fraction

from events.swiss.records import RESULTS, WINS, Outcome, Result, Seat
from events.swiss.structure import StructureTable


@dataclass(frozen=True, slots=True)
class TiebreakRules:
    floor: Fraction
    # The most that a player who left early is worth as an opponent.
    dropped_cap: Fraction
    # The share of a win that a tie is worth.
    tie_share: Fraction
    # Divide by the event's rounds, byes included, rather than by the rounds that the player played.
    over_all_rounds: bool
    # Win percentages round down to a multiple of this.
    win_step: Fraction | None
    # Averages round, half to even, to a multiple of this.
    average_step: Fraction | None
    # A player who has left keeps the tiebreaks of their last round.
    freeze_on_leaving: bool
    awarded_bye_is_perfect_opponent: bool
    tardy_ranks_last: bool


@dataclass(frozen=True, slots=True)
class CutRules:
    seeding_source: str
    # The rule for players who are level on the cut line.
    cut_line_source: str
    # The most players that an asymmetrical cut takes.
    asymmetrical_limit: int
    # Whether the next player moves up when a qualifier leaves before the bracket is drawn.
    fills_vacancies: bool
    # Whether both players can lose a match. If not, they must play on until one wins.
    allows_double_loss: bool
    double_loss_source: str
    # Whether a disqualification between matches hands the last match to its loser.
    disqualification_reverses_last_match: bool
    disqualification_source: str
    best_of: int


@dataclass(frozen=True, slots=True)
class SwissRules:
    source: str
    win_points: int
    tie_points: int
    tie_word: str
    allows_intentional_draws: bool
    intentional_draw_source: str
    # How an unfinished match may be recorded at time, the default first.
    outcomes_at_time: tuple[Outcome, ...]
    tiebreak_source: str
    tiebreak_labels: tuple[str, str]
    tiebreak_names: tuple[str, str]
    tiebreaks: TiebreakRules
    cut: CutRules
    # The default first.
    structures: tuple[StructureTable, ...]

    def points(self, outcome: Outcome, seat: Seat) -> int:
        return self.points_for(RESULTS[outcome][Seat(seat) is Seat.SECOND])

    def points_for(self, result: Result | None) -> int:
        if result in WINS:
            return self.win_points
        return self.tie_points if result is Result.TIE else 0

    def recommended_rounds(self, players: int) -> int:
        return self.structures[0].for_attendance(players).total_rounds

    def structure_table(self, key: str) -> StructureTable:
        for table in self.structures:
            if table.key == key:
                return table
        known = ", ".join(table.key for table in self.structures)
        raise ValueError(f"There is no event structure called '{key}'. Choose from: {known}.")
