"""A store's own details and its standing staff."""

from events.models import Event, Role, Staff, Store
from foundation.accounts.models import User
from foundation.audit.log import record


def own_store(actor: User) -> Store:
    """The first that they organise. It is made with their first event, so nobody has to set one up."""
    if store := Store.objects.filter(staff__user=actor, staff__role=Role.ORGANISER).order_by("id").first():
        return store
    store = Store.objects.create()
    store.staff.create(user=actor, role=Role.ORGANISER)
    record(actor, "store.created", store.scope)
    return store


def bring_standing_staff(event: Event) -> None:
    """Whoever has a role at the event already keeps it."""
    Staff.objects.bulk_create(
        (Staff(event=event, user_id=each.user_id, role=each.role) for each in event.store.staff.all()),
        ignore_conflicts=True,
    )
