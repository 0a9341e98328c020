"""Entering and correcting actions, and keeping lines of play."""

from dataclasses import replace
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from cards.catalogue.names import fold
from judge.engine.kernel.dispute import Action, Answer, Branch
from judge.engine.kernel.errors import UnreadableError
from judge.engine.kernel.notation import MAX_BRANCHES, tidy, write_key
from judge.engine.kernel.questions import Question
from judge.engine.kernel.run import ILLEGAL, as_recorded
from judge.engine.kernel.trace import Played
from judge.replay.names import Names, spoken
from judge.replay.replaying import Replayed, as_refusal
from judge.replay.services import Editing, naming, rewrite

MAX_LINE_NAME = 80


@as_refusal()
def add_action(editing: Editing, line: int, text: str, before: int | None = None) -> None:
    """At the end of the line, or before the action at this position."""
    current = editing.current()
    if before is not None:
        _written(current, line, before)
    elif current.trace(line).stop:
        raise ValidationError(_("The last action has not finished. Answer for it, or remove it, first."))
    position = len(current.dispute.branches[line].actions) if before is None else before
    action = _new_action(editing, line, position, text)
    changed = current.dispute.correcting(line, position, position, action)
    rewrite(editing, changed, _said(current, line, position, action))


@as_refusal()
def edit_action(editing: Editing, line: int, position: int, text: str) -> None:
    """An action of the same kind keeps the answers, but is ruled on afresh."""
    current = editing.current()
    old, new = _written(current, line, position), _new_action(editing, line, position, text)
    if new.text == old.text:
        return
    if current.rules.read_action(new.text).phrase is current.rules.read_action(old.text).phrase:
        new = replace(new, answers=tuple(each for each in old.answers if fold(each.key) != ILLEGAL))
    changed = current.dispute.correcting(line, position, position + 1, new)
    rewrite(editing, changed, _("Changed to: %s") % _said(current, line, position, new))


@as_refusal()
def move_action(editing: Editing, line: int, position: int, *, later: bool) -> None:
    """Changes places with its neighbour."""
    current, first = editing.current(), position - (not later)
    pair = _written(current, line, first + 1), _written(current, line, first)
    summary = _("Moved: %s") % _said(current, line, position, pair[later])
    rewrite(editing, current.dispute.correcting(line, first, first + 2, *pair), summary)


@as_refusal()
def remove_action(editing: Editing, line: int, position: int) -> None:
    current = editing.current()
    summary = _("Removed: %s") % _said(current, line, position, _written(current, line, position))
    rewrite(editing, current.dispute.correcting(line, position, position + 1), summary)


@as_refusal()
def answer(editing: Editing, line: int, position: int, key: str, value: str) -> None:
    """Answers the open question, or changes an earlier answer. `key` is as a dispute file writes it."""
    current = editing.current()
    question, occurrence = find_question(_played(current, line, position), key)
    try:
        recorded = as_recorded(question, tidy(value))
    except UnreadableError:  # it may be a name that several cards share
        recorded = as_recorded(question, naming(editing.stored, current).in_answer(question, tidy(value)))
    given = Answer(question.key, occurrence, recorded)
    rewrite(editing, current.dispute.answering(line, position, given), f"{key}: {recorded}")


@as_refusal()
def branch(editing: Editing, line: int, position: int) -> int:
    """Starts a new line of play just before this action, or before its first illegal choice."""
    current = editing.current()
    played, number = _played(current, line, position), len(current.dispute.branches)
    name = _new_name(current)
    dispute = current.dispute.branching(line, position, name)
    decisions = played.resolution.decisions
    if (wrong := next((n for n, each in enumerate(decisions) if each.chosen.barred), None)) is not None:
        earlier = [played.action.answer_to(each.question.key, each.occurrence) for each in decisions[:wrong]]
        dispute = dispute.splicing(number, position, Action(played.action.text, tuple(filter(None, earlier))))
    rewrite(editing, dispute, _("Branched: %s") % name)
    return number


@as_refusal()
def copy_line(editing: Editing, line: int) -> int:
    """For a second account of the same play, which is then corrected where it differs."""
    current = editing.current()
    original, name = _line(current, line), _new_name(current)
    rewrite(
        editing, current.dispute.branching(line, len(original.actions), name), _("Copied: %s") % original.name
    )
    return len(current.dispute.branches)


@as_refusal()
def rename_line(editing: Editing, line: int, name: str) -> None:
    current, name = editing.current(), tidy(name.replace("[", "(").replace("]", ")"))
    branches = list(current.dispute.branches)
    if not 0 < len(name) <= MAX_LINE_NAME:
        raise ValidationError(_("Give the line a name of at most %d characters.") % MAX_LINE_NAME)
    if any(fold(each.name) == fold(name) for number, each in enumerate(branches) if number != line):
        raise ValidationError(_("Another line of play is called “%s”.") % name)
    branches[line] = replace(_line(current, line), name=name)
    rewrite(editing, replace(current.dispute, branches=tuple(branches)), _("Named a line: %s") % name)


@as_refusal()
def delete_line(editing: Editing, line: int) -> None:
    current = editing.current()
    gone, branches = _line(current, line), current.dispute.branches
    if len(branches) == 1:
        raise ValidationError(_("A dispute keeps at least one line of play."))
    rest = replace(current.dispute, branches=branches[:line] + branches[line + 1 :])
    rewrite(editing, rest, _("Deleted a line: %s") % gone.name)


def find_question(played: Played, key: str) -> tuple[Question[Any], int]:
    asked = [(decision.question, decision.occurrence) for decision in played.resolution.decisions]
    if (stop := played.resolution.stop) and stop.question:
        asked.append((stop.question, stop.occurrence))
    for question, occurrence in asked:
        if fold(write_key(question.key, occurrence).replace("#", "no")) == fold(key.replace("#", "no")):
            return question, occurrence
    raise ValidationError(_("That action does not ask “%s”.") % key[:80])


def _new_action(editing: Editing, line: int, position: int, text: str) -> Action:
    current = editing.current()
    action = Action(naming(editing.stored, current).in_sentence(tidy(text)))
    rules, trace = current.rules, current.trace(line)
    if position < len(trace.played) or not trace.stop:
        stop = rules.resolve(
            current.board_before(line, position), rules.read_action(action.text), action
        ).stop
        if stop and not stop.question and stop.source != rules.loop_source:
            raise ValidationError(stop.message)
    return action


def _said(current: Replayed, line: int, position: int, action: Action) -> str:
    return Names({}, {}).say(spoken(current.rules, action.text, current.board_before(line, position)))


def _new_name(current: Replayed) -> str:
    taken = {each.name for each in current.dispute.branches}
    if len(current.dispute.branches) == MAX_BRANCHES:
        raise ValidationError(_("A dispute holds at most %d lines of play.") % MAX_BRANCHES)
    names = (_("What should have happened"), *(_("What if %d") % n for n in range(1, MAX_BRANCHES)))
    return next(name for name in names if name not in taken)


def _line(current: Replayed, line: int) -> Branch:
    current.trace(line)
    return current.dispute.branches[line]


def _written(current: Replayed, line: int, position: int) -> Action:
    actions = _line(current, line).actions
    if not 0 <= position < len(actions):
        raise ValidationError(_("This line of play has no such action."))
    return actions[position]


def _played(current: Replayed, line: int, position: int) -> Played:
    played = current.trace(line).played
    if not 0 <= position < len(played):
        raise ValidationError(_("The replay does not reach that action."))
    return played[position]
