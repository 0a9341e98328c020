"""Running every pod's round with one press. A caller names the rounds, so a second press does no more."""

from collections.abc import Mapping

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from events.models import Event, Round
from events.permissions import May, require
from events.services import rounds
from events.services.locking import lock
from events.services.versions import draft_of, pairing_of
from foundation.accounts.models import User

MOST_PODS = 20

RoundNumbers = Mapping[int, int]
"""A round's number, by its pod's."""


def named_rounds(event: Event, numbers: RoundNumbers) -> list[Round]:
    stored = event.rounds.filter(number__in=numbers.values()).select_related("pod").order_by("pod__number")
    found = [each for each in stored if numbers.get(each.pod.number) == each.number]
    if not found or len(found) < len(numbers):
        raise ValidationError(_("Someone has discarded or undone that round, so nothing was changed."))
    return found


def pairings_shown(named: list[Round]) -> list[str]:
    """What starting these rounds rests on, for `unless_stale`."""
    return [draft_of(each) if each.is_draft else pairing_of(each) for each in named]


@transaction.atomic
def publish_and_start(actor: User, event: Event, numbers: RoundNumbers) -> list[Round]:
    """All of them or none. Their clocks start at one instant, once the last is published."""
    require(actor, event, May.RUN_ROUNDS)
    event = lock(event)
    named = named_rounds(event, numbers)
    for round_ in named:
        with rounds.naming_pod(round_.pod):
            rounds.publish(actor, round_)
    now = timezone.now()
    for round_ in named:
        rounds.start(actor, round_, now)
    return named_rounds(event, numbers)
