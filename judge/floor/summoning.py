"""Whose phones sound for a call."""

from django.urls import reverse
from django.utils.translation import gettext as _

from events.models import Event
from events.permissions import May
from events.signals import WaitingCall
from events.swiss.tables import parse_table_ranges
from judge.floor.models import Call


def waiting_calls(event: Event) -> list[WaitingCall]:
    """A call that was left over from a finished or undone round sounds for nobody."""
    untaken = event.calls.filter(
        closed_at=None, taken_by=None, match__undone_at=None, match__round__finished_at=None
    )
    calls = list(untaken.select_related("match"))
    if not calls:
        return []
    roles = dict(event.staff.filter(role__in=May.JUDGE.value).values_list("user", "role"))
    posts = event.judge_posts.filter(judge__in=roles).exclude(tables="")
    zones = {post.judge_id: parse_table_ranges(post.tables) for post in posts}
    return [
        WaitingCall(
            call.id,
            _("%(call)s: %(table)s") % {"call": call, "table": call.match},
            reverse("floor:table", args=[event.code, call.match_id]),
            _wanted(call, roles, zones) - {call.raised_by_id or 0},
        )
        for call in calls
    ]


def _wanted(call: Call, roles: dict[int, str], zones: dict[int, tuple[range, ...]]) -> set[int]:
    """The judges of the table's zone, and those with no zone. A table in nobody's zone is everybody's."""
    if call.kind == Call.Kind.HEAD_JUDGE:
        return {judge for judge, role in roles.items() if role in May.OVERRULE.value}
    nearby = {judge for judge, ranges in zones.items() if any(call.match.table in each for each in ranges)}
    return nearby | (roles.keys() - zones.keys()) if nearby - {call.raised_by_id} else set(roles)
