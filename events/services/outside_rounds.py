"""Making a stored round match one that was paired in another program. Callers hold the event's lock."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from events.models import Match, Pod, ResultVersion, Round
from events.queries.pod_plan import match_terms
from events.services.pairing import add_seats
from events.services.results import settle_state
from events.services.rounds import hide_matches
from events.services.versions import new_match_version, note_change, pairing_of, subject_of
from events.signals import round_published
from events.swiss.records import Outcome
from foundation.accounts.models import User

_OTHER_WAY_ROUND = {Outcome.FIRST_WINS: Outcome.SECOND_WINS, Outcome.SECOND_WINS: Outcome.FIRST_WINS}
_BATCH = 200


class OutsideMatch(NamedTuple):
    table: int | None
    first: int
    second: int | None
    outcome: Outcome | None
    """None is an open match, or where the source has no results, whatever has been entered here."""


def mirror_round(
    actor: User,
    pod: Pod,
    number: int,
    wanted: Sequence[OutsideMatch],
    *,
    is_cut: bool = False,
    results_from: str = "",
) -> Round:
    """A match is known by its players, so whatever was recorded on it here stays with it.

    One that is gone is hidden, and comes back if a later source has it. `results_from` names a source that
    owns the results.
    """
    round_ = _round(pod, number, is_cut)
    stored = Match.with_undone.filter(round=round_).order_by(F("undone_at").asc(nulls_last=True))
    by_players = {frozenset(match.player_ids): match for match in stored}
    new, moved, returning, versions = [], [], [], []
    for each in wanted:
        match = by_players.pop(frozenset(filter(None, (each.first, each.second))), None)
        if match is None:
            match = Match(round_id=round_.id, first_id=each.first, second_id=each.second, table=each.table)
            new.append(match)
        elif match.undone_at or match.table != each.table:
            returning += [match] if match.undone_at else []
            match.table, match.undone_at = each.table, None
            moved.append(match)
        outcome = each.outcome
        if outcome and match.first_id != each.first:
            outcome = _OTHER_WAY_ROUND.get(outcome, outcome)
        if (outcome or results_from) and match.outcome != (outcome or ""):
            match.outcome, match.version = outcome or "", match.version + 1
            versions.append(match)

    gone = [match.id for match in by_players.values() if not match.undone_at]
    _note(actor, round_, [*new, *moved], has_gone=bool(gone), has_results=bool(versions))
    corrected = [match for match in versions if match.id]
    for ids in _batches(gone):
        hide_matches(Match.objects.filter(id__in=ids))
    for ids in _batches([match.id for match in moved]):
        Match.objects.filter(id__in=ids).update(table=None)  # two matches may be trading tables
    Match.with_undone.bulk_update(moved, ["table", "undone_at", "version"], batch_size=_BATCH)
    Match.with_undone.bulk_update(corrected, ["outcome", "version"], batch_size=_BATCH)
    add_seats([*Match.objects.bulk_create(new), *returning])
    ResultVersion.objects.bulk_create(
        ResultVersion(
            match_id=match.id,
            number=match.version,
            outcome=match.outcome,
            entered_by=actor,
            reason=results_from,
        )
        for match in versions
        if match.second_id
    )
    settle_state(round_)
    round_published.send(Round, round_=round_)
    return round_


def _note(actor: User, round_: Round, seated: list[Match], *, has_gone: bool, has_results: bool) -> None:
    """Matches that are new at their table get a version that the table has not had."""
    if has_results:
        note_change(actor, round_.event, subject_of(round_), _("read in results of %s") % round_)
    if seated or has_gone:
        fresh = new_match_version(actor, round_, pairing_of(round_), _("read in %s") % round_)
        for match in seated:
            match.version = max(match.version, fresh)


def _round(pod: Pod, number: int, is_cut: bool) -> Round:
    stored = Round.with_undone.filter(pod=pod, number=number).order_by(F("undone_at").asc(nulls_last=True))
    round_ = stored.last() or Round(event=pod.event, pod=pod, number=number, **match_terms(pod, is_cut))
    round_.is_cut, round_.undone_at, round_.published_at = is_cut, None, round_.published_at or timezone.now()
    round_.save()
    return round_


def _batches(ids: list[int]) -> list[list[int]]:
    return [ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH)]
