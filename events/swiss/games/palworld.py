"""Bushiroad's Floor Rules 1.2.12, with the order of tiebreaks for events outside Japan."""

from fractions import Fraction

from events.swiss.records import Outcome
from events.swiss.ruleset import CutRules, SwissRules, TiebreakRules
from events.swiss.structure import Structure, StructureTable, round_robin_rows
from foundation.languages.marking import say, term

_UP_TO_EIGHT = (*round_robin_rows(), (8, Structure(3)))
_PAST_THE_TABLE = "The floor rules' table ends at 1,024 players; each doubling adds a round."


def _with_cut(fewest: int, most: int, *, rounds: int, cut: int = 8) -> Structure:
    note = f"The floor rules recommend {fewest} to {most} rounds and set no size for the cut."
    return Structure(rounds, cut, note=note)


SWISS_ONLY = StructureTable(
    key="swiss",
    label="Swiss only",
    source="palworld:floor:3.2.1.1",
    rows=(
        *_UP_TO_EIGHT,
        *((2**rounds, Structure(rounds)) for rounds in range(4, 11)),
        *((2**rounds, Structure(rounds, note=_PAST_THE_TABLE)) for rounds in range(11, 17)),
    ),
)

WITH_CUT = StructureTable(
    key="cut",
    label="Swiss and a top cut",
    source="palworld:floor:3.2.1.1",
    rows=(
        *_UP_TO_EIGHT,
        (16, _with_cut(3, 5, rounds=4, cut=4)),
        (64, _with_cut(3, 5, rounds=5)),
        (128, _with_cut(4, 6, rounds=6)),
        (256, _with_cut(5, 7, rounds=7)),
        (512, _with_cut(6, 8, rounds=8)),
        (1024, _with_cut(7, 9, rounds=9)),
        *((2 ** (rounds + 1), Structure(rounds, 8, note=_PAST_THE_TABLE)) for rounds in range(10, 16)),
    ),
)

RULES = SwissRules(
    source="palworld:floor:3.2.1",
    win_points=1,
    tie_points=0,
    tie_word=term("result", "Draw"),
    allows_intentional_draws=False,
    intentional_draw_source="palworld:floor:4.4",
    outcomes_at_time=(Outcome.TIE, Outcome.DOUBLE_LOSS),
    tiebreak_source="palworld:floor:3.2.1.2",
    tiebreak_labels=(say("OMW %"), say("OOMW %")),
    tiebreak_names=(
        say("opponents' match win percentage"),
        say("opponents' opponents' match win percentage"),
    ),
    tiebreaks=TiebreakRules(
        floor=Fraction(33, 100),
        dropped_cap=Fraction(1),
        tie_share=Fraction(0),
        over_all_rounds=True,
        win_step=Fraction(1, 100),
        average_step=None,
        freeze_on_leaving=False,
        awarded_bye_is_perfect_opponent=False,
        tardy_ranks_last=False,
    ),
    cut=CutRules(
        seeding_source="palworld:floor:3.2.4",
        cut_line_source="palworld:floor:3.2.4.1",
        asymmetrical_limit=16,
        fills_vacancies=False,
        allows_double_loss=True,
        double_loss_source="palworld:floor:3.2.3",
        disqualification_reverses_last_match=False,
        disqualification_source="palworld:floor:3.2.4",
        best_of=1,
    ),
    structures=(SWISS_ONLY, WITH_CUT),
)
