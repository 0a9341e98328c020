"""A round's way from draft to finished."""

import secrets

from django.core.exceptions import ValidationError
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from events.models import Event, Match, Round, Seat
from events.permissions import May, require
from events.records import records_of, rounds_to_play
from events.services.locking import lock
from events.swiss.pairing import NoLegalPairingError, Pairing, pair_round
from foundation.accounts.models import User
from foundation.audit.log import record
from foundation.jobs.models import Job, Queue
from foundation.jobs.running import JobTask
from foundation.jobs.services import start_job

PAIR_ROUND = JobTask("events.pair_round", Queue.DEFAULT)

_MOST_TABLES_NAMED = 20


@transaction.atomic
def start_pairing(actor: User, event: Event, number: int, *, allow_rematches: bool = False) -> Job:
    """The caller names the round, so that a second click asks for the same one and not the next."""
    require(actor, event, May.RUN_ROUNDS)
    if not event.rounds.filter(number=number).exists():
        _refuse_unless_due(event, number)
    return start_job(
        PAIR_ROUND,
        actor,
        _("Pairing round %d") % number,
        reverse("events:desk", args=[event.code]),
        event_id=event.id,
        number=number,
        seed=secrets.randbits(62),
        allow_rematches=allow_rematches,
    )


@transaction.atomic
def draft_round(
    actor: User | None, event: Event, number: int, seed: int, allow_rematches: bool = False
) -> Round:
    """Safe to run twice: the second run finds the round that the first made."""
    event = lock(event)
    if existing := event.rounds.filter(number=number).first():
        return existing
    _refuse_unless_due(event, number)
    records = records_of(event)
    try:
        pairings = pair_round(event.swiss, *records, seed, allow_rematches=allow_rematches)
    except NoLegalPairingError as error:
        raise ValidationError(str(error)) from None
    round_ = event.rounds.create(
        pod=event.pods.get_or_create(number=1)[0],
        number=number,
        seed=seed,
        paired_from=records.digest,
        best_of=event.best_of,
        minutes=event.profile.round_minutes[event.best_of],
    )
    _seat(round_, pairings)
    record(actor, "round.paired", event.scope, round=number, seed=seed, allow_rematches=allow_rematches)
    return round_


@transaction.atomic
def discard_draft(actor: User, round_: Round) -> None:
    round_ = _locked(actor, round_)
    if not round_.is_draft:
        raise ValidationError(_("Players have seen this round, so it cannot be discarded."))
    record(actor, "round.discarded", round_.event.scope, round=round_.number, seed=round_.seed)
    round_.delete()


@transaction.atomic
def publish(actor: User, round_: Round) -> None:
    round_ = _locked(actor, round_)
    if not round_.is_draft:
        return
    event = round_.event
    if is_stale(round_):
        raise ValidationError(_("Players or results have changed since this draft was made. Pair it again."))
    event.planned_rounds = rounds_to_play(event)  # later drops must not shorten the event
    event.save(update_fields=["planned_rounds"])
    round_.state, round_.published_at = Round.State.PUBLISHED, timezone.now()
    round_.save()
    record(actor, "round.published", event.scope, round=round_.number)


@transaction.atomic
def start(actor: User, round_: Round) -> None:
    round_ = _locked(actor, round_)
    if round_.is_draft:
        raise ValidationError(_("Publish the round before starting it."))
    if round_.state == Round.State.PUBLISHED:
        round_.state, round_.started_at = Round.State.STARTED, timezone.now()
        round_.save()
        record(actor, "round.started", round_.event.scope, round=round_.number)


def is_stale(draft: Round) -> bool:
    is_after_open_round = draft.event.rounds.exclude(id=draft.id).exclude(state=Round.State.FINISHED).exists()
    return is_after_open_round or draft.paired_from != records_of(draft.event).digest


def _locked(actor: User, round_: Round) -> Round:
    require(actor, round_.event, May.RUN_ROUNDS)
    current = lock(round_.event).rounds.filter(id=round_.id).first()
    if current is None:
        raise ValidationError(_("Someone has discarded this draft."))
    return current


def _refuse_unless_due(event: Event, number: int) -> None:
    last = event.rounds.last()
    due = last.number + 1 if last else 1
    if number != due:
        raise ValidationError(_("The next round is round %d.") % due)
    if last and last.is_draft:
        raise ValidationError(_("Round %d is still a draft.") % last.number)
    if last and last.state != Round.State.FINISHED:
        tables = [str(table) for table in last.matches.filter(outcome="").values_list("table", flat=True)]
        named = ", ".join(tables[:_MOST_TABLES_NAMED]) + ("…" if tables[_MOST_TABLES_NAMED:] else "")
        raise ValidationError(
            _("Round %(round)d has no result yet at table %(tables)s.")
            % {"round": last.number, "tables": named}
        )
    if event.players.filter(dropped_at=None).count() < 2:
        raise ValidationError(_("A round needs at least two players."))
    if number > rounds_to_play(event):
        raise ValidationError(
            _("All the rounds have been played. To play another, raise their number in Settings.")
        )


def _seat(round_: Round, pairings: list[Pairing]) -> None:
    matches = Match.objects.bulk_create(
        Match(
            round=round_,
            table=pairing.table,
            first_id=int(pairing.first),
            second_id=int(pairing.second) if pairing.second else None,
            note=pairing.note,
            outcome=pairing.outcome or "",
        )
        for pairing in pairings
    )
    Seat.objects.bulk_create(
        Seat(round=round_, player_id=player_id, match=match)
        for match in matches
        for player_id in (match.first_id, match.second_id)
        if player_id
    )
