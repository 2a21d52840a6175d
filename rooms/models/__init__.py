from rooms.models.ledger import Call, EntryKind, LedgerEntry
from rooms.models.night import Night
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
from rooms.models.room import Mode, Reply, Room, Seating
from rooms.models.round import SET_ASIDE, Cause, Guess, Move, Pause, Replay, Round, Seat, Status
from rooms.models.tally import Tally

__all__ = [
    "SET_ASIDE",
    "Call",
    "Cause",
    "Claim",
    "Credential",
    "EntryKind",
    "Guess",
    "LedgerEntry",
    "Member",
    "Mode",
    "Move",
    "MovingLink",
    "Night",
    "Pause",
    "PersonalKey",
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
