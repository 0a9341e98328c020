"""Opening and changing disputes. Every change is checked by replaying it, and kept as a version."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple
from uuid import UUID, uuid4

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.catalogue.games import GAME_NAMES
from cards.catalogue.names import fold
from events.models import Match
from events.permissions import May, require
from foundation.accounts.models import User
from foundation.audit.log import record
from judge.engine.games import is_log
from judge.engine.kernel.dispute import Action, Answer, Dispute, Entry
from judge.engine.kernel.notation import MAX_BRANCHES, tidy, write_dispute, write_key
from judge.engine.kernel.questions import Question
from judge.engine.kernel.run import as_recorded
from judge.engine.kernel.trace import Played
from judge.engine.naming import with_numbers
from judge.engine.pokemon.live.pasted import games_in
from judge.replay.access import require_access
from judge.replay.models import MAX_TITLE, StoredDispute
from judge.replay.pokemon.logs import as_dispute_file
from judge.replay.replaying import Replayed, as_refusal, replayed


class ConflictError(ValidationError):
    """Someone else changed the dispute after this person last saw it."""


class Editing(NamedTuple):
    """Who is changing which dispute, and the version of it that they were looking at."""

    actor: User
    stored: StoredDispute
    seen_version: int

    def current(self) -> Replayed:
        require_access(self.actor, self.stored)
        if self.seen_version != self.stored.version:
            raise _conflict()
        return replayed(self.stored.text)


def blank_text(game: str) -> str:
    return write_dispute(Dispute(game, board=(Entry("turn", "A"),)))


@transaction.atomic
def open_dispute(
    actor: User, text: str, match: Match | None = None, lists: Sequence[str] = ()
) -> StoredDispute:
    """A Live log is kept as it was pasted, as the version before the dispute that is read from it.

    Each game of a log is a dispute of its own, and the first is given back.
    """
    if match:
        require(actor, match.round.event, May.JUDGE)
        if match.round.is_draft or match.table is None:
            raise ValidationError(_("A dispute belongs to a table of a published round."))
    with as_refusal("text"):
        text = _with_numbers(text, match)
        count = len(games_in(text))
        paste = uuid4() if count > 1 else None
        opened = [
            _open_game(actor, _as_versions(text, _("Opened"), match, number, lists), match, paste, number)
            for number in range(1, count + 1)
        ]
    return opened[0]


def _open_game(
    actor: User, versions: Sequence[tuple[str, str]], match: Match | None, paste: UUID | None, number: int
) -> StoredDispute:
    dispute = _checked(versions[-1][0], match.round.event.game if match else None)
    stored = StoredDispute.objects.create(
        game=dispute.game,
        title=dispute.title[:MAX_TITLE],
        match=match,
        opened_by=actor,
        text=versions[-1][0],
        version=len(versions),
        paste=paste,
        game_in_log=number,
    )
    _add_versions(actor, stored, versions)
    record(actor, "dispute.opened", stored.scope, dispute=stored.id)
    return stored


def save_text(editing: Editing, text: str, summary: str = "") -> None:
    require_access(editing.actor, editing.stored)
    with as_refusal("text"):
        if len(games_in(text)) > 1:
            raise ValidationError({"text": _("This log holds several games. Open it as a new log.")})
        _keep(editing, _with_numbers(text, editing.stored.match), summary or _("Edited the text"))


def restore(editing: Editing, number: int) -> None:
    require_access(editing.actor, editing.stored)
    earlier = editing.stored.versions.filter(number=number).first()
    if earlier is None:
        raise ValidationError(_("This dispute has no version %d.") % number)
    with as_refusal():
        _keep(editing, earlier.text, _("Went back to version %d") % number)


@as_refusal()
def set_board(editing: Editing, title: str, entries: Sequence[Entry]) -> None:
    after = replace(editing.current().dispute, title=tidy(title), board=tuple(entries))
    rewrite(editing, after, _("Changed the board"))


@as_refusal()
def rewrite(editing: Editing, dispute: Dispute, summary: str) -> None:
    if dispute != editing.current().dispute:
        _keep(editing, write_dispute(dispute), summary)


@as_refusal()
def add_action(editing: Editing, line: int, text: str) -> None:
    current = editing.current()
    trace = current.trace(line)
    if trace.stop:
        raise ValidationError(_("The last action has not finished. Answer for it, or remove it, first."))
    action = Action(tidy(text))
    stop = current.rules.resolve(trace.board, current.rules.read_action(action.text), action).stop
    if stop and not stop.question and stop.source != current.rules.loop_source:
        raise ValidationError(stop.message)
    _keep(editing, write_dispute(current.dispute.splicing(line, len(trace.played), action)), action.text)


@as_refusal()
def remove_action(editing: Editing, line: int, position: int) -> None:
    current = editing.current()
    summary = _("Removed: %s") % _played(current, line, position).action.text
    _keep(editing, write_dispute(current.dispute.splicing(line, position)), summary)


@as_refusal()
def answer(editing: Editing, line: int, position: int, key: str, value: str) -> None:
    """Answers the open question, or changes an earlier answer. `key` is as a dispute file writes it."""
    current = editing.current()
    played = _played(current, line, position)
    question, occurrence = find_question(played, key)
    given = Answer(question.key, occurrence, as_recorded(question, tidy(value)))
    changed = current.dispute.splicing(line, position, played.action.answering(given))
    _keep(editing, write_dispute(changed), f"{key}: {given.value}")


@as_refusal()
def branch(editing: Editing, line: int, position: int) -> int:
    """Starts a new line of play just before this action, or before its first illegal choice."""
    current = editing.current()
    played, number = _played(current, line, position), len(current.dispute.branches)
    if number == MAX_BRANCHES:
        raise ValidationError(_("A dispute holds at most %d lines of play.") % MAX_BRANCHES)
    name = _("What should have happened") if number == 1 else _("What if %d") % (number - 1)
    dispute = current.dispute.branching(line, position, name)
    decisions = played.resolution.decisions
    if (wrong := next((n for n, each in enumerate(decisions) if each.chosen.barred), None)) is not None:
        earlier = [played.action.answer_to(each.question.key, each.occurrence) for each in decisions[:wrong]]
        dispute = dispute.splicing(number, position, Action(played.action.text, tuple(filter(None, earlier))))
    _keep(editing, write_dispute(dispute), _("Branched: %s") % name)
    return number


def find_question(played: Played, key: str) -> tuple[Question[Any], int]:
    asked = [(decision.question, decision.occurrence) for decision in played.resolution.decisions]
    if (stop := played.resolution.stop) and stop.question:
        asked.append((stop.question, stop.occurrence))
    for question, occurrence in asked:
        if fold(write_key(question.key, occurrence).replace("#", "no")) == fold(key.replace("#", "no")):
            return question, occurrence
    raise ValidationError(_("That action does not ask “%s”.") % key[:80])


def _played(current: Replayed, line: int, position: int) -> Played:
    played = current.trace(line).played
    if not 0 <= position < len(played):
        raise ValidationError(_("The replay does not reach that action."))
    return played[position]


def _checked(text: str, game: str | None) -> Dispute:
    read = replayed(text)
    if game and read.dispute.game != game:
        raise ValidationError({"text": _("This dispute has to be one of %s.") % GAME_NAMES[game]})
    read.traces()
    return read.dispute


def _with_numbers(text: str, match: Match | None) -> str:
    """What a bare name means today is written in, so that no rotation can change it."""
    if is_log(text := _storable(text)):
        return text
    read = replayed(text)
    return with_numbers(
        text, read.dispute, read.rules, match.round.event.date if match else timezone.localdate()
    )


def _storable(text: str) -> str:
    return text.replace("\0", "").encode(errors="replace").decode()


def _conflict() -> ConflictError:
    return ConflictError(_("The dispute changed while you were looking, so that was not saved. Look again."))


@transaction.atomic
def _keep(editing: Editing, text: str, summary: str) -> None:
    actor, stored, seen_version = editing
    versions = _as_versions(text, summary, stored.match, stored.game_in_log)
    text, number = versions[-1][0], seen_version + len(versions)
    title = _checked(text, stored.game).title[:MAX_TITLE]
    as_seen = StoredDispute.objects.filter(id=stored.id, version=seen_version)
    if not as_seen.update(title=title, text=text, version=number, changed_at=timezone.now()):
        raise _conflict()
    stored.title, stored.text, stored.version = title, text, number
    _add_versions(actor, stored, versions)
    record(actor, "dispute.changed", stored.scope, dispute=stored.id, version=number)


def _as_versions(
    text: str, summary: str, match: Match | None, game_in_log: int, lists: Sequence[str] = ()
) -> list[tuple[str, str]]:
    """Each is a text and its summary."""
    if not is_log(text := _storable(text)):
        return [(text, summary)]
    read = _storable(as_dispute_file(text, lists, match, game_in_log))
    return [
        (text, _("The log as pasted")),
        (read, _("Read the log with pasted lists") if lists else _("Read the log")),
    ]


def _add_versions(actor: User, stored: StoredDispute, versions: Sequence[tuple[str, str]]) -> None:
    for number, (text, summary) in enumerate(versions, stored.version - len(versions) + 1):
        stored.versions.create(number=number, text=text, summary=_storable(summary)[:200], entered_by=actor)
