"""One code for a whole team of judges, each of whom the organiser approves."""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from events.models import Event, Role, Staff, StaffRequest, TeamInvitation
from events.models.team import REQUEST_LIFETIME
from events.permissions import May, require
from events.services.locking import lock
from events.services.numbers import number_to_show
from foundation.accounts.models import User
from foundation.audit.log import record

ROLES = (Role.JUDGE, Role.SCOREKEEPER)
"""The others can do too much to be given out with a tap, forty at a time."""
USUAL_HOURS = 2
MOST_HOURS = 7 * 24
MOST_WAITING = 100


def waiting_in(event: Event) -> QuerySet[StaffRequest]:
    return StaffRequest.objects.waiting().filter(invitation__event=event).select_related("invitation")


def open_invitations(event: Event) -> QuerySet[TeamInvitation]:
    return event.team_invitations.filter(expires_at__gt=timezone.now()).order_by("-id")


@transaction.atomic
def invite_team(
    actor: User, event: Event, role: str = Role.JUDGE, hours: int = USUAL_HOURS
) -> TeamInvitation:
    require(actor, event, May.ORGANISE)
    if role not in ROLES:
        raise ValidationError({"role": _("One code can invite judges or scorekeepers.")})
    if not 0 < hours <= MOST_HOURS:
        raise ValidationError({"hours": _("It can last from 1 to %d hours.") % MOST_HOURS})
    record(actor, "staff.team-invited", event.scope, role=role, hours=hours)
    return event.team_invitations.create(role=role, expires_at=timezone.now() + timedelta(hours=hours))


@transaction.atomic
def end_invitation(actor: User, invitation: TeamInvitation) -> None:
    """Those who have asked can still be approved."""
    require(actor, invitation.event, May.ORGANISE)
    invitation.expires_at = min(invitation.expires_at, timezone.now())
    invitation.save()
    record(actor, "staff.team-invitation-ended", invitation.event.scope, role=invitation.role)


@transaction.atomic
def ask_to_join(user: User, invitation: TeamInvitation) -> StaffRequest:
    """Takes a user who has just signed up, and is not saved, as well as one who has an account."""
    event = lock(invitation.event)
    invitation.refresh_from_db()
    if invitation.has_expired:
        raise ValidationError(_("This code has expired. Ask the organiser for another."))
    StaffRequest.objects.filter(
        invitation__event=event, created_at__lte=timezone.now() - REQUEST_LIFETIME
    ).delete()
    waiting = list(waiting_in(event))
    if user.pk and event.staff.filter(user=user).exists():
        raise ValidationError(_("You are already on this event's staff."))
    if earlier := next(
        (each for each in waiting if each.username.casefold() == user.username.casefold()), None
    ):
        if user.pk and earlier.user_id == user.pk:
            return earlier
        raise ValidationError({"username": _("Someone has just asked to join with that username.")})
    if len(waiting) >= MOST_WAITING:
        raise ValidationError(_("Too many are waiting for the organiser. Try again soon."))
    record(user if user.pk else None, "staff.asked", event.scope, role=invitation.role)
    return invitation.requests.create(
        user=user if user.pk else None,
        username=user.username,
        password="" if user.pk else user.password,
        number=number_to_show(each.number for each in waiting),
    )


@transaction.atomic
def approve(actor: User, event: Event, request_id: int) -> Staff:
    require(actor, event, May.ORGANISE)
    asked = waiting_in(lock(event)).filter(id=request_id).first()
    if asked is None:
        raise ValidationError(_("That request has been answered or left too long. Nothing was done."))
    if asked.user is None:
        if User.objects.filter(username__iexact=asked.username).exists():
            message = _("Someone else has since taken the username %s. Refuse this, and have them ask again.")
            raise ValidationError(message % asked.username)
        asked.user = User.objects.create(username=asked.username, password=asked.password)
    asked.password, asked.approved_at = "", timezone.now()
    asked.save()
    member, _is_new = event.staff.get_or_create(user=asked.user, defaults={"role": asked.invitation.role})
    record(actor, "staff.approved", event.scope, user=asked.username, role=member.role)
    return member


@transaction.atomic
def refuse(actor: User, event: Event, request_ids: list[int]) -> None:
    require(actor, event, May.ORGANISE)
    count, _kinds = waiting_in(lock(event)).filter(id__in=request_ids).delete()
    if count:
        record(actor, "staff.refused", event.scope, count=count)
