"""No policy is known for Pocket, so its events borrow the paper game's arithmetic and say so."""

from dataclasses import replace

from events.swiss.games import pokemon
from events.swiss.structure import StructureTable

_SOURCE = "pocket:events:swiss"


def _borrowed(table: StructureTable, label: str) -> StructureTable:
    rows = tuple((most, replace(row, note="")) for most, row in table.rows)
    return replace(table, label=label, source=_SOURCE, rows=rows)


RULES = replace(
    pokemon.RULES,
    source=_SOURCE,
    intentional_draw_source=_SOURCE,
    tiebreak_source=_SOURCE,
    cut=replace(
        pokemon.RULES.cut,
        seeding_source=_SOURCE,
        cut_line_source=_SOURCE,
        double_loss_source=_SOURCE,
        disqualification_reverses_last_match=False,
        disqualification_source=_SOURCE,
    ),
    structures=(
        _borrowed(pokemon.SWISS_ONLY, "Swiss only"),
        _borrowed(pokemon.SINGLE_DAY, "Swiss and a top cut"),
    ),
)
