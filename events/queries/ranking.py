"""Standings as pages, the projector and paper show them: by division, with their round and their cut."""

from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from django.utils.translation import gettext as _

from events.models import Event, Pod, Round
from events.policy.finding import Findable
from events.queries.next_step import Progress, Step
from events.queries.records import Record
from events.queries.swiss_input import finished_swiss_rounds, ranking_of
from events.swiss.cut import CutError, select_cut
from events.swiss.standings import Standing
from events.tom.reading import read_tdf
from events.tom.records import FINISHED_STAGE


class Stage(NamedTuple):
    """How far a division has got."""

    pod: int
    last_round: int
    """The last that is finished."""
    is_final: bool
    is_cut_published: bool
    cut_size: int
    cut_below: int
    """The last place that is in the cut, or would be if the Swiss ended now. 0 where there is no cut."""

    @property
    def title(self) -> str:
        if self.is_final:
            return _("Final standings")
        if not self.last_round:
            return _("Standings")
        return _("Standings after round %(number)d") % {"number": self.last_round}

    @property
    def cut_label(self) -> str:
        if self.is_cut_published:
            return _("Top %(size)d cut") % {"size": self.cut_size}
        return _("Top %(size)d cut, as things stand") % {"size": self.cut_size}


class DivisionTable(NamedTuple):
    division: str
    stage: Stage
    rows: list[Standing]


class Ranked(NamedTuple):
    findable: Findable
    player: int
    name: str
    full_name: str
    """For staff only."""
    record: Record
    standing: Standing


class RankedDivision(NamedTuple):
    stage: Stage
    rows: list[Ranked]


class FinalPlace(NamedTuple):
    division: str
    place: int


def final_places(event: Event) -> dict[int, FinalPlace]:
    """By player, in the pods that have finished. Nobody is ranked until one has."""
    if not any(Progress(pod).step is Step.DONE for pod in event.pods.all()) and not _has_ended_in_tom(event):
        return {}
    return {
        int(row.id): FinalPlace(table.division, row.place)
        for table in division_tables(event)
        if table.stage.is_final
        for row in table.rows
    }


def division_tables(event: Event) -> list[DivisionTable]:
    """The oldest division first."""
    tables, has_ended = [], _has_ended_in_tom(event)
    for division, group in groupby(ranking_of(event), attrgetter("division")):
        rows = list(group)
        stage = _stage(event.pods.get(players=int(rows[0].id)), rows)
        tables.append(DivisionTable(division, stage._replace(is_final=True) if has_ended else stage, rows))
    return tables


def _has_ended_in_tom(event: Event) -> bool:
    if not event.is_mirror or event.rounds.exclude(state=Round.State.FINISHED).exists():
        return False
    applied = event.tom_files.filter(applied_at__isnull=False).only("event", "content").last()
    return applied is not None and read_tdf(bytes(applied.content)).stage == FINISHED_STAGE


def _stage(pod: Pod, rows: list[Standing]) -> Stage:
    progress, swiss_rounds = Progress(pod), len(finished_swiss_rounds(pod))
    in_cut = [each for each in progress.rounds if each.is_cut and not each.is_draft]
    cut = pod.cuts.filter(division=rows[0].division).first() if in_cut else None
    seeds = [str(id_) for id_ in cut.seeds] if cut else [] if in_cut else _would_qualify(progress, rows)
    qualifiers = set(seeds)
    return Stage(
        pod=pod.number,
        last_round=max((each.number for each in in_cut if cut and each.is_finished), default=swiss_rounds),
        is_final=progress.step is Step.DONE,
        is_cut_published=cut is not None,
        cut_size=len(seeds),
        cut_below=max((row.place for row in rows if row.id in qualifiers), default=0),
    )


def _would_qualify(progress: Progress, rows: list[Standing]) -> list[str]:
    """Another program's cut is not ours to foretell."""
    event = progress.pod.event
    planned = next((cut for cut in progress.plan.cuts if cut.division == rows[0].division), None)
    if planned is None or not event.is_paired_here:
        return []
    try:
        cut = select_cut(event.swiss, rows, planned.size, asymmetrical=planned.asymmetrical)
    except CutError:  # fewer than two are left
        return []
    return [id_ for id_ in cut.seeds if id_]


def ranked_players(event: Event) -> dict[str, RankedDivision]:
    """By division, the oldest first."""
    tables = division_tables(event)
    players = event.players.filter(pod__isnull=False).only(
        "event", "name", "birth_year", "namesake", "shares_full_name"
    )
    found = {str(player.id): player for player in players}

    def ranked(row: Standing) -> Ranked:
        player = found[row.id]
        name, record = player.public_name, Record(row.wins, row.losses, row.ties)
        return Ranked(Findable.of(name), player.id, name, player.label, record, row)

    return {each.division: RankedDivision(each.stage, list(map(ranked, each.rows))) for each in tables}
