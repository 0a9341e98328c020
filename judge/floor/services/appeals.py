"""Appealing a call to the head judge, who upholds or overturns all of it."""

import contextlib

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from events.permissions import May, require
from events.services.locking import lock
from events.services.results import enter_result
from events.services.versions import note_change, subject_of
from foundation.accounts.models import User
from foundation.audit import log
from judge.floor.models import CallRecord
from judge.floor.services import penalties
from judge.floor.services.penalties import Action
from judge.floor.services.records import records_in

State = CallRecord.State
_FOR_ITS_PENALTIES = {
    State.APPEALED: Action.APPEALED,
    State.UPHELD: Action.UPHELD,
    State.OVERTURNED: Action.WITHDRAWN,
}


def next_states(actor: User, record: CallRecord) -> list[State]:
    """The head judge's word is final, though they may change their own mind."""
    is_head = penalties.is_head_judge(actor, record.call.event)
    is_open = {
        State.APPEALED: record.state == State.SAVED,
        State.UPHELD: is_head and record.state == State.APPEALED,
        State.OVERTURNED: is_head and record.state != State.OVERTURNED,
    }
    return [state for state in is_open if is_open[state]]


@transaction.atomic
def move_appeal(actor: User, record: CallRecord, state: State, note: str = "") -> CallRecord:
    """Overturning withdraws the penalties and the result. The extension stays: that time was still lost."""
    event = record.call.event
    require(actor, event, May.JUDGE if state == State.APPEALED else May.OVERRULE)
    record = records_in(lock(event)).get(id=record.id)
    if state not in next_states(actor, record):
        raise ValidationError(
            _("That cannot be done now. The call is: %s.") % record.get_state_display().lower()
        )
    if state == State.OVERTURNED:
        if not note.strip():
            raise ValidationError({"note": _("Say what your ruling is instead.")})
        _reopen_match(actor, record)
    for penalty in record.penalties.all():
        if _FOR_ITS_PENALTIES[state] in penalties.open_actions(actor, penalty):
            penalties.act_on_penalty(actor, penalty, _FOR_ITS_PENALTIES[state], note)
    record.state = state
    record.save(update_fields=["state"])
    step = record.steps.create(state=state, by=actor, note=note)
    note_change(actor, event, subject_of(record), _("marked the call “%s”") % step)
    log.record(actor, f"call.{state}", event.scope, call=record.call_id)
    return records_in(event).get(id=record.id)


def _reopen_match(actor: User, record: CallRecord) -> None:
    """Where the event has moved on it cannot be, and the record says that its result stands."""
    if record.result_stands:
        match = record.call.match
        with contextlib.suppress(ValidationError):
            enter_result(actor, match, "", match.version, _("A judge's decision"))
