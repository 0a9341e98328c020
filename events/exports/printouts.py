"""Pairings, match slips, standings and name cards, laid out for paper."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from django.db import models
from django.template.loader import render_to_string
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from events.models import Event, Player, Round
from events.models.pod import division_name
from events.policy.finding import folded
from events.queries.first_turn import choosers
from events.queries.lookalikes import lookalikes
from events.queries.pairings import TableRow, by_table, shown_name
from events.queries.ranking import division_tables
from events.queries.records import Record, records_before
from events.swiss.wording import percent
from foundation.printing.fitting import lines_of, size_to_fit
from foundation.printing.paper import Paper

STYLESHEET = "floorjudge/print-events.css"
SLIPS_ON_A_PAGE = 4
CARDS_ON_A_PAGE = 8

# These follow print-events.css, on Letter for height and on A4 for width.
_LISTING_POINTS, _LISTING_MM, _ROW_MM, _FURTHER_LINE_MM = 11, 222, 6.1, 4.7
_PAIRED_NAME_MM, _RANKED_NAME_MM = 58, 76
_SLIP_NAME_BOX, _CARD_NAME_BOX = (92, 9), (150, 7)

T = TypeVar("T")


class Printout(models.TextChoices):
    BY_NAME = "by-name", _("Pairings by name")
    BY_TABLE = "by-table", _("Pairings by table")
    SLIPS = "slips", _("Match slips")
    STANDINGS = "standings", _("Standings")
    NAME_CARDS = "name-cards", _("Name cards, for players whose public names look alike")


@dataclass(frozen=True)
class Page:
    title: str
    headings: Sequence[object]
    rows: Sequence[Any]
    span: str = ""
    """Which names or tables it holds, to be read from across a room."""

    @property
    def has_lookalikes(self) -> bool:
        return any(line.has_lookalike for line in self.rows)


class Line(NamedTuple):
    """Of a listing."""

    cells: Sequence[object]
    has_lookalike: bool = False
    rule_below: str = ""
    """Such as where the cut falls."""


class Named(NamedTuple):
    """A player on a slip or a name card."""

    player: Player
    size: str
    listed_as: str
    """Their public name, where it could be taken for someone else's."""
    record: Record | None = None


class Slip(NamedTuple):
    round: Round
    table: int | None
    sides: list[Named]
    chooser: int | None
    """Which of the two, from 1, chooses who starts game 1."""


class Naming:
    """Players' names on a listing. A star marks a public one that others share."""

    def __init__(self, event: Event, is_full: bool) -> None:
        self._is_full = is_full
        self._starred = set() if is_full else {player.id for player in lookalikes(event)}

    def __call__(self, player: Player | None) -> str:
        return shown_name(player, self._is_full) + " *" * self.stars(player)

    def stars(self, *players: Player | None) -> bool:
        return any(player and player.id in self._starred for player in players)


