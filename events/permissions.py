"""Who may do what in an event, and in a store."""

from collections.abc import Sequence
from enum import Enum

from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from events.models import Event, Role, Store
from foundation.accounts.models import User

Visitor = User | AnonymousUser


class May(Enum):
    """Each ability, with the roles that have it."""

    SEE_DESK = (Role.ORGANISER, Role.HEAD_JUDGE, Role.JUDGE, Role.SCOREKEEPER)
    JUDGE = (Role.ORGANISER, Role.HEAD_JUDGE, Role.JUDGE)
    RUN_ROUNDS = (Role.ORGANISER, Role.HEAD_JUDGE, Role.SCOREKEEPER)
    OVERRULE = (Role.ORGANISER, Role.HEAD_JUDGE)
    ORGANISE = (Role.ORGANISER,)


def role_of(user: Visitor, event: Event) -> Role | None:
    if not isinstance(user, User):
        return None
    if role := event.staff.filter(user=user).values_list("role", flat=True).first():
        return Role(role)
    # `serve --demo` makes sample events before anyone has an account.
    return Role.ORGANISER if event.is_sample and user.can_create_events else None


def abilities(user: Visitor, event: Event) -> dict[str, bool]:
    """For templates: `{% if may.JUDGE %}`."""
    role = role_of(user, event)
    return {ability.name: role in ability.value for ability in May}


def require(user: Visitor, event: Event, ability: May) -> None:
    own = role_of(user, event)
    if own is None:
        raise PermissionDenied(_("You are not on this event's staff. Its organiser can invite you."))
    if own not in ability.value:
        roles = ", ".join(str(role.label).lower() for role in ability.value)
        raise PermissionDenied(_("That needs one of these roles in this event: %s.") % roles)


def events_staffed_by(user: Visitor) -> QuerySet[Event]:
    if not isinstance(user, User):
        return Event.objects.none()
    own = Q(id__in=user.staff_roles.values("event"))
    return Event.objects.filter(own | Q(is_sample=True) if user.can_create_events else own).order_by(
        "-date", "-id"
    )


def role_in_store(user: Visitor, store: Store) -> Role | None:
    """Only standing staff have one. A role at one of its events opens nothing of the store's."""
    if not isinstance(user, User):
        return None
    if role := store.staff.filter(user=user).values_list("role", flat=True).first():
        return Role(role)
    return Role.ORGANISER if store.is_sample and user.can_create_events else None


def abilities_in_store(user: Visitor, store: Store) -> dict[str, bool]:
    role = role_in_store(user, store)
    return {ability.name: role in ability.value for ability in May}


def require_in_store(user: Visitor, store: Store, ability: May) -> None:
    own = role_in_store(user, store)
    if own is None:
        raise PermissionDenied(_("You are not on this store's standing staff. Its organiser can add you."))
    if own not in ability.value:
        roles = ", ".join(str(role.label).lower() for role in ability.value)
        raise PermissionDenied(_("That needs one of these roles in this store: %s.") % roles)


def stores_staffed_by(user: Visitor, roles: Sequence[str] = Role.values) -> QuerySet[Store]:
    if not isinstance(user, User):
        return Store.objects.none()
    own = Q(id__in=user.store_roles.filter(role__in=roles).values("store"))
    return Store.objects.filter(own | Q(is_sample=True) if user.can_create_events else own).order_by("id")


def stores_organised_by(user: Visitor) -> QuerySet[Store]:
    return stores_staffed_by(user, May.ORGANISE.value)
