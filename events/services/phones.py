"""The phones that a store remembers its regulars by."""

from collections.abc import Sequence

from django.db import transaction

from events.models import Player, Regular, RememberedPhone
from events.permissions import May, require_in_store
from foundation.accounts.models import User
from foundation.audit.log import record


def is_remembered(player: Player, held: Sequence[str]) -> bool:
    return bool(held) and RememberedPhone.objects.filter(regular=player.regular_id, secret__in=held).exists()


def remember(player: Player, held: Sequence[str]) -> str | None:
    """A new secret for a phone to keep, unless one that it holds is theirs already."""
    if player.regular_id is None or player.erased_at or is_remembered(player, held):
        return None
    return RememberedPhone.objects.create(regular_id=player.regular_id).secret


def forget_on_phone(regular_id: int, held: Sequence[str]) -> list[str]:
    """Returns the secrets that the phone should go on holding."""
    phones = RememberedPhone.objects.filter(secret__in=held)
    phones.filter(regular=regular_id).delete()
    left = set(phones.values_list("secret", flat=True))
    return [secret for secret in held if secret in left]


@transaction.atomic
def forget_phones(actor: User, regular: Regular) -> None:
    require_in_store(actor, regular.store, May.SEE_DESK)
    regular.phones.all().delete()
    record(actor, "regular.phones-forgotten", regular.store.scope, regular=regular.id)
