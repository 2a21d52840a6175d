from rooms.models.evening import (
    EVENING_GAP,
    NO_EVENING,
    Answer,
    EndedBy,
    Evening,
    Night,
    NightSeat,
    Plan,
    Reply,
)
from rooms.models.ledger import Call, EntryKind, LedgerEntry
from rooms.models.people import Credential, Key, Member, ReturnRequest
from rooms.models.presence import Presence, Process
from rooms.models.room import Mode, Room, Seating
from rooms.models.round import (
    SET_ASIDE,
    Cause,
    Guess,
    Happening,
    Move,
    Pause,
    Replay,
    Round,
    Seat,
    Status,
)
from rooms.models.tally import Tally

__all__ = [
    "EVENING_GAP",
    "NO_EVENING",
    "SET_ASIDE",
    "Answer",
    "Call",
    "Cause",
    "Credential",
    "EndedBy",
    "EntryKind",
    "Evening",
    "Guess",
    "Happening",
    "Key",
    "LedgerEntry",
    "Member",
    "Mode",
    "Move",
    "Night",
    "NightSeat",
    "Pause",
    "Plan",
    "Presence",
    "Process",
    "Replay",
    "Reply",
    "ReturnRequest",
    "Room",
    "Round",
    "Seat",
    "Seating",
    "Status",
    "Tally",
]
