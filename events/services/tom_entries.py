"""The "enter this in TOM" list. Callers hold the event's lock."""

from events.models import Match, Player, TomEntry


def add_entry(kind: TomEntry.Kind, player: Player, match: Match | None = None) -> None:
    if not player.tom_entries.filter(kind=kind, match=match, state__in=TomEntry.OPEN).exists():
        player.tom_entries.create(event_id=player.event_id, kind=kind, match=match)


def withdraw_entry(kind: TomEntry.Kind, player: Player, match: Match | None = None) -> None:
    player.tom_entries.filter(kind=kind, match=match).update(state=TomEntry.State.WITHDRAWN)
