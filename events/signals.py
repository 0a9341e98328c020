"""What the floor, which is a layer above, has to hear of or be asked. Senders hold the event's lock."""

from typing import NamedTuple, cast

from django.dispatch import Signal

from events.models import Event, Match, Player

round_published = Signal()
"""With `round_`, once its matches are all stored, and inside the same transaction."""

player_returning = Signal()
"""With `player`, before a drop is undone or, if `is_reinstated`, a disqualification. It may be refused."""

penalty_asked = Signal()
waiting_asked = Signal()
calls_asked = Signal()
phones_asked = Signal()


class WaitingCall(NamedTuple):
    id: int
    title: str
    url: str
    judge_ids: set[int]
    """Whose phones it should sound on."""


def is_decided_by_penalty(match: Match, player: Player | None = None) -> bool:
    """Whether a penalty in force, on this player or on either, sets the match's result."""
    return any(answer for _receiver, answer in penalty_asked.send(Match, match=match, player=player))


def penalties_waiting(event: Event) -> int:
    """How many wait for the head judge, and so may yet change a result."""
    return len(matches_awaiting_penalty(event))


def matches_awaiting_penalty(event: Event) -> list[int | None]:
    """For each penalty that waits, the id of the match that it was entered in, if any."""
    answers = waiting_asked.send(Event, event=event)
    return [id_ for _receiver, ids in answers for id_ in cast("list[int | None]", ids)]


def calls_waiting(event: Event) -> list[WaitingCall]:
    """Those that nobody has taken. It only reads, so it needs no lock."""
    answers = calls_asked.send(Event, event=event)
    return [call for _receiver, calls in answers for call in cast("list[WaitingCall]", calls)]


def takes_calls_from_phones(event: Event) -> bool:
    return any(answer for _receiver, answer in phones_asked.send(Event, event=event))
