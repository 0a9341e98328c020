"""Choosing whose deck-check sheets to print, and printing them."""

from collections.abc import Callable, Iterator, Sequence

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from decklists.sheets import Sheet, sheets_html
from events.models import Event, Seat
from events.permissions import May, require
from events.queries.lookalikes import lookalikes
from events.queries.tables import current_matches, current_rounds
from foundation.accounts.models import User
from foundation.audit.log import record
from foundation.jobs.models import Job, Queue
from foundation.jobs.running import JobTask
from foundation.jobs.services import start_job
from foundation.printing.paper import Paper
from foundation.printing.pdf import missing_libraries_advice, render_pdf

PRINT_SHEETS = JobTask("events.print_sheets", Queue.PRINTING)

_SHEETS_AT_A_TIME = 50


def chosen_players(
    event: Event, player: int | None = None, table: int | None = None, *, with_list: bool = False
) -> list[int]:
    """One player, one table of the latest published round, or everyone still in the event."""
    players = event.players.order_by(Lower("name"), "id")
    if player is not None:
        players, problem = players.filter(id=player), _("That player is not in this event.")
    elif table is not None:
        players = players.filter(seats__match__in=current_matches(event).filter(table=table))
        problem = _("The current round has no table %d.") % table
    else:
        players, problem = (
            players.filter(dropped_at=None, is_waiting=False, is_expected=False),
            _("There are no players to print sheets for."),
        )
    if with_list and players.exists():
        players, problem = (
            players.exclude(decklist__latest_check=None),
            _("None of those players has a list."),
        )
    ids = list(players.values_list("id", flat=True))
    if not ids:
        raise ValidationError(problem)
    return ids


@transaction.atomic
def start_printing(actor: User, event: Event, player_ids: list[int], paper: Paper) -> Job:
    require(actor, event, May.SEE_DESK)
    record(actor, "sheets.printed", event.scope, sheets=len(player_ids))
    back_url = reverse("events:sheets", args=[event.code])
    title = _("Deck-check sheets")
    return start_job(
        PRINT_SHEETS, actor, title, back_url, event_id=event.id, player_ids=player_ids, paper=paper
    )


def sheets_page(actor: User, event: Event, player_ids: list[int], paper: Paper) -> str:
    """The same sheets, to print from a browser."""
    require(actor, event, May.SEE_DESK)
    alike, logo = _lookalike_ids(event), event.store.logo_on_paper(for_browser=True)
    sheets = [sheet for batch in _batches(player_ids) for sheet in _sheets(event, batch, alike)]
    return sheets_html(
        sheets, event.game, _heading(event), paper, logo, for_browser=True, advice=missing_libraries_advice()
    )


def sheets_pdf(
    event: Event, player_ids: list[int], paper: Paper, progress: Callable[[int, int], None]
) -> bytes:
    alike, logo = _lookalike_ids(event), event.store.logo_on_paper(for_browser=False)

    def parts() -> Iterator[str]:
        done = 0
        for batch in _batches(player_ids):
            progress(done, len(player_ids))
            yield sheets_html(_sheets(event, batch, alike), event.game, _heading(event), paper, logo)
            done += len(batch)
        progress(done, len(player_ids))

    return render_pdf(parts())


def _batches(ids: list[int]) -> Iterator[list[int]]:
    return (ids[start : start + _SHEETS_AT_A_TIME] for start in range(0, len(ids), _SHEETS_AT_A_TIME))


def _heading(event: Event) -> str:
    return f"{event.name} · {event.game_and_format} · {date_format(event.date)}"


def _lookalike_ids(event: Event) -> set[int]:
    return {player.id for player in lookalikes(event)}


def _sheets(event: Event, player_ids: Sequence[int], alike: set[int]) -> list[Sheet]:
    seats = Seat.objects.filter(round__in=current_rounds(event), player__in=player_ids).exclude(
        match__table=None
    )
    places = {
        player: place for player, *place in seats.values_list("player", "round__number", "match__table")
    }
    players = event.players.select_related("decklist__latest_check__version").in_bulk(player_ids)
    sheets = []
    for player in (players[player_id] for player_id in player_ids):
        details = []
        if player.id in places:
            number, table = places[player.id]
            details.append(_("Round %(round)d, table %(table)d") % {"round": number, "table": table})
        if player.division:
            details.append(player.get_division_display())
        if player.official_id:
            details.append(f"{event.profile.player_id_label} {player.official_id}")
        if player.id in alike:
            details.append(_("In pairings: %(name)s") % {"name": player.public_name})
        check = player.list_check
        entered_at = date_format(event.local_time(check.version.created_at), "j M Y, H:i") if check else ""
        sheets.append(Sheet(player.label, " · ".join(details), check, entered_at))
    return sheets
