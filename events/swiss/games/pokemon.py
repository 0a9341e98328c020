"""Play! Pokémon's Tournament Rules Handbook of 1 January 2026, and what TOM is seen to do beyond it."""

from dataclasses import replace
from fractions import Fraction

from events.swiss.records import Outcome
from events.swiss.ruleset import CutRules, SwissRules, TiebreakRules
from events.swiss.structure import Structure, StructureTable, round_robin_rows
from foundation.languages.marking import say, term

_UP_TO_EIGHT = (
    *round_robin_rows("A sanctioned event needs at least four players and three rounds."),
    (8, Structure(3)),
)


def _two_phases(rounds: int, points_to_advance: int, phase_two_rounds: int) -> Structure:
    return Structure(
        rounds, 8, asymmetrical=True, phase_two_rounds=phase_two_rounds, points_to_advance=points_to_advance
    )


SWISS_ONLY = StructureTable(
    key="swiss",
    label="Swiss only (League Challenge)",
    source="pokemon:tournament:5.5.4.1",
    rows=(*_UP_TO_EIGHT, *((2**rounds, Structure(rounds)) for rounds in range(4, 11))),
)

SINGLE_DAY = StructureTable(
    key="cut",
    label="Swiss and a top cut (League Cup)",
    source="pokemon:tournament:5.5.4.1",
    rows=(
        *_UP_TO_EIGHT,
        (12, Structure(4, cut=4)),
        (20, Structure(5, cut=4)),
        (32, Structure(5, cut=8)),
        (64, Structure(6, cut=8)),
        (128, Structure(7, cut=8)),
        (226, Structure(8, cut=8)),
        (409, Structure(9, cut=8)),
        (410, Structure(10, cut=8)),
    ),
)

CHAMPIONSHIP = StructureTable(
    key="championship",
    label="Two phases and an asymmetrical cut (Regional and International Championships)",
    source="pokemon:tournament:5.5.4.2",
    rows=(
        *_UP_TO_EIGHT,
        (16, Structure(4, cut=2, asymmetrical=True)),
        (32, Structure(6, cut=4, asymmetrical=True)),
        (64, Structure(7, cut=6, asymmetrical=True)),
        (128, _two_phases(7, 13, 2)),
        (256, _two_phases(8, 16, 2)),
        (512, _two_phases(8, 16, 3)),
        (1024, _two_phases(8, 16, 4)),
        (2048, _two_phases(8, 16, 5)),
        (4096, _two_phases(8, 16, 6)),
        (8192, _two_phases(9, 19, 6)),
        (8193, replace(_two_phases(9, 19, 6), note="The handbook's table ends at 8,192 players.")),
    ),
)

RULES = SwissRules(
    source="pokemon:tournament:5.5.1",
    win_points=3,
    tie_points=1,
    tie_word=term("result", "Tie"),
    allows_intentional_draws=True,
    intentional_draw_source="pokemon:tournament:5.4",
    outcomes_at_time=(Outcome.TIE,),
    tiebreak_source="pokemon:tournament:5.5.1.1",
    tiebreak_labels=(say("Op Win %"), say("Op Op Win %")),
    tiebreak_names=(say("opponents' win percentage"), say("opponents' opponents' win percentage")),
    # The handbook gives the floor and the cap. The rest is observed in TOM's files and reports.
    tiebreaks=TiebreakRules(
        floor=Fraction(1, 4),
        dropped_cap=Fraction(3, 4),
        tie_share=Fraction(1, 2),
        over_all_rounds=False,
        win_step=None,
        average_step=Fraction(1, 10_000),
        freeze_on_leaving=True,
        awarded_bye_is_perfect_opponent=True,
        tardy_ranks_last=True,
    ),
    cut=CutRules(
        seeding_source="pokemon:tournament:5.5.7",
        cut_line_source="pokemon:tournament:5.5.1.1",
        asymmetrical_limit=16,
        fills_vacancies=True,
        allows_double_loss=False,
        double_loss_source="pokemon:tcg:7.4.3.1",
        disqualification_reverses_last_match=True,
        disqualification_source="pokemon:penalty:4.1.1.5",
        best_of=3,
    ),
    structures=(SWISS_ONLY, SINGLE_DAY, CHAMPIONSHIP),
)
