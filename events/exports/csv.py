"""An event's players, pairings and standings as CSV."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence

from django.utils.translation import gettext as _

from events.models import Event, Round
from events.queries.pairings import by_table, shown_name
from events.queries.swiss_input import standings_of
from events.swiss.wording import percent

Rows = Iterator[Sequence[object]]

_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")


def _players(event: Event) -> Rows:
    yield (
        _("Name"),
        _("Player ID"),
        _("Year of birth"),
        _("Division"),
        _("Byes"),
        _("Fixed table"),
        _("Status"),
    )
    for each in event.players.order_by("id"):
        facts = (each.official_id, each.birth_year, each.division, each.awarded_byes, each.fixed_table)
        yield each.name, *facts, each.status


def _pairings(event: Event) -> Rows:
    yield _("Pod"), _("Round"), _("Table"), _("Player 1"), _("Player 2"), _("Result"), _("Note"), _("Games")
    rows = by_table(event, event.rounds.exclude(state=Round.State.DRAFT).select_related("pod"))
    for row in sorted(rows, key=lambda row: row.round.number):
        names = (shown_name(player, full=True) for player in (row.first, row.second))
        yield (
            str(row.round.pod),
            row.round.number,
            row.table,
            *names,
            row.outcome,
            row.note,
            str(row.games or ""),
        )


def _standings(event: Event) -> Rows:
    figures = (_("Points"), _("Wins"), _("Losses"), _("Ties"), *event.swiss.tiebreak_labels)
    yield _("Division"), _("Place"), _("Name"), _("Player ID"), *figures, _("Status")
    for player, row in standings_of(event):
        record = (row.points, row.wins, row.losses, row.ties, percent(row.owp), percent(row.oowp))
        yield row.division, row.place, player.label, player.official_id, *record, player.status


EXPORTS: dict[str, Callable[[Event], Rows]] = {
    "players": _players,
    "pairings": _pairings,
    "standings": _standings,
}


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """With the byte order mark that makes Excel read it as UTF-8."""
    output = io.StringIO()
    # Every text is quoted, so that a spreadsheet that splits on semicolons cannot start a cell inside one.
    writer = csv.writer(output, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(cell) for cell in row] for row in rows)
    return output.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_STARTS_A_FORMULA) else cell
