from dataclasses import dataclass

from rooms.models import Evening, Room
from rooms.play.ended_round import EndedRound
from rooms.play.live_round import LiveRound


@dataclass(frozen=True, slots=True)
class RoundChange:
    """A committed deal or ending, handed back so that its table need not read it again."""

    room_version: int
    round: LiveRound | EndedRound
    room: Room | None = None
    """The room's row, if the change may have altered it."""

    evening: Evening | None = None
    """The one that a deal was in."""

    changed_room: bool = False
    """Whether a deal also altered the members, or began a season."""

    @property
    def is_whole(self) -> bool:
        """Whether the room need not be read again."""
        ended = self.round if isinstance(self.round, EndedRound) else None
        return not (self.changed_room or (ended and ended.changed_room))