def cut_and_stack(slips: Sequence[T], on_a_page: int = SLIPS_ON_A_PAGE) -> list[list[T]]:
    """Pages that, cut as one pile and stacked top strip first, leave the slips in their order."""
    pages = -(-len(slips) // on_a_page)
    return [list(slips[page::pages]) for page in range(pages)]


def pages_of(kind: Printout, event: Event, rounds: Sequence[Round], full_names: bool) -> list[Page]:
    layouts: dict[Printout, Callable[[], list[Page]]] = {
        Printout.BY_NAME: lambda: _by_name(event, rounds, Naming(event, full_names)),
        Printout.BY_TABLE: lambda: _by_table(event, rounds, Naming(event, full_names)),
        Printout.STANDINGS: lambda: _standings(event, rounds, Naming(event, full_names)),
        Printout.SLIPS: lambda: _slips(event, rounds),
        Printout.NAME_CARDS: lambda: _name_cards(event),
    }
    return layouts[kind]()


def pages_html(kind: Printout, event: Event, pages: Sequence[Page], paper: Paper, **options: object) -> str:
    context = {"kind": kind, "event": event, "pages": pages, "paper": paper, **options}
    context["heading"] = heading = f"{event.name} · {date_format(event.date)}"
    context["heading_size"] = size_to_fit(heading, 150, 6, largest=8)
    template = {Printout.SLIPS: "slips", Printout.NAME_CARDS: "name_cards"}.get(kind, "listing")
    return render_to_string(f"events/print/{template}.html", context)


def _paged(title: str, headings: Sequence[object], lines: Sequence[Line], name_mm: int) -> list[Page]:
    """A long name wraps, and leaves room for fewer rows."""
    pages: list[list[Line]] = []
    room = 0.0
    for line in lines:
        wrapped = max(lines_of(str(cell), _LISTING_POINTS, name_mm) for cell in line.cells)
        height = _ROW_MM * (1 + bool(line.rule_below)) + _FURTHER_LINE_MM * (wrapped - 1)
        if height > room:
            pages.append([])
            room = _LISTING_MM
        pages[-1].append(line)
        room -= height
    return [Page(title, headings, page, _span(page) if len(pages) > 1 else "") for page in pages]


def _span(page: Sequence[Line]) -> str:
    return " – ".join(str(line.cells[0])[:4].strip() for line in (page[0], page[-1]))


def _by_name(event: Event, rounds: Sequence[Round], name: Naming) -> list[Page]:
    records, pages = records_before(event, rounds), []
    headings = (_("Player"), _("W–L–T"), _("Table"), _("Opponent"), _("W–L–T"))
    for round_, rows in _tables(event, rounds):
        lines = [
            Line(
                (name(one), records[one.id], row.table or _("Bye"), name(other), other and records[other.id]),
                name.stars(one, other),
            )
            for row in rows
            for one, other in ((row.first, row.second), (row.second, row.first))
            if one
        ]
        lines.sort(key=lambda line: folded(str(line.cells[0]).removesuffix(" *")))
        pages += _paged(round_.title, headings, lines, _PAIRED_NAME_MM)
    return pages


def _by_table(event: Event, rounds: Sequence[Round], name: Naming) -> list[Page]:
    records, pages = records_before(event, rounds), []
    headings = (_("Table"), _("Player"), _("W–L–T"), _("Opponent"), _("W–L–T"))
    for round_, rows in _tables(event, rounds):
        lines = [
            Line(
                (table or _("Bye"), name(one), records[one.id], name(other), other and records[other.id]),
                name.stars(one, other),
            )
            for table, one, other in ((row.table, row.first, row.second) for row in rows)
        ]
        pages += _paged(round_.title, headings, lines, _PAIRED_NAME_MM)
    return pages


def _tables(event: Event, rounds: Sequence[Round]) -> list[tuple[Round, list[TableRow]]]:
    rows = by_table(event, rounds)
    return [(round_, [row for row in rows if row.round == round_]) for round_ in rounds]


def _slips(event: Event, rounds: Sequence[Round]) -> list[Page]:
    # A pod that has finished needs none. When all have, it can only be a reprint that is wanted.
    rounds = [each for each in rounds if not each.is_finished] or rounds
    records, choosing = records_before(event, rounds), set(choosers(event, rounds).values())
    # A full name with its number says as much, and there is no room for it twice.
    listed_as = {each.id: each.public_name for each in lookalikes(event) if each.short_name != each.name}

    def slip(round_: Round, table: int | None, *players: Player) -> Slip:
        sides = [
            Named(
                each,
                size_to_fit(each.label, *_SLIP_NAME_BOX, 12),
                listed_as.get(each.id, ""),
                records[each.id],
            )
            for each in players
        ]
        chooser = next((at for at, each in enumerate(players, 1) if each.id in choosing), None)
        return Slip(round_, table, sides, chooser)

    # One pile for every pod, whose tables may lie among each other's.
    slips = [
        slip(round_, row.table, row.first, row.second)
        for round_, rows in _tables(event, rounds)
        for row in rows
        if row.second
    ]
    slips.sort(key=lambda each: each.table or 0)
    return [Page("", (), page) for page in cut_and_stack(slips)]


def _name_cards(event: Event) -> list[Page]:
    cards = [
        Named(player, size_to_fit(player.label, *_CARD_NAME_BOX), player.public_name)
        for player in lookalikes(event)
    ]
    return [Page("", (), page) for page in cut_and_stack(cards, CARDS_ON_A_PAGE)]


def _standings(event: Event, rounds: Sequence[Round], name: Naming) -> list[Page]:
    """Of the pods that these rounds are in."""
    pods, players = {each.pod_id for each in rounds}, event.players.filter(pod__isnull=False).in_bulk()
    headings = ("#", _("Player"), _("W–L–T"), _("Points"), *event.swiss.tiebreak_labels)
    pages = []
    for table in division_tables(event):
        lines = [
            Line(
                (
                    row.place,
                    name(player) + (f" ({_('dropped')})" if row.dropped else ""),
                    Record(row.wins, row.losses, row.ties),
                    *(row.points, percent(row.owp), percent(row.oowp)),
                ),
                name.stars(player),
                table.stage.cut_label if table.stage.cut_below == row.place else "",
            )
            for row in table.rows
            if (player := players[int(row.id)]).pod_id in pods
        ]
        title = f"{division_name(table.division)}: {table.stage.title}".removeprefix(": ")
        pages += _paged(title, headings, lines, _RANKED_NAME_MM)
    return pages
