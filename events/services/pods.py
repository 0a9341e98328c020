"""Forming an event's pods, and what is set for one of them."""

import contextlib
from collections.abc import Iterable, Iterator
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from events.models import Event, Pod, Round, Seat, TopCut
from events.models.play import validate_cut_size
from events.permissions import May, require
from events.queries.next_step import Progress, Step
from events.queries.pod_plan import head_count, newcomers_of, plan_of, pods_of
from events.queries.swiss_input import matches_off_the_bracket
from events.services.locking import lock
from events.services.versions import note_field, pairing_at
from foundation.accounts.models import User
from foundation.audit.log import record

_CUT_FIELDS = (
    *("cut_size", "cut_sizes", "asymmetrical_cut", "third_place_match", "structure", "planned_rounds"),
    *("until_undefeated", "phase_one_rounds", "date", "level", "birth_year"),
)


def form_pods(event: Event) -> None:
    """Stores the pods that the attendance calls for. Drafts made for other pods than these are dropped."""
    wanted = pods_of(event)
    if [pod.pk for pod in wanted] == list(event.pods.values_list("id", flat=True)):
        return
    event.rounds.filter(state=Round.State.DRAFT).delete()
    TopCut.objects.filter(pod__event=event).delete()
    event.players.update(pod=None)
    stored = dict(event.pods.values_list("number", "id"))
    for pod in wanted:
        pod.pk = stored.pop(pod.number, None)
        pod.save()
    Round.with_undone.filter(pod__in=stored.values()).update(pod=wanted[0])
    event.pods.filter(id__in=stored.values()).delete()


def admit_newcomers(pod: Pod, number: int) -> None:
    """Brings the pod's members up to date before round `number` is paired. Only round 1 sets its size."""
    seated = Seat.objects.filter(player=OuterRef("id"), round__published_at__isnull=False)
    unseated = pod.event.players.exclude(Exists(seated))
    unseated.filter(pod=pod).update(pod=None)
    unseated.filter(newcomers_of(pod)).update(pod=pod)
    if number == 1:
        pod.attendance = dict(head_count(pod.event, pod.players.all()))
        pod.save(update_fields=["attendance"])


@transaction.atomic
def change_pod(actor: User, pod: Pod, **fields: Any) -> Pod:
    require(actor, pod.event, May.ORGANISE)
    pod = lock(pod.event).pods.get(id=pod.id)
    changed = [name for name, value in fields.items() if getattr(pod, name) != value]
    for name, value in fields.items():
        setattr(pod, name, value)
    pod.clean_fields(exclude=["attendance"])
    for division, size in pod.cut_sizes.items():
        if division not in pod.attendance:
            raise ValidationError({"cut_sizes": _("This pod has no division called “%s”.") % division})
        validate_cut_size(size)
    refuse_fewer_rounds(pod.planned_rounds, [pod])
    with keeping_drawn_cuts(pod.event, changed):
        pod.save()
    for name in changed:
        note_field(actor, pod.event, pod, name)
    record(actor, "pod.changed", pod.event.scope, pod=pod.number, **fields)
    return pod


@transaction.atomic
def end_swiss(actor: User, pod: Pod) -> Pod:
    """The rounds played so far become all of them. Clearing the pod's number of rounds undoes it."""
    require(actor, pod.event, May.OVERRULE)
    progress = between_rounds(lock(pod.event).pods.get(id=pod.id))
    progress.pod.planned_rounds = len(progress.rounds)
    progress.pod.save(update_fields=["planned_rounds"])
    note_field(actor, pod.event, progress.pod, "planned_rounds")
    record(actor, "swiss.ended", pod.event.scope, pod=pod.number, rounds=len(progress.rounds))
    return progress.pod


def between_rounds(pod: Pod) -> Progress:
    progress = Progress(pod)
    if progress.step not in (Step.PAIR, Step.WAIT) or not progress.latest:
        raise ValidationError(_("The Swiss can be ended only between two of its rounds."))
    return progress


def rounds_at_the_end(pod: Pod) -> list[str]:
    """What ending the Swiss rests on: that its last round is the one that was seen, and none came after."""
    played = pod.rounds.count()
    return [pairing_at(pod, played), pairing_at(pod, played + 1)]


@contextlib.contextmanager
def keeping_drawn_cuts(event: Event, changed: Iterable[str]) -> Iterator[None]:
    """Refuses settings, saved in the block, that come too late for a cut that has been published."""
    before = _cut_terms(event)
    yield
    if late := [pod for pod, terms in _cut_terms(event).items() if terms != before.get(pod, terms)]:
        message = _("The top cut has been drawn, so this can no longer apply. Undo the cut's rounds first.")
        if event.pods.count() > 1:
            message = f"{late[0]}: {message} " + _("Each pod also has settings of its own.")
        raise ValidationError({next((name for name in changed if name in _CUT_FIELDS), "__all__"): message})


def _cut_terms(event: Event) -> dict[Pod, object]:
    stored = Event.objects.get(id=event.id)
    drawn = stored.pods.filter(
        id__in=stored.rounds.filter(is_cut=True).exclude(published_at=None).values("pod")
    )
    terms: dict[Pod, object] = {}
    for pod in drawn if stored.is_paired_here else []:
        plan, divisions = plan_of(pod), list(pod.players.order_by("id").values_list("division", flat=True))
        swiss = (plan.rounds, plan.phase_one_rounds, stored.until_undefeated)
        terms[pod] = (swiss, plan.cuts, stored.uses_divisions and divisions, matches_off_the_bracket(pod))
    return terms


def refuse_fewer_rounds(planned: int | None, pods: list[Pod]) -> None:
    paired = max((pod.rounds.filter(is_cut=False).count() for pod in pods), default=0)
    if planned and planned < paired:
        raise ValidationError({"planned_rounds": _("%d rounds have already been paired.") % paired})
