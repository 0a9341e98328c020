from events.models.event import Event, Invitation, Role, Staff
from events.models.player import Player
from events.models.round import Match, ResultVersion, Round, Seat

__all__ = ["Event", "Invitation", "Match", "Player", "ResultVersion", "Role", "Round", "Seat", "Staff"]
