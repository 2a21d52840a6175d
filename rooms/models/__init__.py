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
from rooms.models.people import (
    Claim,
    Credential,
    Member,
    MovingLink,
    PersonalKey,
    SignInMethod,
    SignOut,
)
from rooms.models.presence import Presence, Process
from rooms.models.room import Mode, Room, Seating
from rooms.models.round import SET_ASIDE, Cause, Guess, Move, Pause, Replay, Round, Seat, Status
from rooms.models.tally import Tally

__all__ = [
    "EVENING_GAP",
    "NO_EVENING",
    "SET_ASIDE",
    "Answer",
    "Call",
    "Cause",
    "Claim",
    "Credential",
    "EndedBy",
    "EntryKind",
    "Evening",
    "Guess",
    "LedgerEntry",
    "Member",
    "Mode",
    "Move",
    "MovingLink",
    "Night",
    "NightSeat",
    "Pause",
    "PersonalKey",
    "Plan",
    "Presence",
    "Process",
    "Replay",
    "Reply",
    "Room",
    "Round",
    "Seat",
    "Seating",
    "SignInMethod",
    "SignOut",
    "Status",
    "Tally",
]
