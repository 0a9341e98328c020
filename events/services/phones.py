"""The phones that a store remembers its regulars by."""

from collections.abc import Sequence

from events.models import Player, RememberedPhone


def remember(player: Player, held: Sequence[str]) -> str | None:
    """A new secret for a phone to keep, unless one that it holds is theirs already."""
    if player.regular_id is None or player.erased_at:
        return None
    if held and RememberedPhone.objects.filter(regular=player.regular_id, secret__in=held).exists():
        return None
    return RememberedPhone.objects.create(regular_id=player.regular_id).secret
