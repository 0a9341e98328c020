"""A round's way from draft to finished, and back."""

import contextlib
import secrets
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from events.models import Event, Match, Pod, Round, Seat
from events.permissions import May, require
from events.queries.next_step import Progress, Step, is_stale
from events.queries.pod_plan import match_terms, pods_of
from events.queries.swiss_input import pairing_digest
from events.services.locking import lock, locked_round
from events.services.pairing import cut_pairings, seat, swiss_pairings
from events.services.pods import admit_newcomers, form_pods
from events.services.results import settle_state
from events.services.tardiness import lift_tardiness
from events.services.versions import draft_of, new_match_version, note_change, pairing_of
from events.signals import round_published
from foundation.accounts.models import User
from foundation.audit.log import record
from foundation.jobs.models import Job, Queue
from foundation.jobs.running import JobTask
from foundation.jobs.services import start_job

PAIR_ROUND = JobTask("events.pair_round", Queue.DEFAULT)

_MOST_TABLES_NAMED = 20


def start_pairing(
    actor: User, event: Event, number: int, *, allow_rematches: bool = False, pod: int = 1
) -> Job:
    """The caller names the round, so that a second click asks for the same one and not the next."""
    return start_pairing_pods(actor, event, {pod: number}, allow_rematches=allow_rematches)


@transaction.atomic
def start_pairing_pods(
    actor: User, event: Event, numbers: Mapping[int, int], *, allow_rematches: bool = False
) -> Job:
    """`numbers` gives a round's number by its pod's. One job pairs all of them, or none."""
    require(actor, event, May.RUN_ROUNDS)
    event = lock(event)
    if not numbers:
        raise ValidationError(_("No round is ready to be paired."))
    for pod, number in numbers.items():
        if not event.rounds.filter(pod__number=pod, number=number).exists():
            _due(event, pod, number)
    (pod, number), *others = sorted(numbers.items())
    return start_job(
        PAIR_ROUND,
        actor,
        _("Pairing round %d") % number if len(set(numbers.values())) == 1 else _("Pairing the next rounds"),
        reverse("events:desk", args=[event.code]),
        event_id=event.id,
        number=number,
        seed=secrets.randbits(62),
        allow_rematches=allow_rematches,
        pod=pod,
        others=others,
    )


@transaction.atomic
def draft_rounds(
    actor: User | None,
    event: Event,
    number: int,
    seed: int,
    allow_rematches: bool = False,
    pod: int = 1,
    others: Iterable[tuple[int, int]] = (),
) -> list[Round]:
    """`others` are further pods, each with its round. The very first pairing is made for every pod."""
    event = lock(event)
    wanted = [(pod, number), *others]
    if not event.has_begun():
        wanted = [(each.number, number) for each in pods_of(event)] or wanted
    return [
        draft_round(actor, event, its_round, seed + at, allow_rematches, each)
        for at, (each, its_round) in enumerate(wanted)
    ]


@transaction.atomic
def draft_round(
    actor: User | None, event: Event, number: int, seed: int, allow_rematches: bool = False, pod: int = 1
) -> Round:
    """Safe to run twice: the second run finds the round that the first made."""
    event = lock(event)
    if event.is_paired_here and not event.has_begun():
        form_pods(event)
    if existing := event.rounds.filter(pod__number=pod, number=number).first():
        return existing
    progress = _due(event, pod, number)
    group, is_cut = progress.pod, progress.step is Step.CUT
    with naming_pod(group):
        if is_cut:
            pairings = cut_pairings(group)
        else:
            admit_newcomers(group, number)
            pairings = swiss_pairings(group, number, seed, allow_rematches)
    round_ = event.rounds.create(
        pod=group,
        number=number,
        is_cut=is_cut,
        seed=seed,
        allows_rematches=allow_rematches,
        paired_from=pairing_digest(group),
        **match_terms(group, is_cut),
    )
    seat(round_, pairings, new_match_version(actor, round_, draft_of(round_), _("paired round %d") % number))
    record(
        actor, "round.paired", event.scope, pod=pod, round=number, seed=seed, allow_rematches=allow_rematches
    )
    return round_


@transaction.atomic
def discard_draft(actor: User, round_: Round) -> None:
    round_ = locked_round(actor, round_)
    if not round_.is_draft:
        raise ValidationError(_("Players have seen this round, so it cannot be discarded. Undo it instead."))
    _record(actor, "round.discarded", round_, seed=round_.seed)
    round_.delete()
    _forget_unplayed_cut(round_)


