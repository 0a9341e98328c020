"""A store's own details."""

from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from events.models import Role, Store
from events.permissions import May, require_in_store, stores_organised_by
from events.services.logos import as_logo
from events.services.versions import StaleWriteError
from foundation.accounts.models import User
from foundation.audit.log import record


def lock_store(store: Store) -> Store:
    """Take it before the lock of any of its events."""
    return Store.objects.select_for_update(no_key=True).get(id=store.id)


def own_store(actor: User) -> Store:
    """The first that they organise. It is made with their first event, so nobody has to set one up."""
    return stores_organised_by(actor).filter(is_sample=False).first() or open_store(actor)


def open_store(actor: User) -> Store:
    store = Store.objects.create()
    store.staff.create(user=actor, role=Role.ORGANISER)
    record(actor, "store.created", store.scope)
    return store


@transaction.atomic
def change_store(actor: User, store: Store, version: int | None = None, **details: Any) -> Store:
    """`version` is the one that its user was looking at. `logo` is a picture's bytes, or empty for none."""
    require_in_store(actor, store, May.ORGANISE)
    if details.get("logo"):
        details["logo"] = as_logo(details["logo"])
    store = lock_store(store)
    if version not in (None, store.version):
        message = _("Nothing was saved, because someone changed the store while you were looking: %s.")
        raise StaleWriteError(message % store)
    for name, value in details.items():
        setattr(store, name, value)
    store.version += 1
    store.clean_fields(exclude=["logo"])
    store.save()
    record(actor, "store.changed", store.scope, fields=list(details), name=store.name)
    return store
