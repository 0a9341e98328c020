"""Players whose public names differ only by their number, and who have to be told which they are."""

import re
from collections import defaultdict

from events.models import Event, Player
from events.policy.finding import folded


def public_key_of(short_name: str) -> str:
    """Without accents and punctuation, which a phone and the desk seldom type alike."""
    return " ".join(re.findall(r"\w+", folded(short_name))) or short_name


def lookalikes(event: Event) -> list[Player]:
    """By their public names."""
    players = event.players.filter(erased_at=None, is_expected=False)
    if not players.filter(namesake__gt=1).exists():
        return []
    alike = defaultdict(list)
    for player in players.order_by("namesake"):
        alike[public_key_of(player.short_name)].append(player)
    return [player for _key, group in sorted(alike.items()) if len(group) > 1 for player in group]
