"""Forming an event's pods, and what is set for one of them."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _

from events.models import Event, Pod, Round, Seat, TopCut
from events.models.play import validate_cut_size
from events.permissions import May, require
from events.plans import head_count, newcomers_of, pods_of
from events.progress import Progress, Step
from events.services.locking import lock
from foundation.accounts.models import User
from foundation.audit.log import record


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
    for name, value in fields.items():
        setattr(pod, name, value)
    pod.clean_fields(exclude=["attendance"])
    for division, size in pod.cut_sizes.items():
        if division not in pod.attendance:
            raise ValidationError({"cut_sizes": _("This pod has no division called “%s”.") % division})
        validate_cut_size(size)
    refuse_fewer_rounds(pod.planned_rounds, [pod])
    pod.save()
    record(actor, "pod.changed", pod.event.scope, pod=pod.number, **fields)
    return pod


@transaction.atomic
def end_swiss(actor: User, pod: Pod) -> None:
    """The rounds played so far become all of them. Clearing the pod's number of rounds undoes it."""
    require(actor, pod.event, May.OVERRULE)
    progress = Progress(lock(pod.event).pods.get(id=pod.id))
    if progress.step not in (Step.PAIR, Step.WAIT) or not progress.latest:
        raise ValidationError(_("The Swiss can be ended only between two of its rounds."))
    progress.pod.planned_rounds = progress.latest.number
    progress.pod.save(update_fields=["planned_rounds"])
    record(actor, "swiss.ended", pod.event.scope, pod=pod.number, rounds=progress.latest.number)


def refuse_fewer_rounds(planned: int | None, pods: list[Pod]) -> None:
    paired = max((pod.rounds.filter(is_cut=False).count() for pod in pods), default=0)
    if planned and planned < paired:
        raise ValidationError({"planned_rounds": _("%d rounds have already been paired.") % paired})
