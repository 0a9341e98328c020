"""A dispute shows hidden cards, so only its event's judges see it."""

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from events.models import Event, Match, Round
from events.permissions import May, events_staffed_by, require
from foundation.accounts.models import User
from judge.replay.models import StoredDispute


def events_judged_by(user: User) -> QuerySet[Event]:
    other_roles = user.staff_roles.exclude(role__in=May.JUDGE.value)
    return events_staffed_by(user).exclude(id__in=other_roles.values("event"))


def disputes_seen_by(user: User) -> QuerySet[StoredDispute]:
    own = Q(match=None, opened_by=user)
    judged = Q(match__round__event__in=events_judged_by(user))
    return StoredDispute.objects.filter(own | judged).select_related("match__round__event").defer("text")


def require_access(user: User, stored: StoredDispute) -> None:
    if stored.event:
        require(user, stored.event, May.JUDGE)
    elif stored.opened_by_id != user.id:
        raise PermissionDenied(_("A dispute outside any event is seen only by the judge who opened it."))


def dispute_for(user: User, dispute_id: int) -> StoredDispute:
    with_table = StoredDispute.objects.select_related("match__round__event", "match__first", "match__second")
    stored = get_object_or_404(with_table, id=dispute_id)
    require_access(user, stored)
    return stored


def tables_of(event: Event) -> QuerySet[Match]:
    """Those that players have sat at."""
    matches = Match.objects.filter(round__event=event, table__isnull=False)
    return matches.exclude(round__state=Round.State.DRAFT).select_related("round__event", "first", "second")
