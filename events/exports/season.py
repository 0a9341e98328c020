"""A season's table as CSV and on paper. Both are for the public, and name players as its page does."""

from collections.abc import Callable, Iterator, Sequence

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from events.exports.csv import Rows
from events.models import Season
from events.queries.seasons import Row, Table, table_of
from foundation.printing.paper import Paper
from foundation.printing.pdf import missing_font_advice, render_pdf

_STYLESHEET = "floorjudge/print-season.css"
_ROWS_AT_A_TIME = 1000


def season_rows(season: Season) -> Rows:
    yield _("Place"), _("Name"), _("Points"), _("Events"), _("Counted"), _("Wins"), _("Losses"), _("Ties")
    for name, each in table_of(season).rows:
        yield each.place, name, each.points, each.nights, len(each.counted), each.wins, each.losses, each.ties


def season_page(season: Season, paper: Paper) -> str:
    """To print from the browser."""
    table = table_of(season)
    return _html(season, table, table.rows, paper, for_browser=True)


def season_pdf(season: Season, paper: Paper, progress: Callable[[int, int], None]) -> tuple[bytes, str]:
    """The PDF, and advice if some letter has no font on this machine."""
    table = table_of(season)

    def parts() -> Iterator[str]:
        for start in range(0, len(table.rows) or 1, _ROWS_AT_A_TIME):
            progress(start, len(table.rows))
            yield _html(season, table, table.rows[start : start + _ROWS_AT_A_TIME], paper, for_browser=False)

    text = "".join([season.name, season.store.name, *(row.name for row in table.rows)])
    return render_pdf(parts(), _STYLESHEET), missing_font_advice(text)


def _html(season: Season, table: Table, rows: Sequence[Row], paper: Paper, *, for_browser: bool) -> str:
    played = [night for night in table.nights if night.finishes]
    context = {"season": season, "rows": rows, "played": played, "paper": paper, "for_browser": for_browser}
    context["logo"] = season.store.logo_on_paper(for_browser=for_browser)
    return render_to_string("seasons/print.html", context)