@transaction.atomic
def publish(actor: User, round_: Round) -> None:
    round_ = locked_round(actor, round_)
    if not round_.is_draft:
        return
    if is_stale(round_):
        raise ValidationError(_("Players or results have changed since this draft was made. Pair it again."))
    terms = match_terms(round_.pod, round_.is_cut)
    round_.best_of, round_.minutes, round_.published_at = terms["best_of"], terms["minutes"], timezone.now()
    round_.save()
    settle_state(round_)
    note_change(actor, round_.event, pairing_of(round_), _("published round %d") % round_.number)
    _record(actor, "round.published", round_)
    round_published.send(Round, round_=round_)


@transaction.atomic
def start(actor: User, round_: Round, at: datetime | None = None) -> None:
    """Starts its clock."""
    round_ = locked_round(actor, round_)
    if round_.is_draft:
        raise ValidationError(_("Publish the round before starting it."))
    if round_.state == Round.State.PUBLISHED:
        round_.state, round_.started_at = Round.State.STARTED, at or timezone.now()
        round_.save()
        _record(actor, "round.started", round_)


@transaction.atomic
def undo_round(actor: User, round_: Round, reason: str) -> None:
    """Takes back a pod's latest round, so that it can be paired again. Its results stay on record."""
    round_ = locked_round(actor, round_)
    require(actor, round_.event, May.OVERRULE)
    if round_.event.is_mirror:
        raise ValidationError(_("TOM owns this event's rounds. Undo it there, and upload the file."))
    if round_.is_draft:
        raise ValidationError(_("Players have not seen this round. Discard it instead."))
    if later := round_.pod.rounds.filter(number__gt=round_.number).last():
        raise ValidationError(_("Take back round %d first.") % later.number)
    if not reason.strip():
        raise ValidationError({"reason": _("Give a reason for undoing the round.")})
    lift_tardiness(actor, round_.matches.all())
    hide_rounds(Round.objects.filter(id=round_.id))
    _forget_unplayed_cut(round_)
    note_change(actor, round_.event, pairing_of(round_), _("undid round %d") % round_.number)
    _record(actor, "round.undone", round_, reason=reason)


def hide_rounds(rounds: QuerySet[Round]) -> None:
    hide_matches(Match.objects.filter(round__in=rounds))
    rounds.update(undone_at=timezone.now())


def hide_matches(matches: QuerySet[Match]) -> None:
    Seat.objects.filter(match__in=matches).delete()
    matches.update(undone_at=timezone.now())


@contextlib.contextmanager
def naming_pod(pod: Pod) -> Iterator[None]:
    """One press may act on several pods, so a refusal says whose it is."""
    try:
        yield
    except ValidationError as refusal:
        if not pod.divisions:
            raise
        raise ValidationError(f"{pod}: {' '.join(refusal.messages)}") from None


def _record(actor: User, action: str, round_: Round, **detail: object) -> None:
    record(actor, action, round_.event.scope, pod=round_.pod.number, round=round_.number, **detail)


def _forget_unplayed_cut(gone: Round) -> None:
    if not gone.pod.rounds.filter(is_cut=True).exists():
        gone.pod.cuts.all().delete()


def _due(event: Event, pod: int, number: int) -> Progress:
    """Refuses unless this is the round to pair now."""
    if not event.is_paired_here:
        raise ValidationError(
            _("This event is paired in another program. To pair here, change its settings.")
        )
    progress = next((Progress(each) for each in pods_of(event) if each.number == pod), None)
    if progress is None:
        raise ValidationError(_("This event has no pod %d.") % pod)
    if number != progress.next_number:
        raise ValidationError(_("The next round is round %d.") % progress.next_number)
    refusals = {
        Step.REVIEW: _("Round %d is still a draft.") % (number - 1),
        Step.WAIT: _("A round needs at least two players."),
        Step.DONE: _("All the rounds have been played. To play another, raise their number in Settings."),
    }
    if progress.step in refusals:
        raise ValidationError(refusals[progress.step])
    if progress.step is Step.SCORE:
        raise ValidationError(_open_tables(progress))
    return progress


def _open_tables(progress: Progress) -> list[str]:
    missing = [table for table, is_disputed in progress.open_tables if not is_disputed]
    causes = (
        (_("Round %(round)d has no result yet at table %(tables)s."), missing),
        (_("In round %(round)d the players disagree at table %(tables)s."), progress.disputed_tables),
    )
    return [
        text % {"round": progress.next_number - 1, "tables": _listed(tables)}
        for text, tables in causes
        if tables
    ]


def _listed(tables: Iterable[int | None]) -> str:
    numbers = [str(table) for table in tables]
    return ", ".join(numbers[:_MOST_TABLES_NAMED]) + ("…" if numbers[_MOST_TABLES_NAMED:] else "")
