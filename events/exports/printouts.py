"""Pairings, match slips and standings, laid out for paper."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, TypeVar

from django.db import models
from django.template.loader import render_to_string
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from events.models import Event, Round
from events.models.pod import division_name
from events.queries.first_turn import choosers
from events.queries.next_step import Progress, Step
from events.queries.pairings import by_name, by_table, shown_name
from events.queries.swiss_input import standings_of
from events.swiss.wording import percent
from foundation.printing.paper import Paper

STYLESHEET = "floorjudge/print-events.css"
SLIPS_ON_A_PAGE = 5
ROWS_ON_A_PAGE = 36

T = TypeVar("T")


class Printout(models.TextChoices):
    BY_NAME = "by-name", _("Pairings by name")
    BY_TABLE = "by-table", _("Pairings by table")
    SLIPS = "slips", _("Match slips")
    STANDINGS = "standings", _("Standings")


@dataclass(frozen=True)
class Page:
    title: str
    headings: Sequence[object]
    rows: Sequence[Any]
    span: str = ""
    """Which names or tables it holds, to be read from across a room."""


def cut_and_stack(slips: Sequence[T], on_a_page: int = SLIPS_ON_A_PAGE) -> list[list[T]]:
    """Pages that, cut as one pile and stacked top strip first, leave the slips in their order."""
    pages = -(-len(slips) // on_a_page)
    return [list(slips[page::pages]) for page in range(pages)]


def pages_of(kind: Printout, event: Event, rounds: Sequence[Round], full_names: bool) -> list[Page]:
    if kind == Printout.STANDINGS:
        return _standings(event, rounds, full_names)
    if kind == Printout.SLIPS:
        # A pod that has finished needs none. When all have, it can only be a reprint that is wanted.
        rounds = [each for each in rounds if not each.is_finished] or rounds
    layouts: dict[Printout, Callable[[Event, Round, bool], list[Page]]] = {
        Printout.BY_NAME: _by_name,
        Printout.BY_TABLE: _by_table,
        Printout.SLIPS: _slips,
    }
    return [page for round_ in rounds for page in layouts[kind](event, round_, full_names)]


def pages_html(kind: Printout, event: Event, pages: Sequence[Page], paper: Paper, **options: object) -> str:
    context = {"kind": kind, "event": event, "pages": pages, "paper": paper, **options}
    context["heading"] = f"{event.name} · {date_format(event.date)}"
    return render_to_string(f"events/print/{'slips' if kind == Printout.SLIPS else 'listing'}.html", context)


def _paged(title: str, headings: Sequence[object], rows: Sequence[Sequence[object]]) -> list[Page]:
    pages = [rows[start : start + ROWS_ON_A_PAGE] for start in range(0, len(rows), ROWS_ON_A_PAGE)]
    spans = [f"{str(page[0][0])[:5].strip()} – {str(page[-1][0])[:5].strip()}" for page in pages]
    return [
        Page(title, headings, page, span * (len(pages) > 1)) for page, span in zip(pages, spans, strict=True)
    ]


def _by_name(event: Event, round_: Round, full_names: bool) -> list[Page]:
    rows = [
        (row.name, row.table or _("Bye"), row.opponent)
        for row in by_name(event, [round_], full_names=full_names)
    ]
    return _paged(round_.title, (_("Player"), _("Table"), _("Opponent")), rows)


def _by_table(event: Event, round_: Round, full_names: bool) -> list[Page]:
    rows = [
        (row.table or _("Bye"), shown_name(row.first, full_names), shown_name(row.second, full_names))
        for row in by_table(event, [round_])
    ]
    return _paged(round_.title, (_("Table"), _("Player"), _("Opponent")), rows)


def _slips(event: Event, round_: Round, full_names: bool) -> list[Page]:
    choosing = set(choosers(event, [round_]).values())
    slips = [
        row._replace(chooser=next((each for each in (row.first, row.second) if each.id in choosing), None))
        for row in by_table(event, [round_])
        if row.second
    ]
    return [Page(round_.title, (), page) for page in cut_and_stack(slips)]


def _standings(event: Event, rounds: Sequence[Round], full_names: bool) -> list[Page]:
    """Of the pods that these rounds are in."""
    is_over = {each.pod_id: Progress(each.pod).step is Step.DONE for each in rounds}
    chosen = [place for place in standings_of(event) if place.player.pod_id in is_over]
    headings = ("#", _("Player"), _("W–L–T"), _("Points"), *event.swiss.tiebreak_labels)
    pages = []
    for division, group in groupby(chosen, key=lambda place: place.standing.division):
        places = list(group)
        is_final = all(is_over[place.player.pod_id or 0] for place in places)
        title = _("Final standings") if is_final else _("Standings")
        rows = [
            (
                row.place,
                shown_name(player, full_names) + (f" ({_('dropped')})" if row.dropped else ""),
                f"{row.wins}–{row.losses}–{row.ties}",
                *(row.points, percent(row.owp), percent(row.oowp)),
            )
            for player, row in places
        ]
        pages += _paged(f"{division_name(division)}: {title}".removeprefix(": "), headings, rows)
    return pages
