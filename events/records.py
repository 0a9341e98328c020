"""An event's players and results, as the plain values that pairing and standings take."""

import hashlib
from typing import NamedTuple

from events.models import Event, Match, Player, Round
from events.swiss.records import Entrant, Outcome, PlayedMatch
from events.swiss.standings import Standing, standings


class Records(NamedTuple):
    entrants: list[Entrant]
    matches: list[PlayedMatch]
    """Of finished rounds."""

    @property
    def digest(self) -> str:
        return hashlib.sha256(repr(self).encode()).hexdigest()


class Place(NamedTuple):
    player: Player
    standing: Standing


def records_of(event: Event) -> Records:
    players = event.players.order_by("lot", "id").values_list("id", "dropped_at")
    finished = Match.objects.filter(round__event=event, round__state=Round.State.FINISHED).order_by("id")
    results = finished.values_list("round__number", "first_id", "second_id", "outcome")
    return Records(
        [Entrant(str(player_id), dropped=bool(dropped_at)) for player_id, dropped_at in players],
        [
            PlayedMatch(number, str(first), str(second) if second else None, Outcome(outcome))
            for number, first, second, outcome in results
        ],
    )


def standings_of(event: Event) -> list[Place]:
    """After the last finished round."""
    ranked = standings(event.swiss, *records_of(event), total_rounds=event.planned_rounds)
    players = {str(player.id): player for player in event.players.all()}
    return [Place(players[standing.id], standing) for standing in ranked]


def rounds_to_play(event: Event) -> int:
    """The organiser's number, or the game's own for this attendance."""
    return event.planned_rounds or event.swiss.recommended_rounds(
        max(event.players.filter(dropped_at=None).count(), 2)
    )
