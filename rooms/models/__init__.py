from rooms.models.presence import Presence, Process
from rooms.models.room import Credential, Member, Mode, Room
from rooms.models.round import Cause, LedgerEntry, Move, Pause, Round, Seat, Status

__all__ = [
    "Cause",
    "Credential",
    "LedgerEntry",
    "Member",
    "Mode",
    "Move",
    "Pause",
    "Presence",
    "Process",
    "Room",
    "Round",
    "Seat",
    "Status",
]
