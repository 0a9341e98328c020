"""The list of events on the front page and on a store's."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any, NamedTuple

from django.core.paginator import Page, Paginator
from django.db.models import Case, Exists, OuterRef, Q, QuerySet, When
from django.utils import timezone

from events.models import Event, Staff
from events.permissions import Visitor, stores_organised_by
from events.queries.counter import is_past

_ON_A_PAGE = 20


class Diary(NamedTuple):
    coming: Sequence[Event]
    """From today on, soonest first."""
    earlier: Page[Any]


def diary(events: QuerySet[Event], user: Visitor, page: str | None) -> Diary:
    """Each event has `is_staffed`, and `may_repeat` if it is the last of its season at a store of theirs."""
    later = Event.objects.filter(season=OuterRef("season")).filter(
        Q(date__gt=OuterRef("date")) | Q(date=OuterRef("date"), id__gt=OuterRef("id"))
    )
    is_last = Q(store__in=stores_organised_by(user)) & ~Exists(later)
    marked: QuerySet[Event] = events.annotate(
        may_repeat=Case(When(is_last, then=True), default=False),
        is_staffed=Exists(Staff.objects.filter(event=OuterRef("id"), user=user.pk)),
    )
    recent = marked.filter(date__gte=timezone.localdate() - timedelta(days=2))  # each has its own time zone
    coming = [each for each in recent.order_by("date", "start_time", "id") if not is_past(each)]
    earlier = marked.exclude(id__in=[each.id for each in coming]).order_by("-date", "-id")
    return Diary(coming, Paginator(earlier, _ON_A_PAGE).get_page(page))
