from events.models.announcement import Announcement
from events.models.change import Change
from events.models.claim import Claim, ClaimCode
from events.models.event import Event, Invitation, Role, Staff
from events.models.mirror import TomEntry, TomFile, TomWatch
from events.models.play import PairedIn
from events.models.player import Player
from events.models.pod import AgeDivision, Pod, TopCut
from events.models.round import Match, Round, Seat
from events.models.store import Regular, RememberedPhone, Season, StandingStaff, Store
from events.models.table import Report, ResultVersion, TimeExtension
from events.models.team import StaffRequest, TeamInvitation

__all__ = [
    "AgeDivision",
    "Announcement",
    "Change",
    "Claim",
    "ClaimCode",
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
    "StaffRequest",
    "StandingStaff",
    "Store",
    "TeamInvitation",
    "TimeExtension",
    "TomEntry",
    "TomFile",
    "TomWatch",
    "TopCut",
]
