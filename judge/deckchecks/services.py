"""Picking decks to check, and recording what a judge counted."""

import secrets
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from decklists.checker import Severity
from decklists.checker.game import PhysicalCheck
from decklists.checker.games import DECK_RULES
from events.models import Event, Match, Player
from events.permissions import May, require
from events.queries.pod_plan import plan_of
from events.queries.tables import current_match_of, current_matches, current_rounds
from events.services.locking import lock
from foundation.accounts.models import User
from foundation.audit.log import record
from judge.deckchecks import policy
from judge.deckchecks.models import DeckCheck
from judge.deckchecks.policy import POLICIES, Problem
from judge.floor.models import Penalty
from judge.floor.services.penalties import Decision, give_penalty


class Progress(NamedTuple):
    checked: int
    target: int
    decks: int


class Count(NamedTuple):
    """What the judge found."""

    list_check_id: int | None
    """The list that was on their screen."""
    counted: Sequence[int]
    """For each of its rows."""
    unlisted: str = ""
    failed_checks: Sequence[int] = ()
    """Positions among the game's physical checks."""
    note: str = ""


def checks_in(event: Event) -> QuerySet[DeckCheck]:
    checks = DeckCheck.objects.filter(player__event=event)
    return checks.select_related("player__event", "match__round__pod", "list_check", "penalty")


def progress_of(event: Event) -> Progress:
    decks = event.players.filter(seats__isnull=False).distinct().count() or event.players.count()
    checked = checks_in(event).filter(finished_at__isnull=False).values("player").distinct().count()
    return Progress(checked, policy.target(decks), decks)


@transaction.atomic
def pick_tables(actor: User, event: Event) -> list[DeckCheck]:
    """Checks that were picked in an earlier round and never begun give way to the new ones."""
    require(actor, event, May.JUDGE)
    lock(event)
    playing = {match.table: match for match in current_matches(event).filter(outcome="") if match.table}
    if not playing:
        raise ValidationError(_("No table is playing. Publish a round first, or start from a player's page."))
    checks = DeckCheck.objects.filter(player__event=event)
    checks.filter(started_at=None, finished_at=None).exclude(match__in=playing.values()).delete()
    checked = set(checks.values_list("player", flat=True))
    seed = secrets.randbits(62)
    tables = policy.pick_tables(
        {table: _players_at(match) for table, match in playing.items()},
        checked,
        progress_of(event).decks,
        _rounds_left(event),
        Random(seed),
    )
    if not tables:
        raise ValidationError(_("Every deck still playing has been checked or picked."))
    record(actor, "deck-check.picked", event.scope, tables=tables, seed=seed)
    return DeckCheck.objects.bulk_create(
        DeckCheck(player_id=player, match=playing[table], picked_at_random=True)
        for table in tables
        for player in _players_at(playing[table])
        if player not in checked
    )


@transaction.atomic
def begin(actor: User, player: Player) -> DeckCheck:
    """The player's open check, or a new one. The time it takes counts from here."""
    require(actor, player.event, May.JUDGE)
    lock(player.event)
    check = player.deck_checks.filter(finished_at=None).first() or DeckCheck(player=player)
    match = current_match_of(player)
    match = match if match and not match.outcome else None
    if check.started_at is None or check.match != match:
        check.match, check.started_at = match, timezone.now()
        check.save()
    return check


@transaction.atomic
def finish(actor: User, check: DeckCheck, count: Count) -> DeckCheck:
    event = check.player.event
    require(actor, event, May.JUDGE)
    lock(event)
    check = checks_in(event).get(id=check.id)
    listed = check.player.list_check
    if check.finished_at:
        raise ValidationError(
            _("%s has already recorded this check. To count again, start another.") % check.judge
        )
    rows = listed.report.rows if listed else ()
    if count.list_check_id != (listed.id if listed else None):
        raise ValidationError(_("The list changed while you were counting. Check your count against it."))
    if len(count.counted) != len(rows):
        raise ValidationError(_("Give a count for each of the list's %d piles.") % len(rows))

    rules, physical = POLICIES[event.game], DECK_RULES[event.game].physical_checks
    if not set(count.failed_checks) <= set(range(len(physical))):
        raise ValidationError(_("This game has %d physical checks, numbered from 0.") % len(physical))
    errors = [each for each in listed.report.findings if each.severity == Severity.ERROR] if listed else []
    problems = [
        *(Problem(_("The list is illegal: %s") % each.message, rules.list_is_illegal) for each in errors),
        *(
            policy.count_problems(rules, rows, count.counted, count.unlisted)
            if listed
            else policy.problems_without_a_list(rules, count.unlisted)
        ),
        *(_failure(rules, physical[at]) for at in count.failed_checks),
    ]
    check.finished_at, check.judge, check.list_check, check.note = timezone.now(), actor, listed, count.note
    check.problems = [problem._asdict() for problem in problems]
    check.infraction = policy.likely_infraction(rules, problems)
    check.save()
    record(actor, "deck-check.recorded", event.scope, player=check.player_id, infraction=check.infraction)
    return check


@transaction.atomic
def punish(check: DeckCheck, actor: User, player: Player, decision: Decision) -> Penalty:
    """A check carries one penalty, however many judges have its page open."""
    event = check.player.event
    require(actor, event, May.JUDGE)
    check = checks_in(lock(event)).get(id=check.id)
    if not check.finished_at:
        raise ValidationError(_("Record the check first."))
    if player != check.player:
        raise ValidationError(_("This check was of %s's deck.") % check.player.label)
    if check.standing_penalty and not event.penalties.filter(key=decision.key).exists():
        raise ValidationError(already_punished(check.standing_penalty))
    penalty = give_penalty(actor, player, decision)
    if not check.standing_penalty:
        check.penalty = penalty
        check.save(update_fields=["penalty"])
    return penalty


def already_punished(penalty: Penalty) -> str:
    message = _("%(judge)s has already entered a %(rank)s for this check. To change it, withdraw it first.")
    return message % {"judge": penalty.judge, "rank": penalty}


def _failure(rules: policy.Policy, failed: PhysicalCheck) -> Problem:
    infraction = policy.MARKED if failed.source in rules.marked_by else ""
    return Problem(_("Failed: %s.") % failed.text, failed.infraction, infraction)


def _players_at(match: Match) -> list[int]:
    return [player for player in (match.first_id, match.second_id) if player]


def _rounds_left(event: Event) -> int:
    """Of Swiss, counting this one. Nothing or less in the top cut, when all that is due is picked at once."""
    return max(plan_of(round_.pod).rounds - round_.number + 1 for round_ in current_rounds(event))
