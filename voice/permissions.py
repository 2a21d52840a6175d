from dataclasses import dataclass
from typing import Self

from rooms.live.room_state import DELETED
from rooms.live.table import Table
from rooms.models import Mode


@dataclass(frozen=True, slots=True)
class Permissions:
    """What a room allows its members in voice, just now."""

    has_voice: bool
    members: frozenset[int]
    players: frozenset[int]
    """Those with a seat or, between rounds, waiting for one."""

    watchers_speak: bool

    @classmethod
    def at(cls, table: Table) -> Self:
        if table.room is DELETED:
            return cls(False, frozenset(), frozenset(), watchers_speak=False)
        room, members = table.room.row, table.room.members
        waiting = (each.pk for each in members if not each.watching)
        return cls(
            has_voice=room.mode == Mode.DOOR,
            members=frozenset(each.pk for each in members),
            players=frozenset(table.live.members_playing if table.live else waiting),
            watchers_speak=room.watchers_speak,
        )

    def may_speak(self, member: int) -> bool:
        return self.watchers_speak or member in self.players
