from events.models import hall, seasons, store  # noqa: F401
from events.models.change import Change
from events.models.event import Event, Invitation, Role, Staff
from events.models.mirror import TomEntry, TomFile, TomWatch
from events.models.play import PairedIn
from events.models.player import Player
from events.models.pod import AgeDivision, Pod, TopCut
from events.models.round import Match, Round, Seat
from events.models.table import Report, ResultVersion, TimeExtension

__all__ = [
    "AgeDivision",
    "Change",
    "Event",
    "Invitation",
    "Match",
    "PairedIn",
    "Player",
    "Pod",
    "Report",
    "ResultVersion",
    "Role",
    "Round",
    "Seat",
    "Staff",
    "TimeExtension",
    "TomEntry",
    "TomFile",
    "TomWatch",
    "TopCut",
]
