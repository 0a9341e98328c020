"""Inviting and removing staff."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.dispatch import Signal
from django.utils.translation import gettext as _

from events.models import Event, Invitation, Role, Staff
from events.permissions import May, require, stores_organised_by
from foundation.accounts.models import User
from foundation.accounts.services import password_link
from foundation.audit.log import record

staff_removed = Signal()


@transaction.atomic
def invite(actor: User, event: Event, role: str) -> Invitation:
    require(actor, event, May.ORGANISE)
    if role not in Role.values:
        raise ValidationError(_("Choose a role."))
    record(actor, "staff.invited", event.scope, role=role)
    return event.invitations.create(role=role)


@transaction.atomic
def cancel_invitation(actor: User, invitation: Invitation) -> None:
    require(actor, invitation.event, May.ORGANISE)
    record(actor, "staff.invitation-cancelled", invitation.event.scope, role=invitation.role)
    invitation.delete()


@transaction.atomic
def accept_invitation(user: User, invitation: Invitation) -> None:
    """Takes a user who has just signed up, and is not yet saved, as well as one who has an account."""
    if user.pk and invitation.event.staff.filter(user=user).exists():
        raise ValidationError(_("You are already on this event's staff. Pass the link on."))
    used, _counts = Invitation.objects.filter(id=invitation.id).delete()
    if not used or invitation.has_expired:
        raise ValidationError(_("This invitation has been used or has expired. Ask for another."))
    user.save()
    invitation.event.staff.create(user=user, role=invitation.role)
    record(user, "staff.joined", invitation.event.scope, role=invitation.role)


@transaction.atomic
def remove_staff(actor: User, member: Staff) -> None:
    require(actor, member.event, May.ORGANISE)
    if member.user == actor:
        raise ValidationError(_("You cannot remove yourself. Ask another organiser."))
    record(actor, "staff.removed", member.event.scope, user=member.user.username, role=member.role)
    member.delete()
    if member.role == Role.ORGANISER:
        member.event.invitations.all().delete()  # they have seen each one, and could come back by it
    staff_removed.send(Staff, user=member.user, event=member.event)


@transaction.atomic
def make_password_link(actor: User, member: Staff) -> str:
    """Whoever holds it can be that person, so it must open nothing that the actor cannot open already."""
    require(actor, member.event, May.ORGANISE)
    user, organised = member.user, actor.staff_roles.filter(role=Role.ORGANISER).values("event")
    reaches_further = (
        user.manages_site
        or user.can_create_events
        or user.staff_roles.exclude(event__in=organised).exists()
        or user.store_roles.exclude(store__in=stores_organised_by(actor)).exists()
    )
    if reaches_further and not actor.manages_site:
        message = _("%s has a role beyond your events, so only whoever manages the site can do that.")
        raise ValidationError(message % user)
    return password_link(actor, user, member.event.scope)
