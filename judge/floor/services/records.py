"""Saving all that was decided at a call as one record, and appealing it."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any, NamedTuple
from uuid import UUID, uuid4, uuid5

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from events.models import Event, Match, Player, ResultVersion
from events.permissions import May, require
from events.services.locking import lock, locked_match
from events.services.results import enter_result
from events.services.versions import note_change, subject_of
from foundation.accounts.models import User
from foundation.audit import log
from judge.floor.models import Call, CallRecord, Penalty
from judge.floor.services import penalties, tables
from judge.floor.services.penalties import Decision
from judge.replay.models import Ruling
from judge.replay.rulings import rule_on

LONGEST_CALL = 24 * 60 * 60
SEATS = ("first", "second")


class Sanction(NamedTuple):
    player: Player
    decision: Decision


@dataclass(frozen=True)
class Findings:
    """What the judge entered on the call screen. Any part may be left out."""

    call: int | None = None
    """The open call that they were answering."""
    seconds: int = 0
    question: str = ""
    answer: dict[str, Any] | None = None
    dispute: int | None = None
    line: int | None = None
    """The dispute's line of play that they adopt."""
    error: str = ""
    source: str = ""
    fix: str = ""
    sanctions: Sequence[Sanction] = ()
    minutes: int | None = None
    first_games: int = 0
    second_games: int = 0
    outcome: str = ""
    match_version: int = 0
    override: bool = False
    """Of the cap on extensions, or for the head judge of a rule against the result."""
    key: UUID = field(default_factory=uuid4)

    @property
    def is_empty(self) -> bool:
        said = self.question or self.error or self.fix or self.first_games or self.second_games
        return not (said or self.call or self.dispute or self.sanctions or self.minutes or self.outcome)


def records_in(event: Event) -> QuerySet[CallRecord]:
    match = [f"call__match__{each}" for each in ("round__event", "round__pod", "first", "second")]
    related = CallRecord.objects.select_related("call__event", "judge", "extension", "result", *match)
    return related.filter(call__event=event)


def subjects_at(match: Match, findings: Findings) -> list[str]:
    """What a judge must have seen before saving, so that two at one table do not both rule on one error."""
    if CallRecord.objects.filter(key=findings.key).exists():
        return []
    earlier = Penalty.objects.filter(player__in=[each.player for each in findings.sanctions])
    time = [subject_of(match, "time")] if findings.minutes else []
    return [subject_of(match, "call"), *time, *map(subject_of, earlier)]


@transaction.atomic
def save_call(actor: User, match: Match, findings: Findings) -> CallRecord:
    """All of it is recorded or none. A refusal of a penalty names its seat, as in `first-rank`."""
    event = match.round.event
    require(actor, event, May.JUDGE)
    lock(event)
    if sent_before := CallRecord.objects.filter(key=findings.key).first():
        return _unless_changed(sent_before, match, findings)
    match = locked_match(match)
    _check(match, findings)
    record = CallRecord.objects.create(
        key=findings.key,
        call=tables.close_call(actor, _answered_call(actor, match, findings)),
        judge=actor,
        seconds=findings.seconds,
        question=findings.question,
        answer=findings.answer,
        replay=_frozen_replay(actor, match, findings),
        error=findings.error,
        source=findings.source,
        fix=findings.fix,
        first_games=findings.first_games,
        second_games=findings.second_games,
    )
    if findings.minutes:
        # The desk reads an extension's reason, and may not know of a penalty.
        reason, key = _("Judge call"), uuid5(findings.key, "extension")
        record.extension = tables.give_extension(
            actor, match, findings.minutes, key, reason, findings.override
        )
    for sanction in findings.sanctions:
        _penalise(actor, record, sanction)
    record.result = _entered_result(actor, match, findings)
    record.save()
    note_change(actor, event, subject_of(match, "call"), _("saved a call at this table"))
    log.record(actor, "call.saved", event.scope, call=record.call_id)
    return records_in(event).get(id=record.id)


def _unless_changed(record: CallRecord, match: Match, findings: Findings) -> CallRecord:
    given = {(each.player_id, each.infraction, each.rank) for each in record.penalties.all()}
    asked = {(player.id, each.infraction, each.rank) for player, each in findings.sanctions}
    minutes = record.extension.minutes if record.extension else None
    saved = record.call.match_id, record.question, record.fix, minutes, given
    if saved != (match.id, findings.question, findings.fix, findings.minutes, asked):
        raise ValidationError(_("This form has already saved another call. Reload the page."))
    return record


def _check(match: Match, findings: Findings) -> None:
    if findings.is_empty:
        raise ValidationError(_("There is nothing to save yet. Say what happened, or give time."))
    games, needed = (findings.first_games, findings.second_games), match.round.best_of // 2 + 1
    if max(games) > needed or sum(games) > match.round.best_of:
        raise ValidationError(
            {"first_games": _("A best of %d cannot have that score.") % match.round.best_of}
        )
    penalised = [sanction.player.id for sanction in findings.sanctions]
    if len(set(penalised)) < len(penalised):
        raise ValidationError(_("One call gives a player at most one penalty."))


def _answered_call(actor: User, match: Match, findings: Findings) -> Call:
    """A call that another judge has taken or closed stays theirs, and this one is recorded beside it."""
    waiting = match.calls.filter(id=findings.call or 0, closed_at=None).first()
    if waiting and waiting.taken_by in (None, actor):
        return tables.take_call(actor, waiting)
    now = timezone.now()
    began = now - timedelta(seconds=findings.seconds)
    who = {"raised_by": actor, "taken_by": actor}
    call = match.calls.create(event=match.round.event, kind=Call.Kind.JUDGE, closed_at=now, **who)
    match.calls.filter(id=call.id).update(raised_at=began, taken_at=began)
    return call


def _frozen_replay(actor: User, match: Match, findings: Findings) -> Ruling | None:
    if findings.dispute is None:
        return None
    if (stored := match.disputes.filter(id=findings.dispute).first()) is None:
        raise ValidationError({"dispute": _("This table has no such replay. It may have been deleted.")})
    return rule_on(actor, stored, findings.fix or findings.error, findings.line)


def _penalise(actor: User, record: CallRecord, sanction: Sanction) -> None:
    match = record.call.match
    seat = SEATS[sanction.player.id != match.first_id]
    note = sanction.decision.note or record.question
    decision = replace(sanction.decision, match=match.id, note=note, key=uuid5(record.key, seat))
    with _refusals_of(seat):
        record.penalties.add(penalties.give_penalty(actor, sanction.player, decision))


@contextlib.contextmanager
def _refusals_of(seat: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as refusal:
        if not hasattr(refusal, "error_dict"):
            raise
        named = {
            "question" if name == "note" else f"{seat}-{name}": errors
            for name, errors in refusal.error_dict.items()
        }
        raise ValidationError(named) from None


def _entered_result(actor: User, match: Match, findings: Findings) -> ResultVersion | None:
    """None where the table has that result already, as after a loss that this call gave."""
    if not findings.outcome or findings.outcome == locked_match(match).outcome:
        return None
    override = findings.override and penalties.is_head_judge(actor, match.round.event)
    enter_result(actor, match, findings.outcome, findings.match_version, _("Judge call"), override)
    return match.results.last()
