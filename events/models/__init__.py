from events.models.change import Change
from events.models.event import Event, Invitation, Role, Staff
from events.models.mirror import TomEntry, TomFile, TomWatch
from events.models.play import PairedIn
from events.models.player import Player
from events.models.pod import AgeDivision, Pod, TopCut
from events.models.round import Match, Round, Seat
from events.models.store import Regular, RememberedPhone, Season, StandingStaff, Store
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
    "Regular",
    "RememberedPhone",
    "Report",
    "ResultVersion",
    "Role",
    "Round",
    "Season",
    "Seat",
    "Staff",
    "StandingStaff",
    "Store",
    "TimeExtension",
    "TomEntry",
    "TomFile",
    "TomWatch",
    "TopCut",
]
