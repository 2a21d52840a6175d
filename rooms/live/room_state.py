"""All that a table knows of its room, apart from the round."""

from dataclasses import dataclass, field
from datetime import datetime

from django.conf import settings as site_settings
from django.db.models import Exists, OuterRef

from game.contract import Json
from game.refusal import Refusal
from game.registry import GAMES
from rooms import identity
from rooms.changes import settings
from rooms.changes.hosting import HOST_GRACE
from rooms.models import Credential, Presence, Room
from rooms.play.bots import BotPolicy
from rooms.totals import totals


@dataclass(frozen=True, slots=True)
class RoomState:
    version: int = -1
    message: Json = field(default_factory=dict)
    """The `room` message, less what differs between viewers."""

    credentials: dict[int, bool] = field(default_factory=dict)
    """Whether each is still welcome. A removed member's is kept, to keep them out."""

    host_lapses_at: datetime | None = None
    """When hosting passes on, if the host is away and somebody else is not."""

    bots: BotPolicy = field(default_factory=BotPolicy)

    def looks_like(self, other: "RoomState") -> bool:
        return (self.message, self.credentials) == (other.message, other.credentials)

    def message_for(self, member: int | None) -> Json:
        return self.message | {"you": member}

    def shuts_out(self, credential: int | None) -> Refusal | None:
        """Why a socket opened with this credential has to close, if it has to."""
        if credential is None or self.credentials.get(credential):
            return None
        return identity.removed() if credential in self.credentials else identity.not_a_member()


def read_room(room: Room) -> RoomState:
    connected = Exists(Presence.objects.filter(member=OuterRef("pk")))
    members = list(room.members.current().annotate(online=connected))
    away_since = {each.pk: each.seen_at for each in members if not each.online and not each.bot}
    host_left_at = away_since.get(room.host_id or 0)
    anyone_online = any(member.online for member in members)
    credentials = Credential.objects.filter(member__room=room).values_list(
        "pk", "member__removed_at"
    )
    game = GAMES[room.game]
    message = {
        "type": "room",
        "release": site_settings.STATIC_VERSION,
        "code": room.code,
        "host": room.host_id,
        "founder": room.founder_id,
        "members": [
            {
                "member": member.pk,
                "name": member.name,
                "colour": member.colour,
                "online": member.pk not in away_since,
                "watching": member.watching,
                "bot": member.bot or None,
            }
            for member in members
        ],
        "settings": settings.current(room),
        "min_seats": game.min_seats,
        "max_seats": game.max_seats,
        "bot_levels": list(game.bots),
        "totals": totals(room.pk),
    }
    return RoomState(
        room.version,
        message,
        {pk: removed_at is None for pk, removed_at in credentials},
        host_left_at + HOST_GRACE if host_left_at and anyone_online else None,
        BotPolicy(room.bot_seconds, away_since if room.mind_seats else None),
    )
