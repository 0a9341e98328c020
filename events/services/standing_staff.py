"""The staff who come with every event of a store."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from events.models import Event, Invitation, Role, Staff, StandingStaff, Store
from events.permissions import May, require_in_store
from events.services.staff import staff_removed
from events.services.stores import lock_store
from foundation.accounts.models import User
from foundation.audit.log import record


def bring_standing_staff(event: Event, organiser: User) -> None:
    """To a new event. Whoever has a role there already keeps it, except that its maker organises it."""
    event.staff.update_or_create(user=organiser, defaults={"role": Role.ORGANISER})
    Staff.objects.bulk_create(
        (Staff(event=event, user_id=each.user_id, role=each.role) for each in event.store.staff.all()),
        ignore_conflicts=True,
    )


def known_staff(store: Store) -> QuerySet[User]:
    """Those who have worked at its events. The site's other accounts are not the store's to see."""
    return User.objects.filter(id__in=Staff.objects.filter(event__store=store).values("user"))


@transaction.atomic
def set_standing_role(actor: User, store: Store, username: str, role: str) -> StandingStaff:
    """They take the role at each event that is not over, and an organiser at all the earlier ones too.

    It replaces the role that they had at any, or the next repeat would bring that back.
    """
    _locked_for_organiser(actor, store)
    user = known_staff(store).filter(username=username).first()
    if user is None:
        raise ValidationError({"username": _("Invite them to one of the store's events first.")})
    if role not in Role.values:
        raise ValidationError({"role": _("Choose a role.")})
    if user == actor:
        raise ValidationError(_("You cannot change your own role. Ask another organiser."))
    member, _is_new = store.staff.update_or_create(user=user, defaults={"role": role})
    events = Event.objects.filter(store=store)
    if role != Role.ORGANISER:
        _take_over(actor, user, events)
        events = events.not_over() | events.filter(id__in=user.staff_roles.values("event"))
    _give_role(user, role, events)
    record(actor, "store.staff-set", store.scope, user=user.username, role=role)
    return member


@transaction.atomic
def remove_standing_staff(actor: User, member: StandingStaff) -> None:
    """They leave every one of the store's events too, or the next repeat would bring them back."""
    store, user = member.store, member.user
    _locked_for_organiser(actor, store)
    if user == actor:
        raise ValidationError(_("You cannot remove yourself. Ask another organiser."))
    _take_over(actor, user, store.events.all())
    for role in Staff.objects.filter(event__store=store, user=user).select_related("event"):
        record(actor, "staff.removed", role.event.scope, user=user.username, role=role.role)
        role.delete()
        staff_removed.send(Staff, user=user, event=role.event)
    store.staff.filter(user=user).delete()
    record(actor, "store.staff-removed", store.scope, user=user.username)


def _locked_for_organiser(actor: User, store: Store) -> None:
    lock_store(store)  # first, so that two organisers cannot each remove the other
    require_in_store(actor, store, May.ORGANISE)


def _take_over(actor: User, leaver: User, events: QuerySet[Event]) -> None:
    """No event is left without an organiser, nor with an invitation that its last one has seen."""
    theirs = events.filter(staff__user=leaver, staff__role=Role.ORGANISER)
    Invitation.objects.filter(event__in=theirs).delete()
    _give_role(actor, Role.ORGANISER, theirs)


def _give_role(user: User, role: str, events: QuerySet[Event]) -> None:
    Staff.objects.bulk_create(
        (Staff(event_id=id_, user=user, role=role) for id_ in events.values_list("id", flat=True)),
        update_conflicts=True,
        unique_fields=["event", "user"],
        update_fields=["role"],
    )
