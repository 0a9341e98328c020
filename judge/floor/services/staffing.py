"""Who covers which tables, and how players may reach them."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from events.live.news import EVERY_SEAT, announce
from events.models import Event
from events.permissions import May, require, role_of
from events.services.locking import lock
from events.services.versions import note_field
from foundation.accounts.models import User
from foundation.audit.log import record
from judge.floor.models import FloorSettings, JudgePost


def posts(event: Event, viewer: User) -> list[JudgePost]:
    """One for each judge, saved or not. Someone who has left the staff is here if they gave a penalty."""
    saved = {post.judge_id: post for post in event.judge_posts.select_related("judge")}
    on_staff = event.staff.filter(role__in=May.JUDGE.value).values_list("user", flat=True)
    judges = User.objects.filter(
        id__in={viewer.pk, *on_staff, *event.penalties.values_list("judge", flat=True)}
    )
    return [
        saved.get(judge.pk) or JudgePost(event=event, judge=judge) for judge in judges.order_by("username")
    ]


@transaction.atomic
def set_post(actor: User, event: Event, judge: User, **changes: str) -> JudgePost:
    """Judges set their own zone and ID. The head judge sets anyone's."""
    require(actor, event, May.JUDGE if judge == actor else May.OVERRULE)
    post = next((post for post in posts(lock(event), actor) if post.judge == judge), None)
    if post is None:
        raise ValidationError(_("%s is not a judge in this event.") % judge)
    changed = [name for name, value in changes.items() if getattr(post, name) != value]
    for name, value in changes.items():
        setattr(post, name, value)
    if role_of(judge, event) not in May.JUDGE.value:
        post.tables = ""
    post.clean_fields()
    post.save()
    for name in changed:
        note_field(actor, event, post, name, is_private=name == "official_id")
    record(actor, "zone.set", event.scope, judge=judge.pk, tables=post.tables)
    return post


def players_may_call(event: Event) -> bool:
    return FloorSettings.objects.filter(event=event, players_may_call=True).exists()


@transaction.atomic
def set_players_may_call(actor: User, event: Event, allowed: bool) -> None:
    require(actor, event, May.OVERRULE)
    FloorSettings.objects.update_or_create(event=lock(event), defaults={"players_may_call": allowed})
    record(actor, "calls.allowed" if allowed else "calls.stopped", event.scope)
    announce(event.id, EVERY_SEAT)
