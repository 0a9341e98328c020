"""Players whose public names differ only by their number, and who have to be told which they are."""

from collections import defaultdict

from events.models import Event, Player
from events.spreadsheets.cells import name_key


def lookalikes(event: Event) -> list[Player]:
    """By their public names."""
    players = event.players.filter(erased_at=None, is_expected=False)
    if not players.filter(namesake__gt=1).exists():
        return []
    alike = defaultdict(list)
    for player in players.order_by("namesake"):
        alike[name_key(player.short_name)].append(player)
    return [player for _key, group in sorted(alike.items()) if len(group) > 1 for player in group]
